//! Chapter 4b.

use crate::kit::*;

pub const QUESTIONS: Questions = &[near_miss, centred];

fn near_miss() -> Question {
    let (center, click, radius) = (at(0.1, 0.5), at(-0.2, 0.2), 0.4);
    let (across, up) = (click.x - center.x, click.y - center.y);
    let sum = across * across + up * up;
    let prompt = format!(
        "A balloon of radius {radius} has its centre at {}. You click at {}. Does it pop?",
        show(center),
        show(click)
    );
    Question::choice(
        &prompt,
        sum <= radius * radius,
        [
            ("Yes", true, "Each difference is within the radius, but the click is off along a diagonal, which is longer than either."),
            ("No", false, ""),
        ],
    )
    .working(format!(
        "The click is {} to the left and {} down. Their squares add up to {}, and the radius squared is only {}.",
        short(-across),
        short(-up),
        short(sum),
        short(radius * radius)
    ))
}

fn centred() -> Question {
    let (text, height, middle) = ("GAME OVER", 0.08, 0.5);
    let width = text_width(height, text);
    let prompt = format!(
        "You want `{text}` in letters {height} high, centred on $x = {middle}$. At what $x$ does it start?"
    );
    Question::numbers(&prompt, "x", [middle - width / 2.0])
        .slip([middle - width], "That puts the end of the text there. Go back only half of its width.")
        .slip([middle - (width - height) / 2.0], "The space takes up a cell too.")
        .slip([-width / 2.0], "That centres it on 0.")
        .working(format!(
            "With the space there are {} cells, so it's {} wide. Half of that back from {middle} is {}.",
            text.len(),
            short(width),
            short(middle - width / 2.0)
        ))
}
