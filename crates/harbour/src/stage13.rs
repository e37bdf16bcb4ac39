//! The harbour after chapter 13: a big wheel, a crane, and rocking boats with lamps.

use std::f64::consts::TAU;

use cgmath::{Vector2, vec2};
use common::prelude::*;

use crate::flat::*;
use crate::plan::{AXLE, CABINS, CRANE, JIB, WHEEL_RADIUS};
use crate::stage07::FLEET;
use crate::stage10::{self, TOWN};
use crate::stopwatch::Stopwatch;

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    coast: stage10::Demo,
    /// The angle of the crane's jib.
    lift: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo { coast: stage10::Demo::default(), lift: 0.75 }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, with a big wheel";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "camera left", |demo| demo.coast.pan(-1.0)),
        hold(Key::Right, "camera right", |demo| demo.coast.pan(1.0)),
        hold(Key::Up, "raise the crane", |demo| {
            demo.lift = (demo.lift + 0.01).min(1.15)
        }),
        hold(Key::Down, "lower it", |demo| demo.lift = (demo.lift - 0.01).max(0.0)),
        press(Key::Space, Stopwatch::HELP, |demo| demo.coast.time.toggle()),
    ];

    fn tick(&mut self) {
        self.coast.tick();
    }

    fn is_moving(&self) -> bool {
        self.coast.is_moving()
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        let seconds = self.coast.time.seconds;
        self.coast.draw_coast(gl);
        self.draw_wheel(gl, 0.15 * seconds);
        self.draw_crane(gl, 0.08 * (1.5 * seconds).sin());
        for (start, size, color) in FLEET {
            let rock = 0.08 * (1.6 * seconds + start.x).sin();
            self.draw_boat(gl, self.coast.sail(start, size), size, rock, color);
        }
    }
}

impl Demo {
    fn draw_wheel(&self, gl: &mut Frame, turn: f64) {
        let axle = Vector2::from(AXLE);
        let spoke_angle = |n: usize| turn + TAU * n as f64 / CABINS.len() as f64;
        let spoke_to_ndc = |spoke: Traced, angle: f64| {
            self.town_to_ndc(spoke.rotate(angle).translate(axle).in_space("town"))
        };
        for n in 0..CABINS.len() {
            draw_shapes(gl, SPOKE, |corner| {
                spoke_to_ndc(corner.in_space("spoke"), spoke_angle(n))
            });
        }
        self.coast.place(gl, WHEEL_LEGS, vec2(1.0, 1.0), axle);
        for (n, color) in CABINS.into_iter().enumerate() {
            let angle = spoke_angle(n);
            // doc-region-begin cabin
            let cabin_to_ndc = |corner: Vertex| {
                let town = corner
                    .in_space("cabin")
                    .rotate(-angle)
                    .translate(vec2(WHEEL_RADIUS, 0.0))
                    .in_space("spoke")
                    .rotate(angle)
                    .translate(axle)
                    .in_space("town");
                self.town_to_ndc(town)
            };
            draw_shapes(gl, &[shape(color, CABIN)], cabin_to_ndc);
            // doc-region-end cabin
            draw_shapes(gl, CABIN_WINDOWS, cabin_to_ndc);
        }
    }

    fn draw_crane(&self, gl: &mut Frame, swing: f64) {
        let pin = Vector2::from(CRANE);
        let jib_to_ndc = |jib: Traced| {
            self.town_to_ndc(jib.rotate(self.lift).translate(pin).in_space("town"))
        };
        draw_shapes(gl, CRATE, |corner| {
            let hanging = corner.in_space("crate").rotate(swing - self.lift);
            jib_to_ndc(hanging.translate(vec2(JIB, 0.0)).in_space("jib"))
        });
        draw_shapes(gl, CRANE_JIB, |corner| jib_to_ndc(corner.in_space("jib")));
        self.coast.place(gl, CRANE_TOWER, vec2(1.0, 1.0), pin);
    }

    fn draw_boat(
        &self,
        gl: &mut Frame,
        position: Vector2<f64>,
        size: f64,
        rock: f64,
        color: Color,
    ) {
        let boat_to_ndc = |boat: Traced| {
            let placed = boat
                .scale(vec2(size, size))
                .rotate(rock)
                .translate(position);
            self.coast.world_to_ndc(placed.in_space("world"), 1.0)
        };
        self.coast
            .place(gl, WAKE, vec2(size, size), position - TOWN);
        for shapes in [LANTERN_POLE, BOAT, &[shape(color, FRONT_SAIL)]] {
            draw_shapes(gl, shapes, |corner| boat_to_ndc(corner.in_space("boat")));
        }
        draw_shapes(gl, LANTERN, |corner| {
            let hanging = corner.in_space("lamp").rotate(-3.0 * rock);
            boat_to_ndc(hanging.translate(vec2(-13.0, 9.0)).in_space("boat"))
        });
    }

    fn town_to_ndc(&self, town: Traced) -> Traced {
        self.coast
            .world_to_ndc(town.translate(TOWN).in_space("world"), 1.0)
    }
}
