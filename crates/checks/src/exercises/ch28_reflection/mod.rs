//! A town in the water.

mod solution;
mod starter;

use pipeline::{Image, Size};

use crate::kit::*;
use crate::opengl::{bind_picture, changed, draw, program};

type Work = fn() -> &'static str;

const VERTEX_SHADER: &str = "#version 330 core
    layout(location = 0) in vec2 corner;
    out vec2 place;
    void main() {
        place = corner;
        gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
    }";

/// Each house's height and colour, from the left.
const HOUSES: [(f32, Color); 6] = [
    (0.14, Color::rgb(0.85, 0.33, 0.27)),
    (0.22, Color::rgb(0.98, 0.93, 0.82)),
    (0.11, Color::rgb(0.2, 0.55, 0.6)),
    (0.17, Color::rgb(0.95, 0.7, 0.25)),
    (0.09, Color::rgb(0.55, 0.35, 0.6)),
    (0.19, Color::rgb(0.3, 0.45, 0.75)),
];

/// Houses that stand on the line v = `shore`, with a blank below.
fn town(shore: f32) -> Image {
    Image::from_fn(Size { width: 150, height: 150 }, |x, y| {
        let (u, up) = ((x as f32 + 0.5) / 150.0, (y as f32 + 0.5) / 150.0 - shore);
        let (height, wall) = HOUSES[(u * 6.0) as usize];
        let from_middle = ((u * 6.0).fract() - 0.5).abs();
        let is_window = (0.1..0.27).contains(&from_middle) && up % 0.08 > 0.045;
        match up {
            ..0.0 => Color::rgb(0.1, 0.12, 0.2),
            _ if up < height - 0.02 && is_window => Color::rgb(0.2, 0.17, 0.3),
            _ if up < height => wall,
            _ if up < height + 0.14 * (0.5 - from_middle) => {
                Color::rgb(0.35, 0.2, 0.25)
            }
            _ if (u - 0.72).hypot(up - 0.3) < 0.075 => Color::rgb(1.0, 0.95, 0.7),
            _ => Color::rgb(1.0 - up, 0.7 - 0.3 * up, 0.5 + 0.5 * up),
        }
    })
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::fragment_shader)
        .with_opengl(include_bytes!("goal.png"), include_bytes!("shipped.png"))
        .cases(
            ["shore", "ripple"],
            &[[0.44, 0.012], [0.3, 0.0], [0.5, 0.05]],
            |work, [shore, ripple], scene| {
                scene.opengl(|| {
                    let program = program(VERTEX_SHADER, work());
                    bind_picture(&town(shore as f32));
                    program.set_float(c"shore", shore as f32);
                    program.set_float(c"ripple", ripple as f32);
                    draw(gl::TRIANGLE_FAN, [2], &cell(0, 0).map(|it| [it.x, it.y]));
                });
            },
        )
        .vary(&["shore"], 0.2..=0.5, 0.02)
        .vary(&["ripple"], 0.0..=0.05, 0.01)
        .starter(starter::fragment_shader, "Below the shore there is only a blank.")
        .mistake(
            || changed(solution::fragment_shader(), "2.0 * shore -", "1.0 -"),
            "That mirrors the picture in its middle, v = 0.5, wherever the shore is.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "2.0 * shore -", "shore -"),
            "`shore - place.y` is how far below the shore the fragment is. Go that far \
             above the shore, not above the foot of the picture.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "uv.x +=", "uv.x -="),
            "The ripples bend the other way. Add the sine to u.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "share = 0.6", "share = 1.0"),
            "The reflection is in the right place, but as bright as the town.",
        )
        .alternative(|| {
            changed(
                solution::fragment_shader(),
                "2.0 * shore - place.y",
                "shore + abs(place.y - shore)",
            )
        })
}
