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
    .slip([-far[0], -far[1]], "Divide by the distance, which is −z.")
    .working(format!(
        "At 90 degrees, the edge of the picture is as far to the side as it is \
         ahead, so we simply divide by the distance, 20: {}. At a quarter of the \
         distance it would be four times as far out, at {}.",
        list(&far[..2]),
        list(&near[..2])
    ))
}

fn second() -> Question {
    let clip =
        at3(0.0, 0.0, -5.0).perspective(Volume::from([-1.0, 1.0, -1.0, 1.0, 1.0, 9.0]));
    let z = of(clip)[2];
    Question::numbers(
        "A frustum has its near plane at 1 and its far plane at 9. What is the $z$ \
         in NDC of a point halfway between them, at a distance of 5?",
        "z",
        [z],
    )
    .slip([0.0], "It would be in a box. A perspective does not space depths evenly.")
    .slip([clip.z], "That is in clip space. There is still the division by w.")
    .working(format!(
        "With $n = 1$, $f = 9$ and $z = -5$, the formula for $z$ in clip space \
         gives $(50 - 18) / 8 = {}$, and $w$ is the distance, {}. Dividing gives \
         {}. The nearer half of the frustum has taken nine tenths of the range.",
        short(clip.z),
        short(clip.w),
        short(z)
    ))
}
