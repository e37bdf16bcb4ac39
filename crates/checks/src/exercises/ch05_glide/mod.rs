//! From one dock to another.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vector2<f64>, Vector2<f64>, f64) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::ship_to_ndc)
        .cases(
            ["from x", "from y", "to x", "to y", "fraction"],
            &[
                [-0.7, -0.4, 0.5, 0.6, 0.75],
                [-0.7, -0.4, 0.5, 0.6, 0.0],
                [0.6, -0.5, -0.2, 0.3, 1.0],
                [0.2, 0.7, 0.2, -0.7, 0.4],
            ],
            |work, [x0, y0, x1, y1, fraction], scene| {
                scene.space("NDC", 1.0);
                let (from, to) = (vec2(x0, y0), vec2(x1, y1));
                let ship = SHIP.map(|corner| corner.scale(vec2(0.01, 0.01)));
                for dock in [from, to] {
                    scene.outline(GREY, placed(ship, 0.0, dock));
                }
                scene.shape(
                    "the ship",
                    YELLOW,
                    ship.map(|it| work(it, from, to, fraction)),
                );
            },
        )
        .vary(&["from x", "from y", "to x", "to y"], -0.9..=0.9, 0.01)
        .starter(starter::ship_to_ndc, "The ship never leaves the first dock.")
        .mistake(
            |it, from, to, t| solution::ship_to_ndc(it, from, from + to, t),
            "The ship has moved by a fraction of `to`. But `to` is measured from \
             the origin; the journey is measured from `from`.",
        )
        .mistake(
            |it, from, to, t| solution::ship_to_ndc(it, from, to, -t),
            "The ship sails away from the second dock. The offset that leads from \
             one place to another is the end minus the start.",
        )
        .mistake(
            |it, from, to, t| solution::ship_to_ndc(it, vec2(0.0, 0.0), to - from, t),
            "The ship makes the right journey, but from the origin. It has to be \
             put at the first dock as well.",
        )
        .mistake(
            |it, from, to, t| solution::ship_to_ndc(it, to, from, t),
            "The ship makes the journey backwards. A fraction of 0 must leave it at \
             `from`.",
        )
        .alternative(|it, from, to, t| it.translate(from * (1.0 - t) + to * t).into())
}
