//! Chapter 13: orbiting the paddle.

use cgmath::{Vector2, vec2};
use common::prelude::*;

const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
const PURPLE: Color = Color::rgb(0.6, 0.2, 1.0);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);
const BLUE: Color = Color::rgb(0.2, 0.6, 1.0);

/// Measured from the paddle's centre, counter-clockwise from the lower left.
const PADDLE: [Vertex; 4] = [
    Vertex { x: -10.0, y: -30.0 },
    Vertex { x: 10.0, y: -30.0 },
    Vertex { x: 10.0, y: 30.0 },
    Vertex { x: -10.0, y: 30.0 },
];

/// Measured from the square's centre.
const SQUARE: [Vertex; 4] = [
    Vertex { x: -5.0, y: -5.0 },
    Vertex { x: 5.0, y: -5.0 },
    Vertex { x: 5.0, y: 5.0 },
    Vertex { x: -5.0, y: 5.0 },
];

#[derive(Clone)]
struct Paddle {
    space: &'static str,
    color: Color,
    position: Vector2<f64>,
    angle: f64,
}

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    paddle1: Paddle,
    paddle2: Paddle,
    camera: Vector2<f64>,
    spin: f64,
    orbit: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            paddle1: Paddle {
                space: "paddle 1",
                color: PURPLE,
                position: vec2(-90.0, 0.0),
                angle: 0.0,
            },
            paddle2: Paddle {
                space: "paddle 2",
                color: YELLOW,
                position: vec2(90.0, 0.0),
                angle: 0.0,
            },
            camera: vec2(0.0, 0.0),
            spin: 0.0,
            orbit: 0.0,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Orbiting the paddle";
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
        // doc-region-begin key
        hold(Key::E, "the square orbits paddle 1", |demo| demo.orbit += 0.02),
        // doc-region-end key
        hold(Key::Right, "camera right; objects go left", |demo| demo.camera.x += 2.0),
        hold(Key::Left, "camera left; objects go right", |demo| demo.camera.x -= 2.0),
        hold(Key::Up, "camera up; objects go down", |demo| demo.camera.y += 2.0),
        hold(Key::Down, "camera down; objects go up", |demo| demo.camera.y -= 2.0),
    ];
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);
        self.draw_paddle(gl, &self.paddle1);
        self.draw_square(gl);
        self.draw_paddle(gl, &self.paddle2);
    }
}

impl Demo {
    fn draw_paddle(&self, gl: &mut Frame, paddle: &Paddle) {
        gl.color(paddle.color);
        gl.begin(Mode::Quads);
        for corner in PADDLE {
            let world = corner
                .in_space(paddle.space)
                .rotate(paddle.angle)
                .translate(paddle.position)
                .in_space("world");
            gl.vertex(self.world_to_ndc(world));
        }
        gl.end();
    }

    // doc-region-begin draw square
    fn draw_square(&self, gl: &mut Frame) {
        gl.color(BLUE);
        gl.begin(Mode::Quads);
        for corner in SQUARE {
            let world = corner
                .in_space("square")
                .rotate(self.spin)
                .translate(vec2(20.0, 0.0))
                .rotate(self.orbit)
                .in_space("paddle 1")
                .rotate(self.paddle1.angle)
                .translate(self.paddle1.position)
                .in_space("world");
            gl.vertex(self.world_to_ndc(world));
        }
        gl.end();
    }
    // doc-region-end draw square

    fn world_to_ndc(&self, world: Traced) -> Traced {
        world
            .translate(-self.camera)
            .in_space("camera")
            .scale(vec2(0.01, 0.01))
            .in_space("NDC")
    }
}
