//! Chapter 16: the function stack.

use cgmath::{Vector3, vec3};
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

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    paddle1: Paddle,
    paddle2: Paddle,
    camera: Vector3<f64>,
    spin: f64,
    orbit: f64,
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
            camera: vec3(0.0, 0.0, 0.0),
            spin: 0.0,
            orbit: 0.0,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "The function stack";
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
        hold(Key::Right, "camera right; objects go left", |demo| demo.camera.x += 2.0),
        hold(Key::Left, "camera left; objects go right", |demo| demo.camera.x -= 2.0),
        hold(Key::Up, "camera up; objects go down", |demo| demo.camera.y += 2.0),
        hold(Key::Down, "camera down; objects go up", |demo| demo.camera.y -= 2.0),
    ];
}

impl Draw for Demo {
    // doc-region-begin draw
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);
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
    // doc-region-end draw
}

// doc-region-begin draw quad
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
// doc-region-end draw quad

impl Demo {
    // doc-region-begin own edges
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
            .translate(self.camera)
            .in_space("world")
    }
    // doc-region-end own edges
}

// doc-region-begin other edges
fn paddle_to_world(paddle: &Paddle) -> Chain {
    Chain::from_space(paddle.space)
        .rotate_z(paddle.angle)
        .translate(paddle.position)
        .in_space("world")
}

fn camera_to_ndc() -> Chain {
    Chain::from_space("camera")
        .scale(vec3(0.01, 0.01, -0.01))
        .in_space("NDC")
}
// doc-region-end other edges
