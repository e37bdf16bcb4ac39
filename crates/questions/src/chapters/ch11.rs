//! Relative objects.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second, third];

fn first() -> Question {
    let on_paddle = at(0.0, 0.0).translate(offset(11, "", "square"));
    let position = offset(11, "w*20", "paddle 1");
    let world = on_paddle.rotate(-FRAC_PI_2).translate(position);
    Question::numbers(
        &format!(
            "The square's centre is at {} in paddle 1's space. The paddle is at {}, \
             and has made a quarter turn *clockwise*. Where is the square's centre in \
             the world?",
            show(on_paddle),
            list(&[position.x, position.y])
        ),
        "x, y",
        of(world),
    )
    .slip(
        of(on_paddle.translate(position)),
        "The offset is along the paddle's x axis, which has turned.",
    )
    .slip(
        of(on_paddle.rotate(FRAC_PI_2).translate(position)),
        "That's counter-clockwise.",
    )
    .working(format!(
        "The square takes the paddle's chain. The turn gives {}, and the \
         translation {}. The paddle's $x$ axis points down, so the square hangs \
         below it.",
        show(on_paddle.rotate(-FRAC_PI_2)),
        show(world)
    ))
}

fn second() -> Question {
    let keys = "w*10,d*30,right*10";
    let unchanged = |space| {
        show(middle(11, keys, "square", space)) == show(middle(11, "", "square", space))
    };
    Question::choice(
        "You move paddle 1, turn it, and move the camera. In which of these spaces \
         does the square still have the coordinates that it started with?",
        true,
        [
            (
                "Camera space",
                unchanged("camera"),
                "All three changes lie on the path from the square to the camera.",
            ),
            (
                "World space",
                unchanged("world"),
                "The camera makes no difference there, but the paddle does.",
            ),
            ("Paddle 1's space", unchanged("paddle 1"), ""),
        ],
    )
    .working(format!(
        "A change to an arrow affects only the spaces beyond it. The one arrow \
         between the square and paddle 1 is {}, and no key touches that.",
        translation(offset(11, "", "square"))
    ))
}

fn third() -> Question {
    let (origin, x, y) = (at(10.0, 5.0), vec2(0.0, 2.0), vec2(-2.0, 0.0));
    let point = at(3.0, 1.0);
    let world = origin.translate(x * point.x + y * point.y);
    Question::numbers(
        "In world coordinates, a space's frame is $O = (10, 5)$, $X = (0, 2)$ and \
         $Y = (-2, 0)$. Where in the world is the point that this space calls \
         $(3, 1)$?",
        "x, y",
        of(world),
    )
    .slip(
        of(origin.translate(vec2(point.x, point.y))),
        "That walks along the world's axes. The steps to take are X and Y.",
    )
    .slip(
        of(origin.translate((x * point.x + y * point.y) / 2.0)),
        "The directions are right, but each of this space's steps is 2 long.",
    )
    .slip(
        of(at(0.0, 0.0).translate(x * point.x + y * point.y)),
        "The walk starts at O, and not at the world's origin.",
    )
    .working(format!(
        "Start at $O$, and add $3X = (0, 6)$ and $Y = (-2, 0)$. That gives {}. The \
         chain $S(2)$, a quarter turn, $T(10, 5)$ puts the frame there, and takes \
         $(3, 1)$ to {} too.",
        show(world),
        show(
            point
                .scale(vec2(2.0, 2.0))
                .rotate(FRAC_PI_2)
                .translate(vec2(10.0, 5.0))
        )
    ))
}
