//! A program of your own. `cargo run` starts it, and chapter 4b explains it.

use common::prelude::*;

const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);

/// All that the program remembers.
#[derive(Clone)]
struct Demo {
    ball: Vertex,
    speed: f64,
}

/// How it starts, and what the r key goes back to.
impl Default for Demo {
    fn default() -> Demo {
        Demo { ball: Vertex { x: 0.0, y: 0.0 }, speed: 0.01 }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "My program";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::W, "up", |demo| demo.ball.y += 0.02),
        hold(Key::S, "down", |demo| demo.ball.y -= 0.02),
    ];
    const POINTER: &[(&str, &str)] = &[("click or drag", "move the ball")];

    /// Called sixty times a second.
    fn tick(&mut self) {
        self.ball.x += self.speed;
        if self.ball.x > 0.9 {
            self.speed = -0.01;
        } else if self.ball.x < -0.9 {
            self.speed = 0.01;
        }
    }

    /// Called for a click or a drag, with the mouse or a finger.
    fn pointer(&mut self, pointer: Pointer) {
        self.ball = pointer.ndc();
    }
}

impl Draw for Demo {
    /// Called for each picture. x and y run from -1.0 to 1.0.
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);

        gl.color(YELLOW);
        draw_circle(gl, self.ball, 0.1);

        gl.color(Color::WHITE);
        let text = format!("{:.1} seconds", seconds());
        draw_text(gl, Vertex { x: -0.9, y: 0.85 }, 0.064, &text);
    }
}

fn main() -> std::process::ExitCode {
    common::run::<Demo>()
}
