//! A gradient with no dark middle.

mod solution;
mod starter;

use crate::kit::*;
use crate::opengl::{changed, draw, program};

type Work = fn() -> &'static str;

const VERTEX_SHADER: &str = "#version 330 core
    layout(location = 0) in vec2 corner;
    out float across;
    void main() {
        across = 0.5 + 0.5 * corner.x;
        gl_Position = vec4(corner, 0.0, 1.0);
    }";

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::fragment_shader)
        .with_opengl(include_bytes!("goal.png"), include_bytes!("shipped.png"))
        .cases(
            ["left r", "left g", "left b", "right r", "right g", "right b"],
            &[
                [1.0, 0.1, 0.2, 0.1, 0.9, 0.3],
                [0.0, 0.0, 0.0, 1.0, 1.0, 1.0],
                [0.4, 0.6, 1.0, 0.9, 0.3, 0.0],
            ],
            |work, numbers, scene| {
                let [r1, g1, b1, r2, g2, b2] = numbers.map(|it| it as f32);
                scene.opengl(|| {
                    let program = program(VERTEX_SHADER, work());
                    program.set_vec3(c"left", vec3(r1, g1, b1));
                    program.set_vec3(c"right", vec3(r2, g2, b2));
                    let corners = rectangle(-1.0, 1.0, -1.0, 1.0);
                    draw(gl::TRIANGLE_FAN, [2], &corners.map(|it| [it.x, it.y]));
                });
            },
        )
        .starter(
            starter::fragment_shader,
            "The two ends are right, but the middle is darker than either.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "1.0 / GAMMA", "1.0"),
            "Even the ends are too dark now. You have amounts of light, and the screen \
             expects sRGB.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "vec3(GAMMA)", "vec3(1.0)"),
            "The colours are washed out. They were sRGB already, and have been encoded \
             again without being decoded.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "= 2.2", "= 1.0 / 2.2"),
            "The middle is darker than ever. The two powers have changed places: \
             decoding makes a number between 0 and 1 smaller.",
        )
        .alternative(|| {
            changed(
                solution::fragment_shader(),
                "mix(left_light, right_light, across)",
                "left_light + across * (right_light - left_light)",
            )
        })
}
