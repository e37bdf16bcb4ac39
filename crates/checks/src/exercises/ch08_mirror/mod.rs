//! A mirror at any angle.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vector2<f64>, f64) -> Traced;

const FLIP: Vector2<f64> = vec2(1.0, -1.0);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::reflect)
        .cases(
            ["x", "y", "angle"],
            &[
                [10.0, -10.0, 0.9],
                [0.0, 0.0, 0.0],
                [0.0, -20.0, 0.0],
                [-10.0, 0.0, 2.0],
            ],
            |work, [x, y, angle], scene| {
                scene.line(
                    WHITE,
                    placed([at(-300.0, 0.0), at(300.0, 0.0)], angle, vec2(x, y)),
                );
                let flag = placed(FLAG, 0.0, vec2(-40.0, 10.0));
                scene.fill(GREY, flag);
                scene.shape(
                    "the reflection",
                    YELLOW,
                    flag.map(|it| work(it, vec2(x, y), angle)),
                );
            },
        )
        .vary(&["x", "y"], -50.0..=50.0, 0.5)
        .vary(&["angle"], -3.2..=3.2, 0.01)
        .starter(
            starter::reflect,
            "The flag is reflected in the x axis, wherever the mirror is.",
        )
        .mistake(
            |it, by, angle| {
                solution::reflect(it, by, angle + std::f64::consts::FRAC_PI_2)
            },
            "This mirror is at right angles to the real one. Once the mirror lies \
             along x, it is y that changes sign.",
        )
        .mistake(
            |it, by, angle| solution::reflect(it, by, -angle),
            "This mirror leans the other way. To lay it flat, turn by minus its \
             angle; turn it back afterwards.",
        )
        .mistake(
            |it, by, angle| solution::reflect(it, -by, angle),
            "This mirror passes through the opposite point. To bring a point to the \
             origin, translate by minus its position.",
        )
        .mistake(
            |it, _, angle| solution::reflect(it, vec2(0.0, 0.0), angle),
            "The angle is right, but this mirror passes through the origin.",
        )
        .mistake(
            |it, by, _| solution::reflect(it, by, 0.0),
            "The mirror is in the right place, but lies flat.",
        )
        .mistake(
            |it, by, angle| {
                it.translate(-by)
                    .rotate(-angle)
                    .scale(FLIP)
                    .translate(by)
                    .rotate(angle)
                    .into()
            },
            "The way back is in the wrong order. The last step done is the first to \
             be undone.",
        )
        .mistake(
            |it, by, angle| {
                it.rotate(-angle)
                    .translate(-by)
                    .scale(FLIP)
                    .translate(by)
                    .rotate(angle)
                    .into()
            },
            "After the turn, the mirror no longer passes through `through`. Bring \
             that point to the origin before you turn.",
        )
        .alternative(|it, by, angle| {
            it.translate(-by)
                .scale(FLIP)
                .rotate(2.0 * angle)
                .translate(by)
                .into()
        })
}
