//! Chapter 29: light.
#![allow(unsafe_code)]

mod sphere;

use cgmath::prelude::*;
use cgmath::{Deg, Matrix3, Matrix4, Rad, Vector3, perspective, vec3};
use common::opengl::prelude::*;

const BACKGROUND: [f32; 3] = [0.04, 0.08, 0.12];
/// Paddle 1's purple, as amounts of light.
const PURPLE: Vector3<f32> = vec3(0.32, 0.03, 1.0);
const STONE: Vector3<f32> = vec3(0.4, 0.42, 0.45);
const SUNLIGHT: Vector3<f32> = vec3(1.0, 1.0, 1.0);
const LAMPLIGHT: Vector3<f32> = vec3(1.6, 1.2, 0.7);
const AMBIENT: f32 = 0.08;
const DIFFUSE: f32 = 0.9;
const SPECULAR: f32 = 0.6;

/// A position and then a normal, for each corner.
const FLOOR: [[f32; 6]; 4] = [
    [-40.0, 0.0, 40.0, 0.0, 1.0, 0.0],
    [40.0, 0.0, 40.0, 0.0, 1.0, 0.0],
    [40.0, 0.0, -40.0, 0.0, 1.0, 0.0],
    [-40.0, 0.0, -40.0, 0.0, 1.0, 0.0],
];

/// The ball, the lights and the camera.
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
    night: bool,
    lamp_distance: f32,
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
            night: false,
            lamp_distance: 1.9,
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
        press(Key::L, "the sun or a lamp", |demo| demo.night = !demo.night),
        hold(Key::I, "the lamp comes closer", |demo| demo.move_lamp(-0.02)),
        hold(Key::K, "the lamp goes away", |demo| demo.move_lamp(0.02)),
    ];

    fn status(&self) -> String {
        let normals = if self.right_normals {
            ""
        } else {
            ", wrong normals"
        };
        let lamp = if self.night {
            format!(", lamp at {:.2}", self.lamp_distance)
        } else {
            String::new()
        };
        let Demo { shininess, height, .. } = self;
        format!("shininess {shininess:.0}, height {height:.2}{normals}{lamp}")
    }
}

impl Demo {
    fn polish(&mut self, factor: f32) {
        self.shininess = (self.shininess * factor).clamp(1.0, 1000.0);
    }

    fn stretch(&mut self, amount: f32) {
        self.height = (self.height + amount).clamp(0.1, 1.2);
    }

    fn move_lamp(&mut self, amount: f32) {
        self.lamp_distance = (self.lamp_distance + amount).clamp(1.2, 6.0);
    }

    /// The camera is a little above the ball. At night it stands back, to see the lamp.
    fn world_to_camera(&self) -> Matrix4<f32> {
        let distance = if self.night { 6.5 } else { 3.5 };
        Matrix4::from_translation(vec3(0.0, 0.0, -distance))
            * Matrix4::from_angle_x(Rad(0.4))
            * Matrix4::from_angle_y(Rad(-self.camera_angle))
    }

    fn lamp_position(&self) -> Vector3<f32> {
        let (sin, cos) = self.light_angle.sin_cos();
        vec3(sin * self.lamp_distance, 0.3, cos * self.lamp_distance)
    }

    // doc-region-begin lights
    fn set_lights(&self, program: &Program) {
        let world_to_camera = self.world_to_camera();

        let to_sun = vec3(self.light_angle.sin(), 1.0, self.light_angle.cos());
        let to_sun = world_to_camera * to_sun.normalize().extend(0.0);
        program.set_vec3(c"to_sun", to_sun.truncate());

        let lamp = world_to_camera * self.lamp_position().extend(1.0);
        program.set_vec3(c"lamp", lamp.truncate());

        let off = vec3(0.0, 0.0, 0.0);
        program.set_vec3(c"sunlight", if self.night { off } else { SUNLIGHT });
        program.set_vec3(c"lamplight", if self.night { LAMPLIGHT } else { off });
    }
    // doc-region-end lights

    /// Says where the next mesh is to be drawn.
    fn place(&self, program: &Program, model_to_world: Matrix4<f32>) {
        let model_to_camera = self.world_to_camera() * model_to_world;
        let for_normals = match self.right_normals {
            true => normal_matrix(model_to_camera),
            false => without_translation(model_to_camera),
        };
        program.set_matrix4(c"model_to_camera", model_to_camera);
        program.set_matrix3(c"normal_matrix", for_normals);
    }
}

/// The two meshes, in OpenGL's memory.
pub struct Meshes {
    ball: Mesh,
    floor: Mesh,
}

impl DrawWithGl for Demo {
    type Gpu = Meshes;

    const SHADERS: [Source; 2] = [shader!("lit.vert"), shader!("lit.frag")];

    fn upload(&self) -> Result<Meshes, String> {
        let floor = Mesh::new(&FLOOR, &[3, 3], &[0, 1, 2, 0, 2, 3]);
        Ok(Meshes { ball: sphere::upload(), floor })
    }

    fn draw(&self, meshes: &Meshes, program: &Program, size: Size) {
        draw_in_square_viewport(size, BACKGROUND);
        // SAFETY: this call takes no pointers.
        unsafe { gl::Enable(gl::DEPTH_TEST) };
        program.bind();
        program.set_matrix4(c"projection", perspective(Deg(45.0), 1.0, 0.1, 100.0));
        self.set_lights(program);

        let ambient = if self.night { AMBIENT / 4.0 } else { AMBIENT };
        program.set_float(c"ambient", if self.ambient { ambient } else { 0.0 });
        program.set_float(c"diffuse", if self.diffuse { DIFFUSE } else { 0.0 });
        program.set_float(c"specular", if self.specular { SPECULAR } else { 0.0 });
        program.set_float(c"shininess", self.shininess);

        self.place(program, Matrix4::from_nonuniform_scale(1.0, self.height, 1.0));
        program.set_vec3(c"color", PURPLE);
        meshes.ball.draw();

        if self.night {
            self.place(
                program,
                Matrix4::from_translation(vec3(0.0, -self.height, 0.0)),
            );
            program.set_vec3(c"color", STONE);
            program.set_float(c"specular", 0.0);
            meshes.floor.draw();

            // The bulb is a small ball, which full ambient light makes glow.
            let to_lamp = Matrix4::from_translation(self.lamp_position());
            self.place(program, to_lamp * Matrix4::from_scale(0.08));
            program.set_vec3(c"color", LAMPLIGHT);
            program.set_float(c"ambient", 1.0);
            meshes.ball.draw();
        }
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
