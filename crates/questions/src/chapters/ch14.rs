//! The z axis.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let point = at3(5.0, 1.0, -2.0);
    Question::numbers(
        "Where does a quarter turn about the $y$ axis, `rotate_y(FRAC_PI_2)`, take \
         $(5, 1, -2)$?",
        "x, y, z",
        of(point.rotate_y(FRAC_PI_2)),
    )
    .slip(
        of(point.rotate_y(-FRAC_PI_2)),
        "That's the other way round. About y, it is z that turns towards x.",
    )
    .working(format!(
        "$y$ stays as it is. $z$ turns towards $x$, so the $-2$ along $z$ becomes \
         $-2$ along $x$, and the 5 along $x$ becomes 5 along $-z$: {}.",
        show(point.rotate_y(FRAC_PI_2))
    ))
}

fn second() -> Question {
    let camera = at3(40.0, -25.0, 60.0);
    let factors = factors(14);
    let ndc = camera.scale(factors);
    Question::numbers(
        "A point is at $(40, -25, 60)$ in camera space. Where does this chapter's \
         last arrow put it in NDC?",
        "x, y, z",
        of(ndc),
    )
    .slip(
        of(camera.scale(factors.map(f64::abs))),
        "In NDC, z grows away from the viewer.",
    )
    .working(format!(
        "The scale is $1/{}$ in $x$ and $y$, and $-1/{}$ in $z$, which gives {}. \
         The point was well out of the page, towards you, and in NDC nearer means \
         less.",
        short(1.0 / factors.x),
        short(-1.0 / factors.z),
        show(ndc)
    ))
}
