//! Drawing rectangles.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let pixel = on_screen(&frame(2, "", 800, 600), at(-0.5, 0.2));
    Question::numbers(
        "A window is 800 pixels wide and 600 high. What are the window coordinates \
         of the point $(-0.5, 0.2)$ in NDC?",
        "x, y",
        of(pixel),
    )
    .slip(
        [pixel.x, 600.0 - pixel.y],
        "We count up from the bottom, not down from the top.",
    )
    .slip(
        [2.0 * pixel.x, 2.0 * pixel.y],
        "NDC is 2 units across, so halve before you multiply.",
    )
    .working(format!(
        "Add 1 and halve, to get the fractions of the way across and up: {}. Those \
         fractions of 800 and 600 are {}.",
        list(&[pixel.x / 800.0, pixel.y / 600.0]),
        show(pixel)
    ))
}

fn second() -> Question {
    let wide = frame(2, "", 1000, 200);
    let [low, high] = [1, 3].map(|n| corner(2, "2", n));
    let [width, height] = [high.x - low.x, high.y - low.y].map(short);
    let [low, high] = [low, high].map(|it| on_screen(&wide, it));
    let size = [high.x - low.x, high.y - low.y];
    Question::numbers(
        &format!(
            "A paddle is {width} wide and {height} high in NDC. How many pixels wide \
             and high is it in a window of 1000 by 200?"
        ),
        "width, height",
        size,
    )
    .slip(size.map(|it| 2.0 * it), "The whole window is 2 units across, not 1.")
    .working(format!(
        "The paddle takes ${width} / 2$ of the width, which is {} pixels, and \
         ${height} / 2$ of the height, which is {}. It's now wider than it is \
         tall.",
        short(size[0]),
        short(size[1])
    ))
}
