//! Across the triangle.

use pipeline::raster::{WindowVertex, interpolate};

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let triangle = pipeline::raster::Footprint::triangle([
        at(0.0, 0.0),
        at(8.0, 0.0),
        at(0.0, 8.0),
    ]);
    let [b, c] = triangle.weights(at(2.0, 4.0)).map(f64::from);
    let color = [1.0 - b - c, b, c];
    Question::numbers(
        "A triangle is red at $(0, 0)$, green at $(8, 0)$ and blue at $(0, 8)$, \
         with the same $w$ at each. What colour is it at $(2, 4)$, with each amount \
         from 0 to 1?",
        "red, green, blue",
        color,
    )
    .slip([color[0], c, b], "The point is nearer to the blue corner than to the green.")
    .working(format!(
        "Each corner's weight is the share of the area that lies opposite it. Of \
         the whole 32, the part opposite green is 8 and the part opposite blue is \
         16, which leaves 8 for red: {}.",
        list(&color)
    ))
}

fn second() -> Question {
    let (w, on_screen) = ([1.0, 4.0, 2.0], [0.2, 0.4, 0.4]);
    let mixed = |w: [f32; 3]| {
        let corners = [0, 1, 2].map(|n| WindowVertex {
            x: 0.0,
            y: 0.0,
            depth: 0.5,
            inverse_w: 1.0 / w[n],
            color: [0, 1, 2].map(|it| f64::from(u8::from(it == n))),
        });
        interpolate(&corners, [on_screen[1], on_screen[2]]).1
    };
    Question::numbers(
        "A triangle's corners have $w = 1$, 4 and 2. On the screen, a pixel's weights \
         are 0.2, 0.4 and 0.4. What are its weights in the scene?",
        "a, b, c",
        mixed(w),
    )
    .slip([0.2, 0.1, 0.2], "Good so far. Now scale them so that they add up to 1.")
    .slip(mixed(w.map(f32::recip)), "Divide each weight by its w. You have multiplied.")
    .working(format!(
        "Dividing by each $w$ gives 0.2, 0.1 and 0.2, which add up to 0.5. Dividing \
         those by 0.5 gives {}. The nearest corner has gained the most.",
        list(&mixed(w))
    ))
}
