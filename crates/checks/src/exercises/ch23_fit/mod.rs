//! A box that misses.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&[Vertex3]) -> Volume;

fn with(points: &[Vertex3], planes: fn(f64, f64) -> (f64, f64)) -> Volume {
    let right = solution::fit(points);
    let (near, far) = planes(right.near, right.far);
    Volume { near, far, ..right }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::fit)
        .cases(
            ["x", "z"],
            &[[10.0, -55.0], [0.0, -70.0], [-30.0, -5.0], [40.0, 40.0]],
            |work, [x, z], scene| {
                let turn = scene.input("turn", 0.6, -3.2..=3.2, 0.1);
                let slope = scene.input("y over x", 0.5, -2.0..=2.0, 0.1);
                scene.assume(slope != 0.0);
                let ship =
                    placed(SHIP.map(|it| it.scale(vec2(1.5, 1.5))), turn, vec2(x, -z));
                let count = scene.input("points", 4.0, 1.0..=4.0, 1.0) as usize;
                let volume =
                    work(&ship.map(|it| at3(it.x, it.x * slope, -it.y))[..count]);
                scene.value("the box (l, r, b, t, n, f)", volume);
                // Seen from above, with the camera at the origin looking up the picture.
                scene.fill(PURPLE, ship);
                scene.outline(
                    YELLOW,
                    rectangle(volume.left, volume.right, volume.near, volume.far),
                );
                scene.fill(
                    WHITE,
                    SHIP.map(|it| it.quarter_turn().scale(vec2(0.4, 0.4))),
                );
            },
        )
        .vary(&["x", "z"], -70.0..=70.0, 1.0)
        .starter(
            starter::fit,
            "The box is the right size, but on the other side of the camera.",
        )
        .alternative(|points| {
            let extent = |part: fn(&Vertex3) -> f64| {
                let mut all: Vec<_> = points.iter().map(part).collect();
                all.sort_by(f64::total_cmp);
                (all[0], all[all.len() - 1])
            };
            let ((left, right), (bottom, top)) = (extent(|it| it.x), extent(|it| it.y));
            let (near, far) = extent(|it| -it.z);
            Volume { left, right, bottom, top, near, far }
        })
        .mistake(
            |all| with(all, |near, far| (far, near)),
            "The box is in the right place, but inside out, so the depth test would \
             favour what is farthest. Which point is nearest: the one with the \
             least z, or the most?",
        )
        .mistake(
            |all| with(all, |near, far| (-near, -far)),
            "near and far are distances in front of the camera, not values of z.",
        )
        .mistake(
            |all| with(all, |near, far| (near.abs(), far.abs())),
            "That fails for points behind the camera. Their distance ahead is \
             negative, and a box may have a negative near.",
        )
}
