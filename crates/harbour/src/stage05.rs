//! The harbour after chapter 5: a fleet from one boat.

use cgmath::{Vector2, vec2};
use common::prelude::*;

use crate::flat::*;
use crate::palette::*;
use crate::stopwatch::Stopwatch;
use crate::viewport::draw_in_wide_viewport;

// doc-region-begin fleet
/// Where each boat starts, its speed, and the colour of its front sail.
const FLEET: [(Vector2<f64>, f64, Color); 5] = [
    (vec2(12.0, -24.0), 1.5, BLUE),
    (vec2(-62.0, -29.0), 2.0, ROSE),
    (vec2(60.0, -38.0), 3.0, RED),
    (vec2(-9.0, -40.0), 3.5, GOLD),
    (vec2(-40.0, -44.0), 4.0, TEAL),
];
// doc-region-end fleet

/// Where each cloud starts.
pub const CLOUDS: [Vector2<f64>; 4] =
    [vec2(-28.0, 27.0), vec2(12.0, 4.0), vec2(74.0, 13.0), vec2(-72.0, 17.0)];

/// The state of the scene.
#[derive(Clone, Default)]
pub struct Demo {
    time: Stopwatch,
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, with a fleet";
    const KEYS: &[Binding<Self>] =
        &[press(Key::Space, Stopwatch::HELP, |demo| demo.time.toggle())];

    fn tick(&mut self) {
        self.time.tick();
    }

    fn is_moving(&self) -> bool {
        !self.time.stopped
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        let seconds = self.time.seconds;
        draw_in_wide_viewport(gl);
        for shapes in [SKY_BANDS, STARS, FULL_MOON] {
            draw_at(gl, shapes, vec2(0.0, 0.0));
        }
        for start in CLOUDS {
            draw_at(gl, ONE_CLOUD, drift(start, 0.6 * seconds));
        }
        for shapes in [SEA_BANDS, MOONLIGHT, RIPPLES, FAR_HILLS, HEADLAND, LIGHTHOUSE] {
            draw_at(gl, shapes, vec2(0.0, 0.0));
        }
        // doc-region-begin draw fleet
        for (start, speed, color) in FLEET {
            let position = drift(start, speed * seconds);
            draw_at(gl, WAKE, position);
            draw_at(gl, BOAT, position);
            draw_at(gl, &[shape(color, FRONT_SAIL)], position);
        }
        // doc-region-end draw fleet
    }
}

/// `distance` to the right of `start`. What leaves the paper comes back on the left.
pub fn drift(start: Vector2<f64>, distance: f64) -> Vector2<f64> {
    vec2((start.x + distance + 105.0) % 210.0 - 105.0, start.y)
}

// doc-region-begin draw at
fn draw_at(gl: &mut Frame, shapes: &[Cutout], position: Vector2<f64>) {
    for shape in shapes {
        gl.color(shape.color);
        gl.begin(Mode::TriangleFan);
        for &[x, y] in shape.corners {
            let paper = Vertex { x, y }.translate(position);
            gl.vertex(Vertex { x: paper.x / 80.0, y: paper.y / 50.0 });
        }
        gl.end();
    }
}
// doc-region-end draw at
