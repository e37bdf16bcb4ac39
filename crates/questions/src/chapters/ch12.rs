//! Spinning the square.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (corner, offset) = (at(5.0, -5.0), vec2(20.0, 0.0));
    let spun = corner.rotate(FRAC_PI_2);
    Question::numbers(
        "The square has spun a quarter turn counter-clockwise. Where is its corner \
         $(5, -5)$ in paddle 1's space?",
        "x, y",
        of(spun.translate(offset)),
    )
    .slip(
        of(corner.translate(offset).rotate(FRAC_PI_2)),
        "The spin comes before the translation.",
    )
    .slip(
        of(spun),
        "That is the spin alone. The square is also 20 along the paddle's x axis.",
    )
    .working(format!(
        "The spin takes it to {}, and $T(20, 0)$ to {}.",
        show(spun),
        show(spun.translate(offset))
    ))
}

fn second() -> Question {
    let gl = frame(12, "q*45,a*15", 500, 500);
    let square = common::trace::object(&gl, "square").expect("the square");
    let [from, to] = [0, 1].map(|n| square.vertices[n].position);
    let tilt = (to.y - from.y).atan2(to.x - from.x);
    Question::numbers(
        "The square's spin is 0.9 and paddle 1's angle is $-0.3$. At what angle to \
         the world's $x$ axis is the square's bottom edge?",
        "angle",
        [tilt],
    )
    .slip([0.9], "That is its angle on the paddle, and the paddle has turned too.")
    .slip([1.2], "The paddle's angle is negative.")
    .working(format!(
        "Translations change no direction, so only the two rotations count, and \
         they add: $0.9 - 0.3 = {}$.",
        short(tilt)
    ))
}
