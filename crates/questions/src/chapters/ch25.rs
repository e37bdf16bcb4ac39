//! Transparency.

use pipeline::merge::Blend;

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (glass, wall) = (Color::rgba(1.0, 0.0, 0.4, 0.25), Color::rgb(0.2, 0.8, 0.4));
    let amounts = |it: Color| [it.r, it.g, it.b].map(f64::from);
    let mixed = amounts(Blend::OVER.mix(glass, wall));
    Question::numbers(
        "Glass of colour $(1, 0, 0.4)$ and alpha 0.25 is blended over a pixel that \
         holds $(0.2, 0.8, 0.4)$. What does the pixel become?",
        "red, green, blue",
        mixed,
    )
    .slip(
        amounts(Blend::OVER.mix(Color { a: 0.75, ..glass }, wall)),
        "Alpha is the glass's share, not the share that gets through.",
    )
    .working(format!(
        "Take a quarter of the source and three quarters of the destination. For \
         red that is $0.25 + 0.15$, and in all it is {}.",
        list(&mixed)
    ))
}

fn second() -> Question {
    let actual = pixel_after(|gl| {
        gl.enable(Feature::DepthTest);
        gl.enable(Feature::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        cover(gl, Color::rgba(1.0, 0.0, 0.0, 0.2), -0.5);
        cover(gl, Color::WHITE, 0.5);
    });
    Question::choice(
        "On black, with depth writes on, we draw faint red glass (alpha 0.2) and \
         then a white wall behind it. What do we see through the glass?",
        actual,
        [
            (
                "Pale pink",
                [255, 204, 204],
                "The wall was not there to be blended with.",
            ),
            ("White", [255; 3], "That would be so with the depth buffer read-only."),
            ("Very dark red", [51, 0, 0], ""),
        ],
    )
    .working(format!(
        "The glass blends with black, which gives the bytes {}, and writes its \
         depth. The wall is farther, fails the depth test, and is never seen.",
        list(&bytes(actual))
    ))
}
