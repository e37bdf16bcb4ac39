//! A colour from a paint program.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut Frame, u8, u8, u8);

fn all_or_nothing(level: u8) -> u8 {
    if level == 0 { 0 } else { 255 }
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::fill)
        .cases(
            ["red", "green", "blue"],
            &[
                [255.0, 128.0, 32.0],
                [20.0, 160.0, 140.0],
                [90.0, 0.0, 200.0],
                [0.0, 255.0, 255.0],
            ],
            |work, [r, g, b], scene| {
                work(scene.canvas(300.0, 120.0), r as u8, g as u8, b as u8)
            },
        )
        .vary(&["red", "green", "blue"], 0.0..=255.0, 1.0)
        .starter(
            starter::fill,
            "The window is black whatever the colour. Which colour had been chosen \
             at the moment of the clear?",
        )
        .mistake(
            |gl, r, g, b| {
                solution::fill(
                    gl,
                    all_or_nothing(r),
                    all_or_nothing(g),
                    all_or_nothing(b),
                )
            },
            "Every part that is not 0 comes out at full strength. A Color's parts \
             run from 0 to 1, and anything larger counts as 1.",
        )
        .mistake(
            |gl, r, g, b| {
                solution::fill(gl, r / 255 * 255, g / 255 * 255, b / 255 * 255)
            },
            "Every part below 255 comes out as 0. Dividing whole numbers throws the \
             fraction away: convert to f32 first.",
        )
        .alternative(|gl, r, g, b| {
            gl.clear_color(Color::from_bytes([r, g, b]));
            gl.clear(Buffer::Color);
        })
}
