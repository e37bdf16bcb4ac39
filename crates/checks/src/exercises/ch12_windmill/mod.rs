//! The windmill that wobbles.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, Vector2<f64>) -> Traced;

const HUB: Vector2<f64> = vec2(35.0, 35.0);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::sails_to_tower)
        .cases(
            ["spin", "x", "y"],
            &[
                [0.9, 0.0, 30.0],
                [0.0, 0.0, 30.0],
                [3.0, 20.0, 50.0],
                [-2.0, -30.0, 10.0],
            ],
            |work, [spin, x, y], scene| {
                scene.fill(
                    GREY,
                    [
                        at(x - 20.0, -90.0),
                        at(x + 20.0, -90.0),
                        at(x + 6.0, y),
                        at(x - 6.0, y),
                    ],
                );
                for n in 0..4 {
                    let turn = f64::from(n) * std::f64::consts::FRAC_PI_2;
                    let sail = placed(
                        [at(0.0, 0.0), at(35.0, 0.0), at(35.0, 14.0)],
                        turn,
                        HUB,
                    );
                    scene.shape(
                        "a sail",
                        YELLOW,
                        sail.map(|it| work(it, spin, vec2(x, y))),
                    );
                }
            },
        )
        .vary(&["spin"], -7.0..=7.0, 0.01)
        .starter(
            starter::sails_to_tower,
            "The sails turn about the corner of the artist's sheet.",
        )
        .alternative(|it, spin, axle| {
            let hub = at(HUB.x, HUB.y).rotate(spin);
            it.rotate(spin).translate(axle - vec2(hub.x, hub.y)).into()
        })
        .mistake(
            |it, spin, axle| solution::sails_to_tower(it, spin, axle + HUB),
            "The sails spin true, but beside the axle. With the hub at the origin, \
             the axle's position is all that is left to add.",
        )
        .mistake(
            |it, spin, axle| solution::sails_to_tower(it, spin, axle - HUB),
            "The sails spin true, but below the axle and to its left: the hub has \
             been subtracted twice.",
        )
        .mistake(
            |it, spin, axle| it.translate(axle - HUB).rotate(spin).into(),
            "Now the sails go round the tower's origin. At the moment of the turn, \
             the hub must be at the origin.",
        )
        .mistake(
            |it, spin, axle| it.translate(HUB).rotate(spin).translate(axle).into(),
            "To bring the hub to the origin, subtract its position.",
        )
}
