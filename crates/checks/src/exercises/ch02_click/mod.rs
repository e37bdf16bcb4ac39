//! Where was the click?

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(f64, f64, f64, f64) -> Vertex;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::click_to_ndc)
        .cases(
            ["across", "down", "width", "height"],
            &[
                [450.0, 100.0, 500.0, 500.0],
                [0.0, 0.0, 500.0, 500.0],
                [200.0, 450.0, 800.0, 600.0],
                [300.0, 700.0, 300.0, 700.0],
            ],
            |work, [across, down, width, height], scene| {
                scene.assume(across <= width && down <= height);
                scene.space("NDC", 1.0);
                let ndc = work(across, down, width, height);
                scene.fill(
                    YELLOW,
                    ring(0.06, 16).map(|it| it.translate(vec2(ndc.x, ndc.y))),
                );
                scene.point("the click", YELLOW, ndc);
            },
        )
        .vary(&["across", "down"], 0.0..=900.0, 0.5)
        .vary(&["width", "height"], 100.0..=900.0, 1.0)
        .starter(
            starter::click_to_ndc,
            "The mark is too near the middle, and on the wrong side of it. Try the \
             window's top left corner by hand.",
        )
        .alternative(|across, down, width, height| {
            let (x, y) = (width as f32 / 2.0, height as f32 / 2.0);
            at(((across as f32 - x) / x).into(), ((y - down as f32) / y).into())
        })
        .mistake(
            |x, y, w, h| solution::click_to_ndc(x, h - y, w, h),
            "The picture is upside down. The mouse counts down from the top, and \
             NDC counts up.",
        )
        .mistake(
            |x, y, w, h| solution::click_to_ndc(x, y, w, h).scale(vec2(0.5, 0.5)),
            "The mark goes only half as far from the middle as it should. NDC is 2 \
             wide and 2 high.",
        )
        .mistake(
            |x, y, w, h| solution::click_to_ndc(x, y, w, h).translate(vec2(0.0, -2.0)),
            "y is 2 too small. It does fall as the mouse goes down, but at the top \
             edge it must be +1.",
        )
}
