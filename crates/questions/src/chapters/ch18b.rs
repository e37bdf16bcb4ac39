//! Depth and w.

use crate::kit::*;

pub const QUESTIONS: Questions = &[halfway, smallest_gap];

fn halfway() -> Question {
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

fn smallest_gap() -> Question {
    // How far behind a wall another must be for their depths to be one step apart.
    let gap = |near: f64, d: f64| {
        let frustum = Volume::field_of_view(1.0, 1.0, near, 100_000.0);
        let depth =
            |d: f64| (of(at3(0.0, 0.0, -d).perspective(frustum))[2] + 1.0) / 2.0;
        0.01 / (depth(d + 0.01) - depth(d)) / 2_f64.powi(24)
    };
    let right = gap(0.1, 2000.0);
    Question::numbers(
        "The near plane is at 0.1, and the depth buffer has 16.8 million steps. About \
         how far must a poster stand out from a wall that is 2,000 ahead, to be one \
         step nearer than the wall?",
        "gap",
        [right],
    )
    .slip([gap(1.0, 2000.0)], "That would do for a near plane at 1. Divide by n.")
    .slip([0.0], "Steps are that small only close up. The gap grows with d squared.")
    .working(format!(
        "The gap is about $d^2 / (n \\times 16{{,}}800{{,}}000)$, which is four million \
         over 1.68 million, or {right:.2}. With the near plane at 1, it would be only \
         {:.2}.",
        gap(1.0, 2000.0)
    ))
}
