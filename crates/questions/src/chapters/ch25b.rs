//! Shaders, by hand.

use std::cell::Cell;

use pipeline::{Framebuffer, Image, draw};

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (mut target, calls) =
        (Framebuffer::new(Size { width: 40, height: 20 }), Cell::new(0));
    target.state.mode = Mode::Quads;
    let quad = [at(0.0, -1.0), at(1.0, -1.0), at(1.0, 1.0), at(0.0, 1.0)];
    let fragment_stage = |()| {
        calls.update(|count| count + 1);
        Color::WHITE
    };
    draw(&quad, |&corner| (corner.into(), ()), fragment_stage, &mut target);
    let (vertices, fragments) = (quad.len() as f64, f64::from(calls.get()));
    Question::numbers(
        "We give `draw` the corners of one quad, which covers the right half of a \
         picture of 40 by 20 pixels. How many times does each stage run?",
        "vertex stage, fragment stage",
        [vertices, fragments],
    )
    .slip([6.0, fragments], "The quad is cut into triangles after the vertex stage.")
    .slip([vertices, 2.0 * fragments], "A pixel that isn't covered gets no fragment.")
    .working(format!(
        "The vertex stage runs once for each of the {vertices} vertices in the list. \
         The fragment stage runs once for each covered pixel: $20 \\times 20 = \
         {fragments}$. The fill rule sees to it that no pixel on the diagonal counts twice."
    ))
}

fn second() -> Question {
    let numbered = |x, y| Color::from_bytes([x as u8, y as u8, 0]);
    let texture = Image::from_fn(Size { width: 16, height: 8 }, numbered);
    let [column, row, _] = bytes(texture.texel(1.3, 0.6).to_bytes());
    Question::numbers(
        "A texture is 16 texels wide and 8 high, and repeats. Which texel is at \
         $(u, v) = (1.3, 0.6)$? Count from 0, at the lower left.",
        "column, row",
        [column, row],
    )
    .slip(
        [column + 16.0, row],
        "The columns stop at 15. After that, the texture repeats.",
    )
    .slip([column + 1.0, row + 1.0], "Round down: texel 4 runs from 4 to 5.")
    .working(format!(
        "$1.3 \\times 16 = 20.8$, which rounds down to 20. That is 4 past a whole copy \
         of the texture, so the column is {column}. $0.6 \\times 8 = 4.8$, so the row \
         is {row}."
    ))
}
