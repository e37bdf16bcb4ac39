//! A model from another program.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex3) -> Vertex3;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::import)
        .cases(["turn"], &[[0.0], [1.0], [-2.0], [3.0]], |work, [turn], scene| {
            scene.look_down_on_floor();
            let place = |it: Vertex3| work(it.rotate_z(turn));
            let arrow = SHIP.map(|it| at3(2.0 * it.y, 2.0 * it.x + 30.0, 0.0));
            scene.shape("the arrow on the floor", YELLOW, arrow.map(place));
            let flag = FLAG.map(|it| at3(1.5 * it.x, 0.0, 1.5 * it.y));
            scene.shape("the flag", PURPLE, flag.map(place));
        })
        .vary(&["turn"], -3.2..=3.2, 0.01)
        .starter(
            starter::import,
            "The model stands upright, but it is its own mirror image.",
        )
        .mistake(|it| it, "The model lies on its back. Their z is our y.")
        .mistake(
            |it| at3(-it.x, it.z, it.y),
            "That is no longer a mirror image, but it faces the other way. Their x \
             is already right; which way does our z point?",
        )
        .mistake(
            |it| at3(it.x, -it.z, it.y),
            "The model is upside down. That quarter turn goes the wrong way.",
        )
        .alternative(|it| it.rotate_x(-std::f64::consts::FRAC_PI_2))
}
