//! Keeping proportions.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let tall = frame(3, "", 300, 701);
    let viewport = tall.primitives().next().expect("a paddle").viewport;
    let numbers =
        [viewport.x, viewport.y, viewport.width, viewport.height].map(f64::from);
    Question::numbers(
        "The framebuffer is 300 pixels wide and 701 high. Which four numbers does \
         `draw_in_square_viewport` give to `viewport`?",
        "x, y, width, height",
        numbers,
    )
    .slip([0.0, 200.5, 300.0, 300.0], "A viewport starts on a whole pixel.")
    .slip(
        [0.0, 200.0, 300.0, 500.0],
        "The last two are a width and a height, not a second corner.",
    )
    .working(format!(
        "The side is the smaller of the two, {}, so no width is left over. The \
         other 401 rows are shared between two bars, and half of 401 rounds down to \
         {}.",
        viewport.width, viewport.y
    ))
}

fn second() -> Question {
    let mut gl = Frame::new(Size { width: 2, height: 1 });
    gl.viewport(0, 0, 1, 1);
    gl.scissor(1, 0, 1, 1);
    gl.clear_color(Color::WHITE);
    gl.clear(Buffer::Color);
    let image = pipeline::render(&gl);
    Question::choice(
        "A frame sets the viewport to the left half of a black window and the \
         scissor to the right half. It enables nothing, and clears to white. What \
         turns white?",
        [0, 1].map(|x| image.pixel(x, 0) == [255; 3]),
        [
            (
                "The left half",
                [true, false],
                "The viewport converts vertices, and a clear has none.",
            ),
            (
                "The right half",
                [false, true],
                "The rectangle has been set. Has the test been switched on?",
            ),
            ("All of it", [true, true], ""),
            (
                "None of it",
                [false, false],
                "Neither rectangle is holding the clear back.",
            ),
        ],
    )
    .working(
        "A clear ignores the viewport. It obeys the scissor, but only while the \
         scissor test is enabled, and it starts off.",
    )
}
