//! From one paddle to the other.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, Vector2<f64>, f64, Vector2<f64>) -> Traced;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::hand_over)
        .cases(
            ["angle 1", "y 1", "angle 2", "y 2"],
            &[
                [0.5, 10.0, -0.6, -20.0],
                [0.0, 0.0, 0.0, 0.0],
                [-1.0, 40.0, 0.0, 0.0],
                [2.0, -30.0, 1.2, 30.0],
            ],
            |work, [angle1, y1, angle2, y2], scene| {
                let [x1, x2] =
                    scene.inputs([("x 1", -45.0), ("x 2", 45.0)], -60.0..=60.0, 1.0);
                let (position1, position2) = (vec2(x1, y1), vec2(x2, y2));
                scene.fill(PURPLE, placed(PADDLE, angle1, position1));
                scene.fill(YELLOW, placed(PADDLE, angle2, position2));
                let square = placed(SQUARE, 0.0, vec2(25.0, 0.0));
                scene.outline(WHITE, placed(square, angle1, position1));
                for (n, corner) in square.into_iter().enumerate() {
                    let handed = work(corner, angle1, position1, angle2, position2);
                    scene.value(format!("vertex {} of the square", n + 1), handed);
                }
                let handed =
                    square.map(|it| work(it, angle1, position1, angle2, position2));
                scene.fill(
                    BLUE,
                    handed.map(|it| it.rotate(angle2).translate(position2)),
                );
            },
        )
        .vary(&["angle 1", "angle 2"], -3.2..=3.2, 0.01)
        .starter(
            starter::hand_over,
            "The square keeps its numbers, so it jumps to the same place beside \
             paddle 2.",
        )
        .alternative(|it, angle1, by1, angle2, by2| {
            let between = at(0.0, 0.0).translate(by1 - by2).rotate(-angle2);
            it.rotate(angle1 - angle2)
                .translate(vec2(between.x, between.y))
                .into()
        })
        .mistake(
            |it, a1, p1, a2, p2| {
                it.rotate(a1).translate(p1).rotate(a2).translate(p2).into()
            },
            "Paddle 2's arrow leads to the world. To get from the world to paddle 2, \
             walk it backwards.",
        )
        .mistake(
            |it, a1, p1, a2, p2| {
                it.rotate(a1)
                    .translate(p1)
                    .rotate(-a2)
                    .translate(-p2)
                    .into()
            },
            "Paddle 2's steps are undone in the wrong order. Its last step is the \
             first to undo.",
        )
        .mistake(
            |it, a1, p1, a2, p2| solution::hand_over(it, a2, p2, a1, p1),
            "That is the way from paddle 2 to paddle 1.",
        )
        .mistake(
            |it, a1, p1, a2, p2| it.rotate(a1 - a2).translate(p1 - p2).into(),
            "The difference of the positions is an offset in the world. It still \
             has to be turned into paddle 2's space.",
        )
}
