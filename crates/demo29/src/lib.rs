//! Chapter 29: light.
#![allow(unsafe_code)]

mod sphere;

use cgmath::prelude::*;
use cgmath::{Deg, Matrix3, Matrix4, Rad, Vector3, perspective, vec3};
use common::opengl::prelude::*;

const BACKGROUND: [f32; 3] = [0.04, 0.08, 0.12];
/// Paddle 1's purple, as amounts of light.
const PURPLE: Vector3<f32> = vec3(0.32, 0.03, 1.0);

/// The ball, the lamp and the camera.
#[derive(Clone)]
pub struct Demo {
    ambient: bool,
    diffuse: bool,
    specular: bool,
    shininess: f32,
    height: f32,
    right_normals: bool,
    light_angle: f32,
    camera_angle: f32,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            ambient: true,
            diffuse: true,
            specular: true,
            shininess: 50.0,
            height: 1.0,
            right_normals: true,
            light_angle: -0.9,
            camera_angle: 0.0,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Light";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Num1, "ambient on or off", |demo| demo.ambient = !demo.ambient),
        press(Key::Num2, "diffuse on or off", |demo| demo.diffuse = !demo.diffuse),
        press(Key::Num3, "specular on or off", |demo| demo.specular = !demo.specular),
        hold(Key::A, "the light goes left", |demo| demo.light_angle -= 0.02),
        hold(Key::D, "the light goes right", |demo| demo.light_angle += 0.02),
        hold(Key::Left, "the camera goes left", |demo| demo.camera_angle -= 0.02),
        hold(Key::Right, "the camera goes right", |demo| demo.camera_angle += 0.02),
        hold(Key::W, "shinier", |demo| demo.polish(1.03)),
        hold(Key::S, "duller", |demo| demo.polish(1.0 / 1.03)),
        hold(Key::Up, "stretch the ball", |demo| demo.stretch(0.01)),
        hold(Key::Down, "squash the ball", |demo| demo.stretch(-0.01)),
        press(Key::N, "right or wrong normals", |demo| {
            demo.right_normals = !demo.right_normals;
        }),
    ];

    fn status(&self) -> String {
        let normals = if self.right_normals {
            ""
        } else {
            ", wrong normals"
        };
        format!("shininess {:.0}, height {:.2}{normals}", self.shininess, self.height)
    }
}

impl Demo {
    fn polish(&mut self, factor: f32) {
        self.shininess = (self.shininess * factor).clamp(1.0, 1000.0);
    }

    fn stretch(&mut self, amount: f32) {
        self.height = (self.height + amount).clamp(0.1, 1.2);
    }

    /// The camera stands 3.5 from the ball, a little above it.
    fn world_to_camera(&self) -> Matrix4<f32> {
        Matrix4::from_translation(vec3(0.0, 0.0, -3.5))
            * Matrix4::from_angle_x(Rad(0.4))
            * Matrix4::from_angle_y(Rad(-self.camera_angle))
    }
}

impl DrawWithGl for Demo {
    type Gpu = Mesh;

    const SHADERS: [Source; 2] = [shader!("lit.vert"), shader!("lit.frag")];

    fn upload(&self) -> Result<Mesh, String> {
        Ok(sphere::upload())
    }

    fn draw(&self, ball: &Mesh, program: &Program, size: Size) {
        draw_in_square_viewport(size, BACKGROUND);
        // SAFETY: this call takes no pointers.
        unsafe { gl::Enable(gl::DEPTH_TEST) };
        program.bind();
        program.set_matrix4(c"projection", perspective(Deg(45.0), 1.0, 0.1, 100.0));

        // doc-region-begin to camera
        let world_to_camera = self.world_to_camera();
        let model_to_world = Matrix4::from_nonuniform_scale(1.0, self.height, 1.0);
        let model_to_camera = world_to_camera * model_to_world;
        program.set_matrix4(c"model_to_camera", model_to_camera);

        let world = vec3(self.light_angle.sin(), 1.0, self.light_angle.cos());
        let camera = world_to_camera * world.normalize().extend(0.0);
        program.set_vec3(c"to_light", camera.truncate());
        // doc-region-end to camera

        let for_normals = match self.right_normals {
            true => normal_matrix(model_to_camera),
            false => without_translation(model_to_camera),
        };
        program.set_matrix3(c"normal_matrix", for_normals);

        program.set_vec3(c"color", PURPLE);
        program.set_float(c"ambient", if self.ambient { 0.08 } else { 0.0 });
        program.set_float(c"diffuse", if self.diffuse { 0.9 } else { 0.0 });
        program.set_float(c"specular", if self.specular { 0.6 } else { 0.0 });
        program.set_float(c"shininess", self.shininess);
        ball.draw();
    }
}

// doc-region-begin normal matrix
/// What `matrix` does to the normals of the surfaces that it transforms.
pub fn normal_matrix(matrix: Matrix4<f32>) -> Matrix3<f32> {
    let inverse = without_translation(matrix).invert();
    inverse.expect("no scale is zero").transpose()
}

fn without_translation(matrix: Matrix4<f32>) -> Matrix3<f32> {
    Matrix3::from_cols(matrix.x.truncate(), matrix.y.truncate(), matrix.z.truncate())
}
// doc-region-end normal matrix
