//! The paddle that grew and left.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vector2<f64>, f64) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::paddle_to_world)
        .cases(
            ["x", "y", "growth"],
            &[
                [-45.0, 25.0, 1.6],
                [-90.0, 0.0, 1.0],
                [0.0, 0.0, 2.0],
                [70.0, -40.0, 0.5],
            ],
            |work, [x, y, growth], scene| {
                scene.shape(
                    "the paddle",
                    PURPLE,
                    PADDLE.map(|it| work(it, vec2(x, y), growth)),
                );
                scene.outline(WHITE, placed(PADDLE, 0.0, vec2(x, y)));
            },
        )
        .vary(&["x", "y"], -80.0..=80.0, 0.5)
        .starter(
            starter::paddle_to_world,
            "The paddle has grown both ways, and so has its distance from the \
             origin.",
        )
        .alternative(|it, by, growth| {
            let back = vec2(by.x, by.y / growth);
            it.translate(back).scale(vec2(1.0, growth)).into()
        })
        .mistake(
            |it, by, k| it.scale(vec2(k, k)).translate(by).into(),
            "The paddle stays in place now, but grows wider too. A factor of 1 \
             leaves a coordinate alone.",
        )
        .mistake(
            |it, by, k| it.translate(by).scale(vec2(1.0, k)).into(),
            "The width is right, but the paddle still drifts. A scale stretches \
             everything away from the origin, including any offset that came before \
             it.",
        )
}
