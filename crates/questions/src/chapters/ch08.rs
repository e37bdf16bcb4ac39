//! Rotating about a point.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (point, pivot) = (at(8.0, 1.0), vec2(5.0, 2.0));
    let turned = point.translate(-pivot).rotate(FRAC_PI_2);
    Question::numbers(
        "Turn the point $(8, 1)$ a quarter turn counter-clockwise about $(5, 2)$. \
         Where does it go?",
        "x, y",
        of(turned.translate(pivot)),
    )
    .slip(of(turned), "The pivot is still at the origin. Move it back.")
    .slip(
        of(point.translate(-pivot).rotate(-FRAC_PI_2).translate(pivot)),
        "That's clockwise. A quarter turn takes (x, y) to (−y, x).",
    )
    .slip(of(point.rotate(FRAC_PI_2)), "That's a turn about the origin.")
    .slip(
        of(point.translate(pivot).rotate(FRAC_PI_2).translate(-pivot)),
        "To bring the pivot to the origin, subtract it.",
    )
    .working(format!(
        "Subtract the pivot: {}. Turn: {}. Add the pivot back: {}.",
        show(point.translate(-pivot)),
        show(turned),
        show(turned.translate(pivot))
    ))
}

fn second() -> Question {
    let chain = Chain::default()
        .translate(vec2(4.0, -3.0))
        .rotate(1.0)
        .translate(vec2(-4.0, 3.0));
    let pivot = Chain::default()
        .translate(vec2(4.0, -3.0))
        .inverse()
        .apply(at(0.0, 0.0));
    Question::numbers(
        "One point is left where it was by the chain \
         $T(4, -3) \\to R(1) \\to T(-4, 3)$. Which?",
        "x, y",
        of(chain.apply(pivot.clone())),
    )
    .slip(
        [4.0, -3.0],
        "Follow that point through the first step. Is it at the origin for the \
         turn?",
    )
    .slip([0.0, 0.0], "The first step moves the origin away before the turn.")
    .working(format!(
        "The rotation spares only the origin, so we want the point that the first \
         step takes there: {}. The last step puts it back.",
        show(pivot)
    ))
}
