//! Spinning the square.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (corner, offset) = (corner(12, "square", 2), offset(12, "", "square"));
    let spun = corner.rotate(FRAC_PI_2);
    Question::numbers(
        &format!(
            "The square has spun a quarter turn counter-clockwise. Where is its \
             corner {} in paddle 1's space?",
            show(corner)
        ),
        "x, y",
        of(spun.translate(offset)),
    )
    .slip(
        of(corner.translate(offset).rotate(FRAC_PI_2)),
        "The spin comes before the translation.",
    )
    .slip(
        of(spun),
        format!(
            "That's the spin alone. The square is also {} along the paddle's x axis.",
            short(offset.x)
        ),
    )
    .working(format!(
        "The spin takes it to {}, and {} to {}.",
        show(spun),
        translation(offset),
        show(spun.translate(offset))
    ))
}

fn second() -> Question {
    let keys = "q*45,a*15";
    let [spin, turn] = ["square", "paddle 1"].map(|object| angle(12, keys, object));
    let gl = frame(12, keys, 500, 500);
    let square = common::trace::object(&gl, "square").expect("the square");
    let [from, to] = [0, 1].map(|n| square.vertices[n].position);
    let tilt = (to.y - from.y).atan2(to.x - from.x);
    Question::numbers(
        &format!(
            "The square's spin is {} and paddle 1's angle is ${}$. At what angle to \
             the world's $x$ axis is the square's bottom edge?",
            short(spin),
            short(turn)
        ),
        "angle",
        [tilt],
    )
    .slip([spin], "That's its angle on the paddle, and the paddle has turned too.")
    .slip([spin - turn], "The paddle's angle is negative.")
    .working(format!(
        "Translations change no direction, so only the two rotations count, and \
         they add: ${} - {} = {}$.",
        short(spin),
        short(-turn),
        short(tilt)
    ))
}
