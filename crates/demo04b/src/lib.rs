//! Chapter 4b: a program of your own.

use common::prelude::*;

// doc-region-begin state
const SKY: Color = Color::rgb(0.15, 0.4, 0.7);
const RED: Color = Color::rgb(1.0, 0.35, 0.3);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);
const RADIUS: f64 = 0.2;
/// How long a game lasts, in seconds.
const ROUND: f64 = 20.0;

/// The state of the game.
#[derive(Clone)]
pub struct Demo {
    balloons: [Vertex; 3],
    mouse: Vertex,
    score: i32,
    /// The time of the first pop.
    start: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            balloons: [
                Vertex { x: -0.6, y: 0.2 },
                Vertex { x: 0.0, y: -0.1 },
                Vertex { x: 0.6, y: 0.4 },
            ],
            mouse: Vertex { x: -1.0, y: -1.0 },
            score: 0,
            start: 0.0,
        }
    }
}
// doc-region-end state

// doc-region-begin is inside
fn is_inside(point: Vertex, center: Vertex) -> bool {
    let across = point.x - center.x;
    let up = point.y - center.y;
    across * across + up * up <= RADIUS * RADIUS
}
// doc-region-end is inside

// doc-region-begin next balloon
/// A new balloon, out of sight below the picture.
fn next_balloon(old: Vertex) -> Vertex {
    let mut x = old.x + 0.7;
    if x > 0.8 {
        x -= 1.6;
    }
    Vertex { x, y: -1.0 - RADIUS }
}
// doc-region-end next balloon

// doc-region-begin time left
impl Demo {
    fn time_left(&self) -> f64 {
        if self.score == 0 {
            return ROUND;
        }
        let elapsed = seconds() - self.start;
        (ROUND - elapsed).max(0.0)
    }
}
// doc-region-end time left

// doc-region-begin lesson
impl Lesson for Demo {
    const TITLE: &str = "A program of your own";
    const POINTER: &[(&str, &str)] = &[("click", "pop a balloon")];

    fn hover(&mut self, pointer: Hover) {
        self.mouse = pointer.ndc();
    }

    fn pointer(&mut self, pointer: Pointer) {
        if pointer.action != PointerAction::Down || self.time_left() == 0.0 {
            return;
        }
        if self.score == 0 {
            self.start = seconds();
        }
        for balloon in &mut self.balloons {
            if is_inside(pointer.ndc(), *balloon) {
                *balloon = next_balloon(*balloon);
                self.score += 1;
            }
        }
    }

    fn is_moving(&self) -> bool {
        self.score > 0 && self.time_left() > 0.0
    }

    fn tick(&mut self) {
        if !self.is_moving() {
            return;
        }
        for balloon in &mut self.balloons {
            balloon.y += 0.005 + 0.001 * self.score as f64;
            if balloon.y > 1.5 {
                *balloon = next_balloon(*balloon);
            }
        }
    }
}
// doc-region-end lesson

// doc-region-begin draw
impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, SKY);
        for balloon in self.balloons {
            let is_aimed_at = is_inside(self.mouse, balloon);
            gl.color(if is_aimed_at { YELLOW } else { RED });
            draw_balloon(gl, balloon);
        }

        gl.color(Color::WHITE);
        let time = self.time_left().ceil();
        let text = format!("Score {}  Time {time}", self.score);
        draw_centered(gl, 0.8, 0.096, &text);
        if self.score == 0 {
            draw_centered(gl, -0.8, 0.064, "Pop one to start");
        } else if self.time_left() == 0.0 {
            draw_centered(gl, -0.8, 0.064, "Time's up! Press r");
        }
    }
}

fn draw_centered(gl: &mut Frame, y: f64, height: f64, text: &str) {
    let x = -text_width(height, text) / 2.0;
    draw_text(gl, Vertex { x, y }, height, text);
}
// doc-region-end draw

// doc-region-begin draw balloon
fn draw_balloon(gl: &mut Frame, center: Vertex) {
    draw_circle(gl, center, RADIUS);

    let Vertex { x, y } = center;
    gl.begin(Mode::Triangles);
    // The pointed end.
    gl.vertex(Vertex { x: x - 0.16, y: y - 0.12 });
    gl.vertex(Vertex { x, y: y - 0.28 });
    gl.vertex(Vertex { x: x + 0.16, y: y - 0.12 });
    // The knot.
    gl.vertex(Vertex { x: x - 0.04, y: y - 0.32 });
    gl.vertex(Vertex { x: x + 0.04, y: y - 0.32 });
    gl.vertex(Vertex { x, y: y - 0.26 });
    gl.end();
}
// doc-region-end draw balloon
