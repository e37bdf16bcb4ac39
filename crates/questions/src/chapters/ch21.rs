//! Clipping lines.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let code =
        pipeline::plane::Outcode::of(at(12.0, -3.0), [0.0, 10.0, 0.0, 6.0].into());
    Question::bits(
        "A window runs from 0 to 10 in $x$ and from 0 to 6 in $y$. What is the \
         outcode of $(12, -3)$? The bits are left, above, right, below.",
        code,
    )
    .working(format!(
        "12 is more than 10 and $-3$ is less than 0, so the point is {}.",
        code.in_words()
    ))
}

fn second() -> Question {
    let line = pipeline::plane::clip_line(
        [0.0, 10.0, 0.0, 6.0].into(),
        [at(-4.0, 1.0), at(12.0, 9.0)],
    );
    let [from, to] = line
        .ok()
        .and_then(|it| it.clipped)
        .expect("it crosses the window");
    Question::numbers(
        "Clip the line from $(-4, 1)$ to $(12, 9)$ to the same window. What are its \
         new ends, in the same order?",
        "x, y, x, y",
        [from.x, from.y, to.x, to.y],
    )
    .slip(
        [from.x, from.y, 10.0, 8.0],
        "That end is on the right border's line, but still above the window.",
    )
    .slip(
        [0.0, 1.0, 10.0, 6.0],
        "The ends must slide along the line, not straight to the nearest border.",
    )
    .working(format!(
        "The line rises 1 for every 2 across. The first end is left of the window: \
         4 across brings it to {}. The second is above it: 3 down is 6 back, which \
         brings it to {}, and that is no longer to the right either.",
        show(from),
        show(to)
    ))
}
