//! Chapter 19: matrices.

use std::f64::consts::FRAC_PI_2;

use cgmath::{Deg, Matrix4, Rad, Vector3, perspective, vec3};
use common::format::{list, short};
use common::parse::quote;
use common::prelude::*;

const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
const PURPLE: Color = Color::rgb(0.6, 0.2, 1.0);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);
const BLUE: Color = Color::rgb(0.2, 0.6, 1.0);

/// Measured from the paddle's centre, counter-clockwise from the lower left.
const PADDLE: [Vertex3; 4] = [
    Vertex3 { x: -10.0, y: -30.0, z: 0.0 },
    Vertex3 { x: 10.0, y: -30.0, z: 0.0 },
    Vertex3 { x: 10.0, y: 30.0, z: 0.0 },
    Vertex3 { x: -10.0, y: 30.0, z: 0.0 },
];

/// Measured from the square's centre.
const SQUARE: [Vertex3; 4] = [
    Vertex3 { x: -5.0, y: -5.0, z: 0.0 },
    Vertex3 { x: 5.0, y: -5.0, z: 0.0 },
    Vertex3 { x: 5.0, y: 5.0, z: 0.0 },
    Vertex3 { x: -5.0, y: 5.0, z: 0.0 },
];

#[derive(Clone)]
struct Paddle {
    space: &'static str,
    color: Color,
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
    echoes: u32,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            paddle1: Paddle {
                space: "paddle 1",
                color: PURPLE,
                position: vec3(-90.0, 0.0, 0.0),
                angle: 0.0,
            },
            paddle2: Paddle {
                space: "paddle 2",
                color: YELLOW,
                position: vec3(90.0, 0.0, 0.0),
                angle: 0.0,
            },
            camera: Camera { position: vec3(0.0, 0.0, 400.0), yaw: 0.0, pitch: 0.0 },
            spin: 0.0,
            orbit: 0.0,
            echoes: 0,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Matrices";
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
    ];
    const SETTINGS: &[Setting<Self>] = &[Setting::new(
        "echoes",
        "count",
        "How many copies trail behind paddle 1, up to 1000 [default: 0]",
        |demo, text| {
            let count = text.trim().parse().ok().filter(|&count| count <= 1000);
            let refusal = || format!("{} is not a count from 0 to 1000", quote(text));
            demo.echoes = count.ok_or_else(refusal)?;
            Ok(())
        },
    )];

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

impl Draw for Demo {
    // doc-region-begin draw
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);

        let mut stack = MatrixStack::new();
        stack.push("camera", camera_to_ndc());
        stack.push("world", self.world_to_camera());

        stack.push(self.paddle1.space, paddle_to_world(&self.paddle1));
        draw_quad(gl, &stack, self.paddle1.color, PADDLE);
        stack.push("square", self.square_to_paddle());
        draw_quad(gl, &stack, BLUE, SQUARE);
        stack.pop();
        self.draw_echoes(gl, stack.top());
        stack.pop();

        stack.push(self.paddle2.space, paddle_to_world(&self.paddle2));
        draw_quad(gl, &stack, self.paddle2.color, PADDLE);
        stack.pop();
    }
    // doc-region-end draw
}

fn draw_quad(gl: &mut Frame, stack: &MatrixStack, color: Color, corners: [Vertex3; 4]) {
    gl.color(color);
    gl.begin(Mode::Quads);
    for corner in corners {
        gl.vertex(stack.apply(corner));
    }
    gl.end();
}

impl Demo {
    // doc-region-begin echoes
    fn draw_echoes(&self, gl: &mut Frame, paddle_to_ndc: Matrix4<f64>) {
        let step = Matrix4::from_translation(vec3(90.0, 0.0, -12.0))
            * Matrix4::from_angle_z(Rad(0.3 + self.spin / 10.0))
            * Matrix4::from_translation(vec3(-90.0, 0.0, 0.0));
        let mut to_ndc = paddle_to_ndc;
        for echo in 0..self.echoes {
            to_ndc = to_ndc * step;
            gl.color(rainbow(echo));
            gl.begin(Mode::Quads);
            for corner in PADDLE {
                gl.vertex(corner.in_space("echo").multiply(to_ndc));
            }
            gl.end();
        }
    }
    // doc-region-end echoes

    // doc-region-begin own edges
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
    // doc-region-end own edges
}

// doc-region-begin other edges
fn paddle_to_world(paddle: &Paddle) -> Matrix4<f64> {
    Matrix4::from_translation(paddle.position)
        * Matrix4::from_angle_z(Rad(paddle.angle))
}

fn camera_to_ndc() -> Matrix4<f64> {
    perspective(Deg(45.0), 1.0, 1.0, 10_000.0)
}
// doc-region-end other edges

fn rainbow(echo: u32) -> Color {
    let wave = |start: f32| 0.6 + 0.4 * (start + 0.09 * echo as f32).cos();
    Color::rgb(wave(4.0), wave(2.0), wave(0.0))
}
