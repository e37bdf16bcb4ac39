//! Translation.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (corner, position) = (corner(5, "paddle 1", 2), vec2(-0.6, 0.5));
    Question::numbers(
        &format!(
            "A paddle's position is $(-0.6, 0.5)$. Where in NDC is the corner that is \
             at {} in the paddle's space?",
            show(corner)
        ),
        "x, y",
        of(corner.translate(position)),
    )
    .slip(
        of(corner.translate(-position)),
        "That walks the arrow backwards. From the paddle to NDC, add the position.",
    )
    .working(format!(
        "The arrow from the paddle's space to NDC is $T(-0.6, 0.5)$. Adding each \
         coordinate separately gives {}.",
        show(corner.translate(position))
    ))
}

fn second() -> Question {
    let (one, two) = (vec2(-0.9, 0.4), vec2(0.9, -0.1));
    let ndc = at(0.0, 0.0).translate(one);
    Question::numbers(
        "Paddle 1 is at $(-0.9, 0.4)$ and paddle 2 at $(0.9, -0.1)$. Where is the \
         centre of paddle 1, in the space of paddle 2?",
        "x, y",
        of(ndc.translate(-two)),
    )
    .slip(
        of(ndc.translate(two)),
        "The second arrow is walked backwards, so it needs the inverse.",
    )
    .slip(
        of(at(0.0, 0.0).translate(two - one)),
        "That's paddle 2, as seen from paddle 1.",
    )
    .working(format!(
        "Walk the graph. Paddle 1's arrow takes its centre to {} in NDC. Going \
         backwards along paddle 2's arrow is $T(-0.9, 0.1)$, which gives {}: well to \
         the left, and a little above.",
        show(ndc),
        show(ndc.translate(-two))
    ))
}
