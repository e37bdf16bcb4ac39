//! A spotlight.

mod solution;
mod starter;

use cgmath::InnerSpace;

use crate::kit::*;
use crate::opengl::{changed, draw, program};

type Work = fn() -> &'static str;

/// The floor from straight above, with -z at the top.
const VERTEX_SHADER: &str = "#version 330 core
    layout(location = 0) in vec2 corner;
    out vec3 position, normal;
    void main() {
        position = vec3(4.0 * corner.x, 0.0, -4.0 * corner.y);
        normal = vec3(0.0, 1.0, 0.0);
        gl_Position = vec4(corner, 0.0, 1.0);
    }";

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::fragment_shader)
        .with_opengl(include_bytes!("goal.png"), include_bytes!("shipped.png"))
        .cases(
            ["lamp x", "lamp y", "lamp z", "cone"],
            &[[-2.0, 2.2, 1.5, 0.4], [0.0, 3.0, 0.0, 0.7], [3.0, 1.0, 0.0, 0.3]],
            |work, [x, y, z, cone], scene| {
                let lamp = vec3(x as f32, y as f32, z as f32);
                scene.opengl(|| {
                    let program = program(VERTEX_SHADER, work());
                    program.set_vec3(c"lamp", lamp);
                    program.set_vec3(c"aim", (vec3(-0.5, 0.0, 0.4) - lamp).normalize());
                    program.set_float(c"cone", cone as f32);
                    let corners = rectangle(-1.0, 1.0, -1.0, 1.0);
                    draw(gl::TRIANGLE_FAN, [2], &corners.map(|it| [it.x, it.y]));
                });
            },
        )
        .vary(&["lamp y"], 0.05..=3.0, 0.05)
        .vary(&["cone"], 0.2..=1.2, 0.1)
        .starter(starter::fragment_shader, "The floor is the same grey everywhere.")
        .mistake(
            || changed(solution::fragment_shader(), "cos(cone)", "cos(cone / 2.0)"),
            "The beam is half as wide as it should be. `cone` is already measured \
             from its middle.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "-to_lamp", "to_lamp"),
            "Nothing is lit. The diffuse term wants the way to the lamp, but the \
             beam runs from the lamp: one of your directions is backwards.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "cos(cone)", "cone"),
            "The pool is the wrong size. A dot product of unit vectors is the \
             cosine of an angle, not the angle.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "> cos", "< cos"),
            "Everything but the pool is lit. A smaller angle has a larger cosine.",
        )
        .mistake(
            || changed(solution::fragment_shader(), "? diffuse", "? 1.0"),
            "The pool is the right shape, but evenly white. Light that arrives at a \
             slant is spread more thinly.",
        )
        .mistake(
            || {
                changed(
                    solution::fragment_shader(),
                    "normalize(lamp - position)",
                    "lamp - position",
                )
            },
            "The light floods the floor. A dot product is a cosine only when both \
             vectors have length 1.",
        )
        .alternative(|| {
            changed(
                solution::fragment_shader(),
                "dot(-to_lamp, aim) > cos(cone)",
                "acos(min(dot(-to_lamp, aim), 1.0)) < cone",
            )
        })
}
