//! Perspective.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let volume = Volume::field_of_view(FRAC_PI_2, 1.0, 1.0, 100.0);
    let [near, far] = [-5.0, -20.0].map(|z| of(at3(3.0, -2.0, z).perspective(volume)));
    Question::numbers(
        "A camera has a field of view of 90 degrees and a square picture. What are \
         the $x$ and $y$ in NDC of the point $(3, -2, -20)$ in camera space?",
        "x, y",
        &far[..2],
    )
    .slip([-far[0], -far[1]], "Divide by how far ahead it is, which is −z.")
    .working(format!(
        "At 90 degrees, the edge of the picture is as far to the side as it is \
         ahead, so we simply divide by $d = 20$, and get {}. With a quarter of that \
         $d$ it would be four times as far out, at {}.",
        list(&far[..2]),
        list(&near[..2])
    ))
}

fn second() -> Question {
    let half_height =
        |degrees: f64| Volume::field_of_view(degrees.to_radians(), 1.0, 1.0, 100.0).top;
    let depth = 15.0 / half_height(60.0);
    Question::numbers(
        "A tower is 30 high, and a camera looks straight at its middle. The field of \
         view is 60 degrees. How far ahead is the tower when it just fills the \
         picture, from bottom to top?",
        "d",
        [depth],
    )
    .slip([2.0 * depth], "Only half of the tower is above the middle of the picture.")
    .slip([15.0 / half_height(120.0)], "The triangle has half of the field of view.")
    .slip([15.0 * half_height(60.0)], "The tangent is the height divided by d.")
    .working(format!(
        "The top of the picture is $d \\tan 30^\\circ$ above its middle, and that \
         must be 15. The tangent is {}, and dividing 15 by it gives {depth:.2}.",
        short(half_height(60.0))
    ))
}
