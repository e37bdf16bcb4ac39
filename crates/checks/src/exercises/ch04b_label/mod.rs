//! A label that fits.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, f64, f64) -> (Vertex, f64);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::fit)
        .cases(
            ["x", "y", "width", "height", "letters"],
            &[[-0.1, 0.2, 1.5, 0.6, 5.0], [0.2, -0.3, 1.2, 0.25, 2.0], [0.0, 0.0, 0.9, 0.3, 9.0]],
            |work, [x, y, width, height, letters], scene| {
                scene.space("NDC", 1.0);
                let (across, up) = (width / 2.0, height / 2.0);
                scene.fill(PURPLE, rectangle(x - across, x + across, y - up, y + up));
                let (start, size) = work(at(x, y), width, height, letters);
                scene.value("the letters' height", size);
                scene.point("the label's lower left corner", WHITE, start);
                for n in 0..letters as u32 {
                    let left = start.x + f64::from(n) * size;
                    scene.outline(YELLOW, rectangle(left, left + size, start.y, start.y + size));
                }
            },
        )
        .starter(starter::fit, "The label starts in the middle of the button, and spills out of it.")
        .mistake(
            |center, _, height, letters| solution::fit(center, f64::INFINITY, height, letters),
            "The label is centred, but a long one is wider than its button. How wide may each letter be?",
        )
        .mistake(
            |center, width, _, letters| solution::fit(center, width, f64::INFINITY, letters),
            "The label fills the width, but a short one is then taller than its button.",
        )
        .mistake(
            |center, width, height, letters| {
                let (start, size) = solution::fit(center, width, height, letters);
                (at(start.x, center.y), size)
            },
            "The label stands on the middle line. Its lower edge belongs half a letter below that.",
        )
        .alternative(|center, width, height, letters| {
            let total = width.min(letters * height);
            let size = total / letters;
            (center.translate(vec2(total, size) * -0.5), size)
        })
}
