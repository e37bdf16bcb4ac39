//! The lamp that left its mast.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, Vector2<f64>) -> Traced;

const MASTHEAD: Vector2<f64> = vec2(10.0, 60.0);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::lamp_to_world)
        .cases(
            ["roll", "x", "y"],
            &[
                [0.5, 10.0, -30.0],
                [0.0, 0.0, 0.0],
                [-0.6, -40.0, -10.0],
                [0.2, 50.0, 20.0],
            ],
            |work, [roll, x, y], scene| {
                let hull =
                    [at(-35.0, -15.0), at(35.0, -15.0), at(50.0, 5.0), at(-45.0, 5.0)];
                scene.fill(
                    GREY,
                    placed(rectangle(9.0, 11.0, 0.0, 60.0), roll, vec2(x, y)),
                );
                scene.fill(PURPLE, placed(hull, roll, vec2(x, y)));
                scene.shape(
                    "the lamp",
                    YELLOW,
                    SQUARE.map(|it| work(it, roll, vec2(x, y))),
                );
            },
        )
        .vary(&["roll"], -3.2..=3.2, 0.01)
        .starter(
            starter::lamp_to_world,
            "The lamp tilts with the boat, but stays where the masthead would be in \
             a calm.",
        )
        .alternative(|it, roll, by| {
            let top = at(MASTHEAD.x, MASTHEAD.y).rotate(roll).translate(by);
            it.rotate(roll).translate(vec2(top.x, top.y)).into()
        })
        .mistake(
            |it, roll, by| it.translate(MASTHEAD + by).rotate(roll).into(),
            "Now the lamp swings round the world's origin. The boat turns before it \
             is moved into place, and so must all that it carries.",
        )
        .mistake(
            |it, roll, by| solution::lamp_to_world(it.rotate(roll), roll, by),
            "The lamp is on the mast, but turned twice. It is fixed to the boat, so \
             the boat's turn is the only one that it needs.",
        )
        .mistake(
            |it, _, by| solution::lamp_to_world(it, 0.0, by),
            "The lamp takes no notice of the roll.",
        )
}
