// doc-region-begin scene
//! What is drawn: a wooden box, and the floor under it.

use cgmath::{Deg, Matrix3, Matrix4, Rad, perspective, point3, vec3};
use image::{Rgba, RgbaImage};

use crate::gpu::{Mesh, Program, Texture};

pub struct Scene {
    cube: Mesh,
    lit: Program,
    misty: Program,
    wood: Texture,
    tiles: Texture,
}

impl Scene {
    pub fn upload() -> Result<Scene, Box<dyn std::error::Error>> {
        let wood = image::load_from_memory(include_bytes!("wood.png"))?.into_rgba8();
        let tiles = RgbaImage::from_fn(128, 128, |x, y| match (x < 64) == (y < 64) {
            true => Rgba([235, 225, 200, 255]),
            false => Rgba([40, 120, 140, 255]),
        });
        let vertex_shader = include_str!("shape.vert");
        Ok(Scene {
            cube: cube(),
            lit: Program::new(vertex_shader, include_str!("lit.frag"))?,
            misty: Program::new(vertex_shader, include_str!("misty.frag"))?,
            wood: Texture::new(&wood),
            tiles: Texture::new(&tiles),
        })
    }

    pub fn draw(&self, width: i32, height: i32, seconds: f32, yaw: f32) {
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::Viewport(0, 0, width, height);
            gl::ClearColor(0.04, 0.08, 0.12, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            gl::Enable(gl::DEPTH_TEST);
        }
        let eye = point3(7.0 * yaw.sin(), 2.5, 7.0 * yaw.cos());
        let view = Matrix4::look_at_rh(eye, point3(0.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0));
        let aspect = width as f32 / height as f32;
        let world_to_clip = perspective(Deg(45.0), aspect, 0.1, 100.0) * view;
        self.wood.bind(0);
        self.tiles.bind(1);

        self.lit.bind();
        self.lit.set_matrix(c"world_to_clip", world_to_clip);
        self.lit
            .set_matrix(c"model_to_world", Matrix4::from_angle_y(Rad(seconds)));
        self.lit.set_int(c"picture", 0);
        self.cube.draw();

        // The floor is the same cube, made wide and flat.
        let floor_to_world = Matrix4::from_translation(vec3(0.0, -1.1, 0.0))
            * Matrix4::from_nonuniform_scale(20.0, 0.1, 20.0);
        self.misty.bind();
        self.misty.set_matrix(c"world_to_clip", world_to_clip);
        self.misty.set_matrix(c"model_to_world", floor_to_world);
        self.misty.set_int(c"picture", 1);
        self.cube.draw();
    }
}

/// From -1 to 1 each way. Each face is the front one, turned into place.
fn cube() -> Mesh {
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for (yaw, pitch) in [(0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90)] {
        let turn = Matrix3::from_angle_y(Deg(yaw as f32))
            * Matrix3::from_angle_x(Deg(pitch as f32));
        for index in [0, 1, 2, 0, 2, 3] {
            indices.push(vertices.len() as u32 + index);
        }
        for (u, v) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)] {
            let p = turn * vec3(2.0 * u - 1.0, 2.0 * v - 1.0, 1.0);
            let n = turn * vec3(0.0, 0.0, 1.0);
            vertices.push([p.x, p.y, p.z, n.x, n.y, n.z, u, v]);
        }
    }
    Mesh::new(&vertices, &indices)
}
// doc-region-end scene
