//! A program of your own that calls OpenGL. `cargo run` starts it, and a shader that
//! you save takes effect while it runs.
#![allow(unsafe_code)]

use cgmath::{Deg, Matrix4, Rad, perspective, vec3};
use common::opengl::prelude::*;

/// All that the program remembers. `Default` starts each number at 0.
#[derive(Clone, Default)]
struct Demo {
    spin: f32,
    yaw: f32,
    pitch: f32,
    cube: [f32; 3],
}

impl Lesson for Demo {
    const TITLE: &str = "cube";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::W, "farther", |demo| demo.cube[2] -= 0.05),
        hold(Key::S, "nearer", |demo| demo.cube[2] += 0.05),
    ];

    /// Called sixty times a second.
    fn tick(&mut self) {
        self.spin += 0.01;
    }

    fn mouse_look(&mut self, right: f64, up: f64) {
        self.yaw -= 0.003 * right as f32;
        self.pitch = (self.pitch + 0.003 * up as f32).clamp(-1.5, 1.5);
    }

    fn status(&self) -> String {
        format!("yaw {:.2} pitch {:.2}", self.yaw, self.pitch)
    }
}

/// What the program keeps in OpenGL's memory.
struct Uploaded {
    cube: Mesh,
    picture: Texture,
}

impl DrawWithGl for Demo {
    type Gpu = Uploaded;

    const SHADERS: [Source; 2] = [shader!("scene.vert"), shader!("scene.frag")];

    /// Called once.
    fn upload(&self) -> Result<Uploaded, String> {
        // Each vertex is a position, a normal and texture coordinates.
        let (vertices, indices) = solids::indexed(&solids::cube());
        Ok(Uploaded {
            cube: Mesh::new(&vertices, &[3, 3, 2], &indices),
            picture: image_file!("bricks.png").texture()?,
        })
    }

    /// Called for each picture.
    fn draw(&self, gpu: &Uploaded, program: &Program, size: Size) {
        draw_in_square_viewport(size, [0.04, 0.08, 0.12]);
        // SAFETY: this call takes no pointers.
        unsafe { gl::Enable(gl::DEPTH_TEST) };

        let model_to_world = Matrix4::from_translation(self.cube.into())
            * Matrix4::from_angle_x(Rad(0.5))
            * Matrix4::from_angle_y(Rad(0.6 + self.spin));
        let world_to_camera = Matrix4::from_angle_x(Rad(-self.pitch))
            * Matrix4::from_angle_y(Rad(-self.yaw))
            * Matrix4::from_translation(vec3(0.0, 0.0, -7.0));
        program.set_matrix4(c"model_to_world", model_to_world);
        program.set_matrix4(c"world_to_camera", world_to_camera);
        program.set_matrix4(c"projection", perspective(Deg(45.0), 1.0, 0.1, 100.0));
        gpu.picture.bind();
        gpu.cube.draw();
        draw_text(size, Vertex { x: -0.9, y: 0.8 }, 0.08, [1.0; 3], "Bricks");
    }
}

fn main() -> std::process::ExitCode {
    common::run_with_gl::<Demo>()
}
