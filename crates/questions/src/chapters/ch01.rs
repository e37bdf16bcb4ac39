//! Opening a window.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let color = Color::rgb(0.2, 1.5, 0.4);
    let stored = bytes(color.to_bytes());
    Question::numbers(
        "The window is cleared to `Color::rgb(0.2, 1.5, 0.4)`. Which three bytes \
         does each pixel hold?",
        "red, green, blue",
        stored,
    )
    .slip([stored[0], 382.5, stored[2]], "A byte can't hold more than 255.")
    .slip([stored[0], 383.0, stored[2]], "A byte can't hold more than 255.")
    .working(format!(
        "Multiply by 255: red is {} and blue is {}. Any amount above 1 counts as 1, \
         so green is {}.",
        stored[0], stored[2], stored[1]
    ))
}

fn second() -> Question {
    let actual = pixel_after(|gl| {
        gl.clear_color(Color::rgb(1.0, 0.0, 0.0));
        gl.clear(Buffer::Color);
        gl.clear_color(Color::rgb(0.0, 0.0, 1.0));
    });
    Question::choice(
        "A frame chooses red with `clear_color`, calls `clear`, and then chooses \
         blue with `clear_color`. What colour is the window?",
        actual,
        [
            ("Blue", [0, 0, 255], "Blue was chosen last, but was it ever used?"),
            ("Red", [255, 0, 0], ""),
            (
                "Purple",
                [255, 0, 255],
                "A clear replaces a pixel's colour. Nothing is mixed.",
            ),
            ("Black", [0, 0, 0], "A colour had been chosen before the clear."),
        ],
    )
    .working(
        "Only `clear` changes pixels, and it uses the colour chosen so far. Blue is \
         waiting for a second clear that never comes.",
    )
}
