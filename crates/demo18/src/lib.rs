//! Chapter 18: perspective.

mod street;

use std::f64::consts::FRAC_PI_2;

use cgmath::{Vector3, vec3};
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
    in_street: bool,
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
            in_street: false,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Perspective";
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
        "scene",
        "paddles|street",
        "The street is drawn in lines, and divides by hand [default: paddles]",
        |demo, text| {
            demo.in_street = match text.trim() {
                "paddles" => false,
                "street" => true,
                _ => return Err(format!("{} is not paddles or street", quote(text))),
            };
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
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);
        if self.in_street {
            return street::draw(gl, self);
        }
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);

        let mut stack = FunctionStack::new();
        stack.push(camera_to_ndc());
        stack.push(self.camera_to_world().inverse());

        stack.push(paddle_to_world(&self.paddle1));
        draw_quad(gl, &stack, self.paddle1.color, PADDLE);
        stack.push(self.square_to_paddle());
        draw_quad(gl, &stack, BLUE, SQUARE);
        stack.pop();
        stack.pop();

        stack.push(paddle_to_world(&self.paddle2));
        draw_quad(gl, &stack, self.paddle2.color, PADDLE);
        stack.pop();
    }
}

fn draw_quad(
    gl: &mut Frame,
    stack: &FunctionStack,
    color: Color,
    corners: [Vertex3; 4],
) {
    gl.color(color);
    gl.begin(Mode::Quads);
    for corner in corners {
        gl.vertex(stack.apply(corner));
    }
    gl.end();
}

impl Demo {
    fn square_to_paddle(&self) -> Chain {
        Chain::from_space("square")
            .rotate_z(self.spin)
            .translate(vec3(20.0, 0.0, 0.0))
            .rotate_z(self.orbit)
            .translate(vec3(0.0, 0.0, -10.0))
            .in_space("paddle 1")
    }

    fn camera_to_world(&self) -> Chain {
        Chain::from_space("camera")
            .rotate_x(self.camera.pitch)
            .rotate_y(self.camera.yaw)
            .translate(self.camera.position)
            .in_space("world")
    }
}

fn paddle_to_world(paddle: &Paddle) -> Chain {
    Chain::from_space(paddle.space)
        .rotate_z(paddle.angle)
        .translate(paddle.position)
        .in_space("world")
}

// doc-region-begin camera to ndc
fn camera_to_ndc() -> Chain {
    let frustum = Volume::field_of_view(45_f64.to_radians(), 1.0, 1.0, 10_000.0);
    Chain::from_space("camera")
        .perspective(frustum)
        .in_space("NDC")
}
// doc-region-end camera to ndc
