//! From triangles to pixels.

use pipeline::raster::{Edge, center};

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let edge = Edge { from: at(2.0, 1.0), to: at(6.0, 4.0) };
    let value = edge.function(center(3, 3));
    Question::numbers(
        "What is the edge function of the edge from $(2, 1)$ to $(6, 4)$, at the \
         centre of the pixel in column 3 and row 3?",
        "value",
        [value],
    )
    .slip([edge.function(at(3.0, 3.0))], "The pixel's centre is at (3.5, 3.5).")
    .slip([-value], "The function is positive on the left of the edge.")
    .working(format!(
        "The edge goes 4 across and 3 up. The centre is 1.5 across and 2.5 up from \
         its start. So the function is $4 \\times 2.5 - 3 \\times 1.5 = {value}$, \
         and the pixel is on the left."
    ))
}

fn second() -> Question {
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
