//! The view from the cockpit.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, f64, Vector2<f64>) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::world_to_camera)
        .cases(
            ["reach", "angle", "x", "y"],
            &[
                [1.25, 0.6, 30.0, 10.0],
                [1.0, 0.0, 0.0, 0.0],
                [0.5, 0.0, -40.0, 20.0],
                [2.0, -2.0, 10.0, -50.0],
            ],
            |work, [reach, angle, x, y], scene| {
                let seen = |point| work(point, reach, angle, vec2(x, y));
                scene.shape(
                    "the ship",
                    YELLOW,
                    placed(SHIP, angle, vec2(x, y)).map(seen),
                );
                scene.shape(
                    "the flag",
                    PURPLE,
                    placed(FLAG, 0.0, vec2(-30.0, -20.0)).map(seen),
                );
            },
        )
        .vary(&["angle"], -3.2..=3.2, 0.01)
        .starter(
            starter::world_to_camera,
            "A camera in the ship must see the ship at its origin, facing along x. \
             This one sees it farther out, and twice as turned.",
        )
        .mistake(
            |it, k, angle, by| starter::world_to_camera(it, 1.0 / k, -angle, -by),
            "Each step is undone, but not in reverse order. The inverse of a chain \
             starts with its last step.",
        )
        .mistake(
            |it, k, angle, by| solution::world_to_camera(it, k, -angle, by),
            "The ship is in the middle, but turned twice as far. The rotation needs \
             its inverse too.",
        )
        .mistake(
            |it, k, angle, by| solution::world_to_camera(it, 1.0 / k, angle, by),
            "A larger camera sees more, so things look smaller. The scale needs its \
             inverse too.",
        )
        .mistake(
            |it, k, angle, by| solution::world_to_camera(it, -1.0 / k, angle, by),
            "The inverse of a scale is not its negative. To undo multiplying, \
             divide.",
        )
        .mistake(
            |it, k, angle, by| solution::world_to_camera(it, 1.0 / k, -angle, -by),
            "The order is reversed, but the steps are not undone. Each needs its \
             inverse.",
        )
        .mistake(
            |it, k, angle, by| starter::world_to_camera(it, k, angle, -by),
            "Only the translation is undone. The inverse of a chain undoes every \
             step, in reverse order.",
        )
        .alternative(|it, k, angle, by| {
            Chain::default()
                .scale(vec2(k, k))
                .rotate(angle)
                .translate(by)
                .inverse()
                .apply(it)
        })
}
