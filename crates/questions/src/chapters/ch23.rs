//! The viewing volume.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let seen = |z| {
        pipeline::clip::visible(
            at3(1.0, 1.0, z)
                .ortho([-2.0, 2.0, -2.0, 2.0, -3.0, 5.0].into())
                .into(),
        )
    };
    Question::choice(
        "Which of these points of camera space is visible through `glOrtho(-2, 2, \
         -2, 2, -3, 5)`?",
        true,
        [
            (
                "$(1, 1, 4)$",
                seen(4.0),
                "near and far are distances ahead, not values of z.",
            ),
            ("$(1, 1, -4)$", seen(-4.0), ""),
            (
                "$(1, 1, -6)$",
                seen(-6.0),
                "That is 6 ahead, which is past the far plane.",
            ),
        ],
    )
    .working(
        "The box runs from $z = -n = 3$ to $z = -f = -5$. A negative near is \
         allowed in a box, and puts its near face behind the camera.",
    )
}

fn second() -> Question {
    let visible = |x, y, z, w| pipeline::clip::visible(spaces::Vertex4 { x, y, z, w });
    Question::choice(
        "Which of these points of clip space, $(x, y, z, w)$, is inside all six \
         planes?",
        true,
        [
            (
                "$(1, 1, 1, -2)$",
                visible(1.0, 1.0, 1.0, -2.0),
                "Divided by w it would seem so, but w is negative.",
            ),
            (
                "$(0.5, 0, 0, 0.25)$",
                visible(0.5, 0.0, 0.0, 0.25),
                "The limits are −w and w, not −1 and 1.",
            ),
            ("$(3, -4, 2, 4)$", visible(3.0, -4.0, 2.0, 4.0), ""),
        ],
    )
    .working(
        "Each of $x$, $y$ and $z$ must be from $-w$ to $w$, and the boundary counts \
         as inside. The second point has $x > w$. The first has a negative $w$, so \
         it is behind the camera, and no number is both at least 2 and at most \
         $-2$.",
    )
}
