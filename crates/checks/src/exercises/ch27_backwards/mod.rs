//! A shader written backwards.

mod solution;
mod starter;

use spaces::Step;

use crate::kit::*;
use crate::opengl::{changed, draw, positions, program};

type Work = fn() -> &'static str;

const FRAGMENT_SHADER: &str = "#version 330 core
    out vec4 color;
    void main() { color = vec4(1.0, 0.8, 0.0, 1.0); }";

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::vertex_shader)
        .with_opengl(include_bytes!("goal.png"), include_bytes!("shipped.png"))
        .cases(
            ["turn", "x", "camera z"],
            &[[0.5, 0.5, 5.0], [-0.9, -1.0, 7.0]],
            |work, [turn, x, z], scene| {
                let on_ship = Chain::default().translate(vec3(x, 0.0, 0.0));
                let ship = Chain::default().rotate_y(turn);
                let camera =
                    Chain::default().rotate_x(-0.4).translate(vec3(0.0, 2.0, z));
                let lens =
                    Step::Perspective(Volume::field_of_view(0.9, 1.0, 1.0, 20.0));
                let uniforms = [
                    (c"box_to_ship", on_ship),
                    (c"ship_to_world", ship),
                    (c"world_to_clip", camera.inverse().step(lens)),
                ];
                let edges: Vec<[f64; 3]> = cage([-1.0, 1.0, -1.0, 1.0, -1.0, 1.0])
                    .map(Into::into)
                    .collect();
                let clip = scene.opengl(|| {
                    let program = program(work(), FRAGMENT_SHADER);
                    let prepare = || {
                        for (name, chain) in &uniforms {
                            program.set_matrix4(
                                name,
                                chain.matrix().cast().expect("they fit an f32"),
                            );
                        }
                    };
                    let points = || draw(gl::POINTS, [3], &edges);
                    let clip = positions(&program, edges.len(), prepare, points);
                    draw(gl::LINES, [3], &edges);
                    clip
                });
                for (corner, clip) in edges.iter().zip(clip) {
                    scene.value(
                        format!("in clip space, the corner {}", Value::from(*corner)),
                        clip,
                    );
                }
            },
        )
        .starter(
            starter::vertex_shader,
            "There is no box. Which matrix does the vertex meet first, and what is \
             its w?",
        )
        .mistake(
            || changed(solution::vertex_shader(), "1.0)", "0.0)"),
            "The order is right, but no translation has any effect, so the camera \
             is inside the box. A point has w = 1.",
        )
        .mistake(
            || changed(starter::vertex_shader(), "0.0)", "1.0)"),
            "w is right, but world_to_clip still acts first. The matrix nearest to \
             the vertex is the first to act.",
        )
        .mistake(
            || {
                changed(
                    solution::vertex_shader(),
                    "ship_to_world * box_to_ship",
                    "box_to_ship * ship_to_world",
                )
            },
            "The box is moved along the world's axes, not the ship's. A vertex goes \
             to the ship first, so that matrix stands next to it.",
        )
        .alternative(|| {
            changed(
                solution::vertex_shader(),
                "box_to_ship * vec4(position, 1.0)",
                "(box_to_ship * vec4(position, 1.0))",
            )
        })
}
