//! Rotation.

use cgmath::InnerSpace;

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (point, angle) = (at(10.0, 5.0), 0.8_f64.atan2(0.6));
    Question::numbers(
        "An angle has a cosine of 0.6 and a sine of 0.8. Where does rotating by it \
         take $(10, 5)$?",
        "x, y",
        of(point.rotate(angle)),
    )
    .slip(
        of(point.rotate(-angle)),
        "That's clockwise. A quarter turn takes (x, y) to (−y, x).",
    )
    .slip([6.0, 4.0], "Each new coordinate takes something from both of the old ones.")
    .working(format!(
        "A quarter turn takes the point to {}. Take 0.6 of the point and 0.8 of \
         that: {} and {}, which add up to {}.",
        show(point.quarter_turn()),
        show(point.scale(vec2(0.6, 0.6))),
        show(point.quarter_turn().scale(vec2(0.8, 0.8))),
        show(point.rotate(angle))
    ))
}

fn second() -> Question {
    Question::pictures(
        &format!(
            "This chapter's chain translates a paddle and then rotates it. Which \
             picture do you get by holding <kbd>l</kbd> until the yellow paddle's \
             angle is {}?",
            short(angle(7, "l*40", "paddle 2"))
        ),
        picture(7, "l*40"),
        [
            (
                "Yellow is tilted, still at the right edge",
                picture(9, "l*40"),
                "That's what we wanted, but a rotation turns about the origin.",
            ),
            ("Yellow has swung up towards the top", picture(7, "l*40"), ""),
            (
                "Yellow has swung down towards the bottom",
                picture(7, "j*40"),
                "A positive angle turns counter-clockwise.",
            ),
        ],
    )
    .working(format!(
        "By the time of the rotation, the paddle is {} from the origin, so it \
         swings counter-clockwise round a circle of that radius. Its centre goes \
         to {}.",
        short(offset(7, "", "paddle 2").magnitude()),
        list(&of(middle(7, "l*40", "paddle 2", "world"))[..2])
    ))
}
