//! From triangles to pixels.

use pipeline::raster::{Edge, Footprint, center};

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
    let triangle = Footprint::triangle([at(0.0, 0.0), at(3.0, 0.0), at(0.0, 3.0)]);
    let count = triangle
        .rows()
        .map(|y| triangle.span(y).len())
        .sum::<usize>() as f64;
    Question::numbers(
        "How many pixels does the triangle with corners $(0, 0)$, $(3, 0)$ and \
         $(0, 3)$ cover? Left edges and bottom edges win ties.",
        "pixels",
        [count],
    )
    .slip([6.0], "Three of those centres are on the long edge. Is it a left edge?")
    .slip([4.5], "That is its area. Count the pixels whose centres are inside.")
    .working(format!(
        "The centres $(0.5, 0.5)$, $(1.5, 0.5)$ and $(0.5, 1.5)$ are inside. Three \
         more lie exactly on the long edge, which is the triangle's right side, and \
         so loses its ties. That leaves {count}."
    ))
}
