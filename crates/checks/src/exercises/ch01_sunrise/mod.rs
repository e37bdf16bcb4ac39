//! A sunrise.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&mut Frame, f32);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::draw_sky)
        .cases(
            ["hour"],
            &[[5.0], [4.0], [4.5], [6.0], [6.5], [7.0], [8.0]],
            |work, [hour], scene| work(scene.canvas(300.0, 120.0), hour as f32),
        )
        .starter(starter::draw_sky, "It is night at every hour.")
        .alternative(|gl, hour| {
            // Each colour's share falls away on both sides of its own hour.
            let [night, dawn, day] = [4.0, 6.0, 8.0]
                .map(|peak: f32| (1.0 - (hour - peak).abs() / 2.0).max(0.0));
            let part = |a: f32, b: f32, c: f32| night * a + dawn * b + day * c;
            let (r, g, b) =
                (part(0.04, 1.0, 0.4), part(0.08, 0.5, 0.7), part(0.12, 0.2, 1.0));
            gl.clear_color(Color::rgb(r, g, b));
            gl.clear(Buffer::Color);
        })
        .mistake(
            |gl, hour| solution::draw_sky(gl, (hour / 2.0).floor() * 2.0),
            "The sky jumps from one colour to the next. Between them it needs some \
             of each.",
        )
        .mistake(
            |gl, hour| {
                solution::draw_sky(
                    gl,
                    if hour < 6.0 { 10.0 - hour } else { 14.0 - hour },
                )
            },
            "Each change runs backwards. A fraction of 0 must give the earlier \
             colour.",
        )
        .mistake(
            |gl, hour| {
                let (a, b) = if hour < 6.0 { (4.0, 2.0) } else { (6.0, 2.0) };
                solution::draw_sky(gl, (a + b * (hour - a)).min(a + 2.0));
            },
            "The sky changes twice as fast as it should. Each change takes two \
             hours, so the fraction is the time gone divided by 2.",
        )
        .mistake(
            |gl, _| gl.clear_color(WHITE),
            "Nothing has reached the pixels. clear_color only chooses a colour; \
             clear is what paints with it.",
        )
}
