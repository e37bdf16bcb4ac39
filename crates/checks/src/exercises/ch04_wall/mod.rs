//! The paddle that crumples.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut [Vertex; 4], f64);

fn shift(corners: &mut [Vertex; 4], distance: f64) {
    corners.iter_mut().for_each(|corner| corner.y += distance);
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::move_up)
        .cases(
            ["height", "distance", "ticks"],
            &[
                [0.6, 0.03, 40.0],
                [0.6, -0.03, 40.0],
                [0.3, 0.11, 10.0],
                [1.0, -0.02, 5.0],
            ],
            |work, [height, distance, ticks], scene| {
                scene.space("NDC", 1.0);
                let y = scene.input("starting y", 0.0, -0.9..=0.9, 0.01);
                scene.assume(y.abs() + height / 2.0 < 0.999);
                let mut corners =
                    rectangle(-0.6, -0.4, y - height / 2.0, y + height / 2.0);
                scene.outline(GREY, corners);
                (0..ticks as u32).for_each(|_| work(&mut corners, distance));
                scene.shape("the paddle", PURPLE, corners);
                // It must be able to leave the wall again.
                work(&mut corners, -distance);
                scene.value("its lower left corner, one tick back,", corners[0]);
            },
        )
        .vary(&["height"], 0.1..=1.5, 0.1)
        .vary(&["distance"], -0.5..=0.5, 0.01)
        .vary(&["ticks"], 1.0..=40.0, 1.0)
        .starter(
            starter::move_up,
            "The leading corners stop at the edge, and the others keep coming.",
        )
        .alternative(|corners, distance| {
            shift(corners, distance);
            if corners[3].y >= 1.0 {
                shift(corners, 1.0 - corners[3].y);
            } else if corners[1].y <= -1.0 {
                shift(corners, -1.0 - corners[1].y);
            }
        })
        .mistake(
            |corners, distance| {
                if corners.iter().all(|it| (it.y + distance).abs() <= 1.0) {
                    shift(corners, distance)
                }
            },
            "The paddle keeps its shape, but stops short. When a whole step will \
             not fit, take as much of it as will.",
        )
        .mistake(
            |corners, distance| shift(corners, distance.min(1.0 - corners[2].y)),
            "The top edge stops it. The bottom edge must do so too.",
        )
        .mistake(shift, "Nothing stops the paddle now.")
}
