//! The harbour after chapter 10: a town, and a coast to pan along.

use cgmath::{Vector2, vec2};
use common::prelude::*;

use crate::flat::*;
use crate::palette::*;
use crate::plan::{HILL_HOUSES, House, LAMPS, QUAY, QUAY_HOUSES, TOWER, TREES};
use crate::stage05::drift;
use crate::stage07::{FLEET, draw_beams, draw_moon_and_sea, draw_still};
use crate::stopwatch::Stopwatch;
use crate::viewport::draw_in_wide_viewport;

/// Where the town's plan has its origin: on the water, at the foot of the quay.
pub const TOWN: Vector2<f64> = vec2(0.0, -12.0);

/// The state of the scene.
#[derive(Clone, Default)]
pub struct Demo {
    pub(crate) time: Stopwatch,
    camera_x: f64,
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, and the coast beside it";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "camera left", |demo| demo.pan(-1.0)),
        hold(Key::Right, "camera right", |demo| demo.pan(1.0)),
        press(Key::Space, Stopwatch::HELP, |demo| demo.time.toggle()),
    ];

    fn tick(&mut self) {
        self.time.tick();
    }

    fn is_moving(&self) -> bool {
        !self.time.stopped
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        self.draw_coast(gl);
        for (start, size, color) in FLEET {
            let position = self.sail(start, size);
            for shapes in [WAKE, BOAT, &[shape(color, FRONT_SAIL)]] {
                self.place(gl, shapes, vec2(size, size), position - TOWN);
            }
        }
    }
}

impl Demo {
    pub(crate) fn pan(&mut self, distance: f64) {
        self.camera_x = (self.camera_x + distance).clamp(-90.0, 90.0);
    }

    // doc-region-begin camera
    /// `share` is how much of the camera's movement this layer feels.
    pub(crate) fn world_to_ndc(&self, world: Traced, share: f64) -> Traced {
        world
            .translate(-vec2(self.camera_x * share, 0.0))
            .in_space("camera")
            .scale(vec2(1.0 / 80.0, 1.0 / 50.0))
            .in_space("NDC")
    }

    fn draw_layer(&self, gl: &mut Frame, shapes: &[Cutout], share: f64) {
        draw_shapes(gl, shapes, |corner| {
            self.world_to_ndc(corner.in_space("world"), share)
        });
    }
    // doc-region-end camera

    /// Where a boat has got to. It goes round again only when it is out of sight.
    pub(crate) fn sail(&self, start: Vector2<f64>, size: f64) -> Vector2<f64> {
        let half = drift(vec2(start.x / 2.0, start.y), 1.5 * size * self.time.seconds);
        vec2(2.0 * half.x, half.y)
    }

    /// Everything but the boats.
    pub(crate) fn draw_coast(&self, gl: &mut Frame) {
        let seconds = self.time.seconds;
        draw_in_wide_viewport(gl);
        draw_still(gl, &[SKY_BANDS, STARS]);
        draw_beams(gl, seconds, |world| self.world_to_ndc(world, 1.0));
        draw_moon_and_sea(gl, seconds);
        for x in [-160.0, 160.0] {
            self.place(gl, RIPPLES, vec2(1.0, 1.0), vec2(x, 0.0) - TOWN);
        }
        // doc-region-begin layers
        self.draw_layer(gl, FAR_HILLS, 0.3);
        for shapes in [RIPPLES, COAST, HEADLAND, LIGHTHOUSE] {
            self.draw_layer(gl, shapes, 1.0);
        }
        // doc-region-end layers
        for &([x, y, _], height) in TREES {
            self.place(gl, TREE, vec2(height, height), vec2(x, y));
        }
        self.place(gl, CLOCK_TOWER, vec2(1.0, 1.0), vec2(TOWER[0], TOWER[1]));
        for house in HILL_HOUSES {
            self.draw_house(gl, house, 0.2);
        }
        for house in QUAY_HOUSES {
            self.draw_house(gl, house, 0.0);
            self.draw_reflection(gl, house);
        }
        self.place(gl, QUAY_WALL, vec2(1.0, 1.0), vec2(0.0, 0.0));
        for x in LAMPS {
            self.place(gl, STREET_LAMP, vec2(1.0, 1.0), vec2(x, QUAY));
        }
    }

    /// `haze` sets it back, by mixing the sky into its paint.
    fn draw_house(&self, gl: &mut Frame, house: &House, haze: f32) {
        let (width, height, gable) = (house.width, house.height(), house.gable());
        let mut piece = |color, corners, size, x: f64, y: f64| {
            let position = vec2(house.at[0] + x, house.at[1] + y);
            self.place(gl, &[shape(mix(color, SKY[3], haze), corners)], size, position);
        };
        piece(shaded(house.roof), SQUARE, vec2(1.1, gable), 0.28 * width, height);
        piece(house.roof, TRIANGLE, vec2(width + 1.6, gable + 1.1), 0.0, height - 0.2);
        piece(house.wall, TRIANGLE, vec2(width, gable), 0.0, height - 0.3);
        piece(house.wall, SQUARE, vec2(width, height - 0.25), 0.0, 0.0);
        piece(
            shaded(house.wall),
            SQUARE,
            vec2(0.6, height - 0.2),
            0.3 - width / 2.0,
            0.0,
        );
        piece(INK, SQUARE, vec2(1.5, 2.8), house.door(), 0.0);
        for (x, y, is_lit) in house.windows() {
            piece(if is_lit { LAMP } else { SLATE }, SQUARE, vec2(1.2, 1.8), x, y);
        }
    }

    fn draw_reflection(&self, gl: &mut Frame, house: &House) {
        let streak = [shape(reflected(house.wall), DIAMOND)];
        for row in 0..2 * house.floors + 1 {
            let row = f64::from(row);
            let sway = (1.4 * self.time.seconds + 2.4 * row + house.at[0]).sin();
            let size = vec2(house.width * (1.1 - 0.1 * row), 1.3);
            self.place(
                gl,
                &streak,
                size,
                vec2(house.at[0] + 0.7 * sway, -2.4 - 1.6 * row),
            );
        }
    }

    /// Draws `shapes`, stretched by `size`, at a position in the town's plan.
    pub(crate) fn place(
        &self,
        gl: &mut Frame,
        shapes: &[Cutout],
        size: Vector2<f64>,
        position: Vector2<f64>,
    ) {
        draw_shapes(gl, shapes, |corner| {
            let own = corner.in_space("shape").scale(size);
            self.world_to_ndc(own.translate(position + TOWN).in_space("world"), 1.0)
        });
    }
}
