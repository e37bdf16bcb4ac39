//! The harbour after chapter 7: a turning beam, and boats that shrink with distance.

use std::f64::consts::PI;

use cgmath::{Vector2, vec2};
use common::prelude::*;

use crate::flat::*;
use crate::palette::*;
use crate::stage05::{CLOUDS, drift};
use crate::stopwatch::Stopwatch;
use crate::viewport::draw_in_wide_viewport;

/// The middle of the lighthouse's lantern.
const LAMP_POSITION: Vector2<f64> = vec2(58.0, 23.5);

/// Where each boat starts, its size, and the colour of its front sail.
pub const FLEET: [(Vector2<f64>, f64, Color); 5] = [
    (vec2(44.0, -15.5), 0.26, BLUE),
    (vec2(10.0, -21.0), 0.4, ROSE),
    (vec2(-58.0, -32.0), 0.62, TEAL),
    (vec2(62.0, -39.0), 0.8, RED),
    (vec2(-14.0, -42.0), 1.05, GOLD),
];

/// The state of the scene.
#[derive(Clone, Default)]
pub struct Demo {
    time: Stopwatch,
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, with its light turning";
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
        draw_still(gl, &[SKY_BANDS, STARS]);
        draw_beams(gl, seconds, world_to_ndc);
        draw_moon_and_sea(gl, seconds);
        draw_still(gl, &[RIPPLES, FAR_HILLS, HEADLAND, LIGHTHOUSE]);
        for (start, size, color) in FLEET {
            let position = drift(start, 3.0 * size * seconds);
            for shapes in [WAKE, BOAT, &[shape(color, FRONT_SAIL)]] {
                draw_shapes(gl, shapes, |corner| {
                    let boat = corner.in_space("boat").scale(vec2(size, size));
                    world_to_ndc(boat.translate(position).in_space("world"))
                });
            }
        }
    }
}

// doc-region-begin beams
/// Two beams, back to back.
pub fn draw_beams(gl: &mut Frame, seconds: f64, to_ndc: impl Fn(Traced) -> Traced) {
    let angle = -0.3 - 0.35 * seconds;
    for half_turn in [0.0, PI] {
        draw_shapes(gl, BEAM, |corner| {
            let world = corner
                .in_space("beam")
                .rotate(angle + half_turn)
                .translate(LAMP_POSITION)
                .in_space("world");
            to_ndc(world)
        });
    }
}
// doc-region-end beams

/// The clouds drift, and each streak of moonlight sways by a sine of its own.
pub fn draw_moon_and_sea(gl: &mut Frame, seconds: f64) {
    let draw_at = |gl: &mut Frame, shapes: &[Cutout], position: Vector2<f64>| {
        draw_shapes(gl, shapes, |corner| {
            world_to_ndc(
                corner
                    .in_space("shape")
                    .translate(position)
                    .in_space("world"),
            )
        });
    };
    draw_still(gl, &[FULL_MOON]);
    for start in CLOUDS {
        draw_at(gl, ONE_CLOUD, drift(start, 0.6 * seconds));
    }
    draw_still(gl, &[SEA_BANDS]);
    for (row, streak) in MOONLIGHT.chunks(1).enumerate() {
        let sway = (1.4 * seconds + 2.4 * row as f64).sin();
        draw_at(gl, streak, vec2(sway * (0.4 + 0.1 * row as f64), 0.0));
    }
}

/// Draws things that are measured in the world already.
pub fn draw_still(gl: &mut Frame, drawings: &[&[Cutout]]) {
    for shapes in drawings {
        draw_shapes(gl, shapes, |corner| world_to_ndc(corner.in_space("world")));
    }
}

fn world_to_ndc(world: Traced) -> Traced {
    world.scale(vec2(1.0 / 80.0, 1.0 / 50.0)).in_space("NDC")
}
