//! Aiming without an angle.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vertex) -> Vertex;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::aim)
        .cases(
            ["target x", "target y"],
            &[[60.0, 70.0], [-80.0, 30.0], [0.0, -50.0], [-40.0, -70.0], [90.0, 0.0]],
            |work, [x, y], scene| {
                scene.assume(x != 0.0 || y != 0.0);
                scene.line(GREY, [at(0.0, 0.0), at(x, y)]);
                scene.dot(WHITE, at(x, y));
                scene.shape(
                    "the dart",
                    YELLOW,
                    SHIP.map(|it| work(it.scale(vec2(2.0, 2.0)), at(x, y))),
                );
            },
        )
        .vary(&["target x", "target y"], -90.0..=90.0, 0.5)
        .starter(starter::aim, "The dart still points along x.")
        .mistake(
            |it, to| {
                let (sin, cos) = to.y.atan2(to.x).sin_cos();
                let x = cos * it.x - sin * it.y;
                at(x, sin * x + cos * it.y)
            },
            "x is right, but y has been worked out from the new x. Both must come \
             from the old coordinates.",
        )
        .mistake(
            |it, to| solution::aim(it, to).scale(vec2(1.0, 1.0) * to.x.hypot(to.y)),
            "The direction is right, but the dart is huge. A cosine and a sine are \
             the coordinates of a point at distance 1: divide by the target's \
             distance.",
        )
        .mistake(
            |it, to| solution::aim(it, at(to.x, -to.y)),
            "The dart turns the right amount, but clockwise. Check which sine has \
             the minus sign.",
        )
        .mistake(
            |it, to| solution::aim(it, at(to.y, to.x)),
            "Sine and cosine have changed places. The cosine goes with x.",
        )
        .mistake(
            |it, to| it.rotate((to.y / to.x).atan()),
            "The dart points away from targets on the left. y / x is the same for a \
             point and its opposite, so atan cannot tell them apart; atan2 can.",
        )
        .mistake(
            |it, to| {
                let (sin, cos) = to.y.atan2(to.x).sin_cos();
                at(cos * it.x + sin * it.y, sin * it.x + cos * it.y)
            },
            "The dart's nose is right, but its wings are bent. A quarter turn takes \
             (x, y) to (-y, x): a minus sign is missing.",
        )
        .alternative(|it, to| it.rotate(to.y.atan2(to.x)))
}
