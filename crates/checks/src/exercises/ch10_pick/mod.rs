//! Back from a click.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, Vector2<f64>, Vector2<f64>, f64) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::ndc_to_paddle)
        .cases(
            ["camera x", "camera y", "x", "y", "angle"],
            &[
                [20.0, -10.0, 50.0, 20.0, 0.7],
                [0.0, 0.0, 0.0, 0.0, 0.0],
                [-40.0, 30.0, -90.0, 0.0, -1.0],
                [0.0, 60.0, 30.0, 40.0, 2.5],
            ],
            |work, [cx, cy, x, y, angle], scene| {
                let (camera, position) = (vec2(cx, cy), vec2(x, y));
                scene.space("paddle", 50.0);
                scene.fill(PURPLE, PADDLE);
                let clicks = placed(
                    [at(5.0, 25.0), at(-6.0, 0.0), at(25.0, -20.0)],
                    angle,
                    position - camera,
                );
                for click in clicks.map(|it| it.scale(vec2(0.01, 0.01))) {
                    scene.point("a click", WHITE, work(click, camera, position, angle));
                }
            },
        )
        .vary(&["angle"], -3.2..=3.2, 0.01)
        .starter(
            starter::ndc_to_paddle,
            "The spaces are named, but there are no steps between them.",
        )
        .alternative(|it, camera, by, angle| {
            let moved = it.translate((camera - by) / 100.0);
            moved.rotate(-angle).scale(vec2(100.0, 100.0)).into()
        })
        .mistake(
            |it, camera, by, angle| solution::ndc_to_paddle(it, -camera, by, angle),
            "The way out subtracts the camera's position, so the way back must add \
             it.",
        )
        .mistake(
            |it, camera, by, angle| solution::ndc_to_paddle(it, camera, by, -angle),
            "The paddle's turn is made a second time. The inverse of a rotation \
             turns by minus the angle.",
        )
        .mistake(
            |it, camera, by, angle| solution::ndc_to_paddle(it, camera, -by, angle),
            "The paddle's position is added a second time. The way back subtracts \
             it.",
        )
        .mistake(
            |it, camera, by, angle| {
                solution::ndc_to_paddle(it, camera, vec2(0.0, 0.0), angle)
                    .translate(-by)
            },
            "Each step is undone, but the last two are in the wrong order. The \
             paddle was turned and then moved, so it is moved back and then turned \
             back.",
        )
        .mistake(
            |it, camera, by, angle| {
                solution::ndc_to_paddle(it.scale(vec2(1e-4, 1e-4)), camera, by, angle)
            },
            "The inverse of multiplying by 0.01 is multiplying by 100.",
        )
}
