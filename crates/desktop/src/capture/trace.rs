//! The trace of a lesson that calls OpenGL itself.

use std::collections::BTreeMap;

use gl::types::GLenum;
use numerals::format::coordinates;
use opengl::Programs;
use pipeline::{PixelRect, Size};
use serde_json::{Value, json};

/// What the vertex shaders made of the first vertices of a picture.
#[derive(Debug)]
pub struct GlTrace {
    size: Size,
    passes: Vec<Pass>,
    /// The name of each program that drew.
    programs: BTreeMap<u32, String>,
}

/// A run of draw calls into one framebuffer.
#[derive(Debug)]
pub(super) struct Pass {
    /// `None` is the picture itself.
    pub framebuffer: Option<u32>,
    pub draws: Vec<DrawCall>,
}

#[derive(Debug)]
pub(super) struct DrawCall {
    pub mode: GLenum,
    pub program: u32,
    pub viewport: PixelRect,
    pub clip: Vec<[f32; 4]>,
    /// Whether its program's later vertices in this pass are left out.
    pub truncated: bool,
}

impl GlTrace {
    pub(super) fn new(passes: Vec<Pass>, named: &Programs, size: Size) -> GlTrace {
        let mut programs = BTreeMap::new();
        for DrawCall { program, .. } in passes.iter().flat_map(|pass| &pass.draws) {
            // OpenGL's own numbers differ between drivers.
            let number = (programs.len() + 1).to_string();
            let name = named.name_of(*program).map_or(number, str::to_owned);
            programs.entry(*program).or_insert(name);
        }
        GlTrace { size, passes, programs }
    }

    /// What `--trace` prints. Passes and programs are named if there are several.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for (number, pass) in (1..).zip(&self.passes) {
            if self.passes.len() > 1 {
                text += &format!("pass {number}, {}\n", pass.target());
            }
            for DrawCall { mode, program, viewport, clip, truncated } in &pass.draws {
                let PixelRect { x, y, width, height } = viewport;
                text += &format!("draw {}", mode_name(*mode));
                if self.programs.len() > 1 {
                    text += &format!(" with program {}", self.programs[program]);
                }
                text += &format!(" in viewport({x}, {y}, {width}, {height})\n");
                for position in clip {
                    let position = coordinates(&position.map(f64::from));
                    text += &format!("    gl_Position {position}\n");
                }
                if *truncated {
                    text += "(later vertices are left out)\n";
                }
            }
        }
        text
    }

    /// What `--trace json` prints, with the lesson's `answer`.
    pub fn json(&self, answer: Value) -> Value {
        let (mut primitives, mut truncated) = (Vec::new(), false);
        for (number, pass) in (1..).zip(&self.passes) {
            for draw in &pass.draws {
                let vertices: Value =
                    draw.clip.iter().map(|at| json!({"clip": at})).collect();
                primitives.push(json!({
                    "mode": mode_name(draw.mode),
                    "viewport": draw.viewport.edges(),
                    "pass": number,
                    "on_screen": pass.framebuffer.is_none(),
                    "program": self.programs[&draw.program],
                    "vertices": vertices,
                }));
                truncated |= draw.truncated;
            }
        }
        json!({
            "size": [self.size.width, self.size.height],
            "primitives": primitives,
            "truncated": truncated,
            "answer": answer,
        })
    }
}

impl Pass {
    fn target(&self) -> &'static str {
        match self.framebuffer {
            Some(_) => "off screen",
            None => "on screen",
        }
    }
}

fn mode_name(mode: GLenum) -> &'static str {
    match mode {
        gl::POINTS => "points",
        gl::LINES => "lines",
        gl::LINE_STRIP => "line_strip",
        gl::LINE_LOOP => "line_loop",
        gl::TRIANGLES => "triangles",
        gl::TRIANGLE_STRIP => "triangle_strip",
        gl::TRIANGLE_FAN => "triangle_fan",
        _ => "unknown",
    }
}
