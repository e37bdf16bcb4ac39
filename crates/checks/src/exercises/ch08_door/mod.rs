//! A door off its hinge.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vector2<f64>, f64, f64) -> Traced;

fn about(point: Vertex, pivot: Vector2<f64>, angle: f64) -> Traced {
    point
        .translate(-pivot)
        .rotate(angle)
        .translate(pivot)
        .into()
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::swing)
        .cases(
            ["x", "y", "length", "angle"],
            &[
                [10.0, -30.0, 60.0, 1.0],
                [10.0, -30.0, 60.0, 0.0],
                [-30.0, 40.0, 40.0, -1.5],
                [50.0, 0.0, 30.0, 2.5],
            ],
            |work, [x, y, length, angle], scene| {
                let half = length / 2.0;
                scene.fill(GREY, rectangle(-100.0, x - half, y - 3.0, y + 3.0));
                scene.fill(GREY, rectangle(x + half, 100.0, y - 3.0, y + 3.0));
                let door = rectangle(x - half, x + half, y - 2.0, y + 2.0);
                scene.shape(
                    "the door",
                    YELLOW,
                    door.map(|it| work(it, vec2(x, y), length, angle)),
                );
            },
        )
        .vary(&["angle"], -3.2..=3.2, 0.01)
        .starter(
            starter::swing,
            "Follow the hinge itself through the chain. Where should it be when the \
             turn happens?",
        )
        .alternative(|it, center, length, angle| {
            let from_hinge = it.translate(vec2(length / 2.0, 0.0) - center);
            let (reach, bearing) =
                (from_hinge.x.hypot(from_hinge.y), from_hinge.y.atan2(from_hinge.x));
            let hinge = vec2(center.x - length / 2.0, center.y);
            at(reach, 0.0)
                .rotate(bearing + angle)
                .translate(hinge)
                .into()
        })
        .mistake(
            |it, center, length, angle| {
                solution::swing(it, center, 2.0 * length, angle)
            },
            "The door turns about a point inside the wall. How far is its end from \
             its middle?",
        )
        .mistake(
            |it, center, length, angle| starter::swing(it, center, length / 2.0, angle),
            "The door turns about the point opposite its hinge, across the origin. \
             The first translation must bring the hinge to the origin.",
        )
        .mistake(
            |it, center, _, angle| about(it, center, angle),
            "That is a revolving door: it turns about its middle.",
        )
}
