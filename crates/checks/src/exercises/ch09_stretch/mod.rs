//! The arrow that bends.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, f64, Vector2<f64>) -> Traced;

const ARROW: [Vertex; 7] = [
    at(1.0, 0.0),
    at(0.7, 10.0),
    at(0.7, 3.0),
    at(0.0, 3.0),
    at(0.0, -3.0),
    at(0.7, -3.0),
    at(0.7, -10.0),
];

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::arrow_to_world)
        .cases(
            ["length", "angle", "x", "y"],
            &[
                [70.0, 0.1, 0.0, 0.0],
                [70.0, 0.0, 0.0, 0.0],
                [90.0, 0.9, -40.0, -30.0],
                [50.0, 3.5, 60.0, 50.0],
            ],
            |work, [length, angle, x, y], scene| {
                scene.shape(
                    "the arrow",
                    YELLOW,
                    ARROW.map(|it| work(it, length, angle, vec2(x, y))),
                );
                scene.dot(WHITE, at(x, y));
            },
        )
        .vary(&["length"], 5.0..=100.0, 0.5)
        .vary(&["angle"], -3.2..=3.2, 0.01)
        .starter(
            starter::arrow_to_world,
            "The stretch is along the world's x axis, not along the arrow.",
        )
        .alternative(|it, length, angle, by| {
            let (along, across) =
                (vec2(angle.cos(), angle.sin()), vec2(-angle.sin(), angle.cos()));
            at(by.x, by.y)
                .translate(along * length * it.x + across * it.y)
                .into()
        })
        .mistake(
            |it, k, angle, by| {
                it.rotate(angle).scale(vec2(k, 1.0)).translate(by).into()
            },
            "The tail is right, but the arrow is skewed. It lies along x only \
             before it is turned, so that is the time to stretch it.",
        )
        .mistake(
            |it, k, angle, by| {
                it.scale(vec2(k, 1.0)).translate(by).rotate(angle).into()
            },
            "The shape is right, but the tail swings round the world's origin. Turn \
             the arrow while its tail is still at the origin.",
        )
}
