//! The function stack.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let mut stack = FunctionStack::new();
    let edge = |from| Chain::from_space(from);
    stack.push(edge("a").scale(vec2(0.1, 0.1)).in_space("NDC"));
    stack.push(edge("b").translate(vec2(4.0, 0.0)).in_space("a"));
    stack.push(edge("c").rotate(FRAC_PI_2).in_space("b"));
    let unpopped = stack.apply(at(1.0, 3.0));
    stack.pop();
    stack.push(edge("d").translate(vec2(0.0, 2.0)).in_space("b"));
    let ndc = stack.apply(at(1.0, 1.0));
    Question::numbers(
        "Starting with an empty stack, we push a scale by 0.1, push $T(4, 0)$, push \
         a quarter turn, pop, and push $T(0, 2)$. Where does the stack take $(1, \
         1)$?",
        "x, y",
        of(ndc.clone()),
    )
    .slip([4.1, 2.1], "The newest arrow is applied first, and the oldest last.")
    .slip(of(unpopped), "The quarter turn was popped.")
    .working(format!(
        "The pop removes the quarter turn. From the top down, the point meets $T(0, \
         2)$, then $T(4, 0)$, then the scale, and ends at {}.",
        show(ndc)
    ))
}

fn second() -> Question {
    let gl = frame(16, "", 500, 500);
    let edges = |name| {
        common::trace::object(&gl, name).expect("an object").trails[0]
            .chain
            .edges()
            .len() as f64
    };
    Question::numbers(
        "How many arrows are on the stack while the lesson draws the square, and how \
         many while it draws paddle 2?",
        "square, paddle 2",
        [edges("square"), edges("paddle 2")],
    )
    .slip(
        [edges("square"), edges("square") + 1.0],
        "Two arrows are popped before paddle 2's is pushed.",
    )
    .slip([2.0, 1.0], "The camera's arrow and the arrow to NDC are on the stack too.")
    .working(format!(
        "The stack always holds the path from the current space to NDC. From the \
         square that leads through paddle 1, the world and the camera: {} arrows. \
         From paddle 2 it leads through the world and the camera: {}.",
        edges("square"),
        edges("paddle 2")
    ))
}
