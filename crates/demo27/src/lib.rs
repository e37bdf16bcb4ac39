//! Chapter 27: matrices on the GPU.
#![allow(unsafe_code)]

mod shape;

use std::f64::consts::{FRAC_PI_2, TAU};
use std::ffi::CStr;

use cgmath::{Deg, Matrix, Matrix4, Rad, Vector3, perspective, vec3};
use common::format::{list, short};
use common::opengl::prelude::*;
use shape::{CUBE, CUBE_INDICES, QUAD, QUAD_INDICES, Shape};

const BACKGROUND: [f32; 3] = [0.04, 0.08, 0.12];
const PURPLE: [f32; 3] = [0.6, 0.2, 1.0];
const YELLOW: [f32; 3] = [1.0, 0.8, 0.0];
const BLUE: [f32; 3] = [0.2, 0.6, 1.0];
const WHITE: [f32; 3] = [1.0, 1.0, 1.0];
const SMALL_CUBES: i32 = 16;

#[derive(Clone)]
struct Paddle {
    color: [f32; 3],
    position: Vector3<f64>,
    angle: f64,
}

#[derive(Clone)]
struct Camera {
    position: Vector3<f64>,
    yaw: f64,
    pitch: f64,
}

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    paddle1: Paddle,
    paddle2: Paddle,
    camera: Camera,
    spin: f64,
    orbit: f64,
    cubes: bool,
    cube_angle: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            paddle1: Paddle {
                color: PURPLE,
                position: vec3(-90.0, 0.0, 0.0),
                angle: 0.0,
            },
            paddle2: Paddle {
                color: YELLOW,
                position: vec3(90.0, 0.0, 0.0),
                angle: 0.0,
            },
            camera: Camera { position: vec3(0.0, 0.0, 400.0), yaw: 0.0, pitch: 0.0 },
            spin: 0.0,
            orbit: 0.0,
            cubes: false,
            cube_angle: 0.6,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Matrices on the GPU";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::W, "paddle 1 up", |demo| demo.paddle1.position.y += 2.0),
        hold(Key::S, "paddle 1 down", |demo| demo.paddle1.position.y -= 2.0),
        hold(Key::I, "paddle 2 up", |demo| demo.paddle2.position.y += 2.0),
        hold(Key::K, "paddle 2 down", |demo| demo.paddle2.position.y -= 2.0),
        hold(Key::D, "paddle 1 counter-clockwise", |demo| demo.paddle1.angle += 0.02),
        hold(Key::A, "paddle 1 clockwise", |demo| demo.paddle1.angle -= 0.02),
        hold(Key::L, "paddle 2 counter-clockwise", |demo| demo.paddle2.angle += 0.02),
        hold(Key::J, "paddle 2 clockwise", |demo| demo.paddle2.angle -= 0.02),
        hold(Key::Q, "spin the square", |demo| demo.spin += 0.02),
        hold(Key::E, "the square orbits paddle 1", |demo| demo.orbit += 0.02),
        hold(Key::Left, "look left", |demo| demo.camera.yaw += 0.015),
        hold(Key::Right, "look right", |demo| demo.camera.yaw -= 0.015),
        hold(Key::PageUp, "look up", |demo| demo.camera.tilt(0.015)),
        hold(Key::PageDown, "look down", |demo| demo.camera.tilt(-0.015)),
        hold(Key::Up, "walk forwards", |demo| demo.camera.walk(2.0)),
        hold(Key::Down, "walk backwards", |demo| demo.camera.walk(-2.0)),
        press(Key::C, "the cubes on or off", |demo| demo.cubes = !demo.cubes),
    ];

    fn tick(&mut self) {
        if self.cubes {
            self.cube_angle += 0.01;
        }
    }

    fn is_moving(&self) -> bool {
        self.cubes
    }

    fn status(&self) -> String {
        let Camera { position, yaw, pitch } = self.camera;
        let at = list(&[position.x, position.y, position.z].map(f64::round));
        format!("camera at {at}, yaw {}, pitch {}", short(yaw), short(pitch))
    }
}

impl Camera {
    fn tilt(&mut self, angle: f64) {
        self.pitch = (self.pitch + angle).clamp(-FRAC_PI_2, FRAC_PI_2);
    }

    fn walk(&mut self, distance: f64) {
        let forwards = vec3(-self.yaw.sin(), 0.0, -self.yaw.cos());
        self.position += forwards * distance;
    }
}

/// The two meshes, in OpenGL's memory.
pub struct Shapes {
    quad: Shape,
    cube: Shape,
}

impl DrawWithGl for Demo {
    type Gpu = Shapes;

    const SHADERS: [Source; 2] = [shader!("flat.vert"), shader!("flat.frag")];

    fn upload(&self) -> Result<Shapes, String> {
        Ok(Shapes {
            quad: Shape::upload(&QUAD, &QUAD_INDICES),
            cube: Shape::upload(&CUBE, &CUBE_INDICES),
        })
    }

    // doc-region-begin draw
    fn draw(&self, shapes: &Shapes, program: &Program, size: Size) {
        draw_in_square_viewport(size, BACKGROUND);
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::Enable(gl::DEPTH_TEST);
            gl::UseProgram(program.id);
        }
        set_matrix(program, c"projection", camera_to_clip());
        set_matrix(program, c"view", self.world_to_camera());

        let quad_to_paddle = Matrix4::from_nonuniform_scale(10.0, 30.0, 1.0);
        let quad_to_square = Matrix4::from_nonuniform_scale(5.0, 5.0, 1.0);
        let paddle1_to_world = paddle_to_world(&self.paddle1);
        let paddle2_to_world = paddle_to_world(&self.paddle2);
        let square_to_world = paddle1_to_world * self.square_to_paddle();

        for (quad_to_world, color) in [
            (paddle1_to_world * quad_to_paddle, self.paddle1.color),
            (square_to_world * quad_to_square, BLUE),
            (paddle2_to_world * quad_to_paddle, self.paddle2.color),
        ] {
            set_matrix(program, c"model", quad_to_world);
            set_color(program, c"tint", color);
            shapes.quad.draw();
        }
        if self.cubes {
            draw_cubes(&shapes.cube, program, self.cube_angle);
        }
    }
    // doc-region-end draw
}

// doc-region-begin cubes
fn draw_cubes(cube: &Shape, program: &Program, angle: f64) {
    let tumble =
        Matrix4::from_angle_x(Rad(0.7 * angle)) * Matrix4::from_angle_y(Rad(angle));
    set_color(program, c"tint", WHITE);
    set_matrix(program, c"model", tumble * Matrix4::from_scale(36.0));
    cube.draw();

    for n in 0..SMALL_CUBES {
        let orbit = angle / 2.0 + TAU * n as f64 / SMALL_CUBES as f64;
        let cube_to_world = Matrix4::from_angle_z(Rad(orbit))
            * Matrix4::from_translation(vec3(130.0, 0.0, 0.0))
            * tumble
            * Matrix4::from_scale(11.0);
        set_matrix(program, c"model", cube_to_world);
        cube.draw();
    }
}
// doc-region-end cubes

// doc-region-begin uniforms
fn set_matrix(program: &Program, name: &CStr, matrix: Matrix4<f64>) {
    let matrix: Matrix4<f32> = matrix.cast().expect("any f64 rounds to an f32");
    // SAFETY: `name` ends in a zero byte, and the matrix is 16 floats.
    unsafe {
        let location = gl::GetUniformLocation(program.id, name.as_ptr());
        gl::UniformMatrix4fv(location, 1, gl::FALSE, matrix.as_ptr());
    }
}

fn set_color(program: &Program, name: &CStr, [r, g, b]: [f32; 3]) {
    // SAFETY: `name` ends in a zero byte.
    unsafe {
        let location = gl::GetUniformLocation(program.id, name.as_ptr());
        gl::Uniform3f(location, r, g, b);
    }
}
// doc-region-end uniforms

impl Demo {
    fn square_to_paddle(&self) -> Matrix4<f64> {
        Matrix4::from_translation(vec3(0.0, 0.0, -10.0))
            * Matrix4::from_angle_z(Rad(self.orbit))
            * Matrix4::from_translation(vec3(20.0, 0.0, 0.0))
            * Matrix4::from_angle_z(Rad(self.spin))
    }

    fn world_to_camera(&self) -> Matrix4<f64> {
        Matrix4::from_angle_x(Rad(-self.camera.pitch))
            * Matrix4::from_angle_y(Rad(-self.camera.yaw))
            * Matrix4::from_translation(-self.camera.position)
    }
}

fn paddle_to_world(paddle: &Paddle) -> Matrix4<f64> {
    Matrix4::from_translation(paddle.position)
        * Matrix4::from_angle_z(Rad(paddle.angle))
}

fn camera_to_clip() -> Matrix4<f64> {
    perspective(Deg(45.0), 1.0, 1.0, 10_000.0)
}
