//! A map becomes a globe.

mod solution;
mod starter;

use std::f64::consts::{PI, TAU};

use pipeline::plane::area;

use crate::kit::*;

type Work = fn(f64, f64, f64) -> Vertex3;

fn globe(work: Work, [u, v, radius]: [f64; 3], scene: &mut Scene) {
    if scene.draws_scenery {
        for (column, row) in (0..20).flat_map(|x| (0..10).map(move |y| (x, y))) {
            let quad = cell(column, row).map(|it| {
                let seen = work(it.x / 20.0, it.y / 10.0, radius).rotate_x(0.4);
                at(seen.x, seen.y)
            });
            if area(&quad) > 0.0 {
                let color = if (column + row) % 2 == 0 {
                    BLUE
                } else {
                    YELLOW
                };
                scene.fill(color.times(0.4 + 0.06 * row as f32), quad);
            }
        }
    }
    scene.value("the point", work(u, v, radius));
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::on_globe)
        .cases(
            ["u", "v", "radius"],
            &[
                [0.25, 0.5, 80.0],
                [0.0, 1.0, 60.0],
                [0.1, 0.75, 80.0],
                [0.6, 0.2, 40.0],
                [1.0, 0.0, 90.0],
            ],
            globe,
        )
        .vary(&["u", "v"], 0.0..=1.0, 0.01)
        .starter(starter::on_globe, "The map is still flat.")
        .mistake(
            |u, v, radius| solution::on_globe(-u, v, radius),
            "The map is mirrored. A quarter of the way round, u should reach +x.",
        )
        .mistake(
            |u, v, radius| solution::on_globe(u, 1.0 - v, radius),
            "The map is upside down. v is 0 at the south pole.",
        )
        .mistake(
            |u, v, radius| solution::on_globe(u + 0.5, v, radius),
            "The map starts on the -z axis. Tip the point up the other way.",
        )
        .mistake(
            |u, v, radius| solution::on_globe(u, 2.0 * v, radius),
            "From pole to pole is only half a turn.",
        )
        .alternative(|u, v, radius| {
            let (latitude, longitude) = (PI * (v - 0.5), TAU * u);
            let out = radius * latitude.cos();
            at3(out * longitude.sin(), radius * latitude.sin(), out * longitude.cos())
        })
}
