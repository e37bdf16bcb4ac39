//! The inside-out twin.

mod solution;
mod starter;

use pipeline::plane::area;

use crate::kit::*;

type Work = fn([Vertex; 3], Vector3<f64>) -> bool;

/// A gem with a long axis: a corner on each side of the origin, along each axis.
fn gem(work: Work, [x, y, z, turn]: [f64; 4], scene: &mut Scene) {
    let factors = vec3(x, y, z);
    scene.assume([x, y, z].iter().all(|it| it.abs() > 0.2));
    for n in 0..8 {
        let signs = [1, 2, 4].map(|bit| if n & bit == 0 { 1.0 } else { -1.0 });
        let mut corners = [
            at3(55.0 * signs[0], 0.0, 0.0),
            at3(0.0, 80.0 * signs[1], 0.0),
            at3(0.0, 0.0, 55.0 * signs[2]),
        ];
        if signs.iter().product::<f64>() < 0.0 {
            corners.reverse();
        }
        let corners = corners.map(|it| it.scale(factors).rotate_y(turn).rotate_x(0.35));
        let corners = corners.map(|it| at(it.x, it.y));
        scene.assume(area(&corners).abs() > 0.5);
        let is_drawn = work(corners, factors);
        scene.value(format!("whether face {} is drawn", n + 1), is_drawn);
        let speck = corners.map(|it| it.scale(vec2(0.001, 0.001)));
        let label = format!("whether face {} is drawn when it is tiny", n + 1);
        scene.value(label, work(speck, factors));
        if is_drawn {
            let color = if signs[2] > 0.0 { YELLOW } else { PURPLE };
            scene.fill(
                color.times((0.7 + 0.1 * signs[0] + 0.2 * signs[1]) as f32),
                corners,
            );
        }
    }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    let factors = ["x factor", "y factor", "z factor"];
    Exercise::<Work>::new(module_path!(), solution::faces_us)
        .cases(
            [factors[0], factors[1], factors[2], "turn"],
            &[
                [-1.0, 1.0, 1.0, 0.3],
                [1.0, 1.0, 1.0, 0.3],
                [1.0, -0.5, 1.0, 1.2],
                [-1.0, -1.0, 0.5, 2.0],
                [0.5, 1.0, -1.0, 4.0],
                [-1.0, -1.0, -1.0, 6.0],
            ],
            gem,
        )
        .vary(&factors, -1.2..=1.2, 0.1)
        .starter(
            starter::faces_us,
            "We are looking at the inside of the gem's far half.",
        )
        .mistake(
            |corners, by| starter::faces_us(corners, by) != (by.x < 0.0),
            "A mirror along y or z reverses the winding too.",
        )
        .mistake(
            |corners, by| starter::faces_us(corners, by) != (by.x * by.y < 0.0),
            "A mirror along z reverses the winding too, although we look along z: it \
             brings the back of the model to the front.",
        )
        .mistake(
            |corners, by| {
                starter::faces_us(corners, by) != (by.x.min(by.y).min(by.z) < 0.0)
            },
            "A second mirror undoes the first. Count the negative factors.",
        )
        .alternative(|corners, by| {
            let mirrors = [by.x, by.y, by.z]
                .into_iter()
                .filter(|it| *it < 0.0)
                .count();
            (area(&corners) > 0.0) == (mirrors % 2 == 0)
        })
}
