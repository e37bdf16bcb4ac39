//! World windows and viewports.

use pipeline::plane::Mapping;

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let Mapping { a, b, c, d } = Mapping::between(
        [-2.0, 6.0, 1.0, 5.0].into(),
        [100.0, 500.0, 0.0, 300.0].into(),
    );
    Question::numbers(
        "A world window has left $-2$, right 6, bottom 1 and top 5. The viewport \
         has left 100, right 500, bottom 0 and top 300. What are $A$, $B$, $C$ and \
         $D$?",
        "A, B, C, D",
        [a, b, c, d],
    )
    .slip(
        [a, b, 100.0, 0.0],
        "C and D are where the world's origin lands, which is not the viewport's \
         corner.",
    )
    .slip([a, b, 0.0, -d], "C is the viewport's left minus A times the window's left.")
    .working(format!(
        "$A = 400 / 8 = {a}$ and $B = 300 / 4 = {b}$. Left must go to left, so $C = \
         100 - {a} \\times (-2) = {c}$, and likewise $D = 0 - {b} \\times 1 = {d}$."
    ))
}

fn second() -> Question {
    let viewport =
        pipeline::plane::Rect::from([0.0, 900.0, 0.0, 400.0]).largest_inside(1.5);
    let (width, height) = (viewport.width(), viewport.height());
    Question::numbers(
        "A world window is 12 wide and 8 high. How large is the largest undistorted \
         viewport on a screen of 900 by 400?",
        "width, height",
        [width, height],
    )
    .slip([900.0, 600.0], "That has the right shape, but is taller than the screen.")
    .working(format!(
        "The window's aspect ratio is 1.5 and the screen's is 2.25. The screen is \
         the wider, so height runs out first: the viewport is {height} high and \
         $1.5 \\times {height} = {width}$ wide."
    ))
}
