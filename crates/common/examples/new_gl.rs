//! A program of your own that calls OpenGL. `cargo run` starts it, and a shader that
//! you save takes effect while it runs.
#![allow(unsafe_code)]

use cgmath::{Deg, Matrix4, Rad, perspective, vec3};
use common::opengl::prelude::*;

/// All that the program remembers. `Default` starts each number at 0.
#[derive(Clone, Default)]
struct Demo {
    spin: f32,
    cube: [f32; 3],
}

impl Lesson for Demo {
    const TITLE: &str = "My program";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::W, "farther", |demo| demo.cube[2] -= 0.05),
        hold(Key::S, "nearer", |demo| demo.cube[2] += 0.05),
    ];
    const POINTER: &[(&str, &str)] = &[("click or drag", "move the cube")];

    /// Called sixty times a second.
    fn tick(&mut self) {
        self.spin += 0.01;
    }

    /// Called for a click or a drag, with the mouse or a finger.
    fn pointer(&mut self, pointer: Pointer) {
        let Vertex { x, y } = pointer.ndc();
        self.cube[0] = 3.0 * x as f32;
        self.cube[1] = 3.0 * y as f32;
    }
}

/// What the program keeps in OpenGL's memory.
struct Uploaded {
    cube: Mesh,
}

impl DrawWithGl for Demo {
    type Gpu = Uploaded;

    const SHADERS: [Source; 2] = [shader!("scene.vert"), shader!("scene.frag")];

    /// Called once.
    fn upload(&self) -> Result<Uploaded, String> {
        // Each vertex is a position, a normal and texture coordinates.
        let (vertices, indices) = solids::indexed(&solids::cube());
        Ok(Uploaded { cube: Mesh::new(&vertices, &[3, 3, 2], &indices) })
    }

    /// Called for each picture.
    fn draw(&self, gpu: &Uploaded, program: &Program, size: Size) {
        draw_in_square_viewport(size, [0.04, 0.08, 0.12]);
        // SAFETY: this call takes no pointers.
        unsafe { gl::Enable(gl::DEPTH_TEST) };

        let model_to_world = Matrix4::from_translation(self.cube.into())
            * Matrix4::from_angle_x(Rad(0.5))
            * Matrix4::from_angle_y(Rad(0.6 + self.spin));
        let world_to_camera = Matrix4::from_translation(vec3(0.0, 0.0, -7.0));
        program.set_matrix4(c"model_to_world", model_to_world);
        program.set_matrix4(c"world_to_camera", world_to_camera);
        program.set_matrix4(c"projection", perspective(Deg(45.0), 1.0, 0.1, 100.0));
        gpu.cube.draw();
    }
}

fn main() -> std::process::ExitCode {
    common::run_with_gl::<Demo>()
}
