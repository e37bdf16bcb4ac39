//! The harbour after chapter 18: a quay to walk down.

use cgmath::vec2;
use common::prelude::*;

use crate::flat::{MOONLIGHT, SEA_BANDS, SKY_BANDS, draw_shapes};
use crate::scenery::{in_the_sky, ripples};
use crate::stage15b::{SUN, draw_faces, to_sun};
use crate::stopwatch::Stopwatch;
use crate::town;
use crate::viewport::draw_in_wide_viewport;
use crate::walker::Walker;

/// The state of the scene.
#[derive(Clone, Default)]
pub struct Demo {
    time: Stopwatch,
    walker: Walker,
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, on foot";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Up, "walk forwards", |demo| demo.walker.walk(0.4)),
        hold(Key::Down, "walk backwards", |demo| demo.walker.walk(-0.4)),
        hold(Key::Left, "look left", |demo| demo.walker.yaw += 0.015),
        hold(Key::Right, "look right", |demo| demo.walker.yaw -= 0.015),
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
        draw_in_wide_viewport(gl);
        self.draw_backdrop(gl);
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);

        let world_to_ndc = self.walker.world_to_ndc();
        let to_eye = |corner| self.walker.position - town::vector(corner);
        for faces in [town::at(self.time.seconds).faces, ripples(self.time.seconds)] {
            draw_faces(gl, &faces, to_sun(SUN), to_eye, |world| {
                world_to_ndc.apply(world)
            });
        }
    }
}

impl Demo {
    /// Walking brings the sky no nearer, so it stays flat, and only slides as we turn.
    fn draw_backdrop(&self, gl: &mut Frame) {
        let mut draw = |shapes, x: f64, stretch: f64, y: f64| {
            draw_shapes(gl, shapes, |corner| {
                corner
                    .in_space("sky")
                    .translate(vec2(x, y + 6.0))
                    .scale(vec2(1.0 / 80.0, stretch / 50.0))
                    .translate(vec2(0.0, -0.28))
            });
        };
        draw(SKY_BANDS, 0.0, 64.0 / 56.0, 0.0);
        draw(SEA_BANDS, 0.0, 36.0 / 44.0, 0.0);
        draw(MOONLIGHT, self.walker.sky_shift(33.0), 1.0, 0.0);
        for (shapes, position) in in_the_sky(&self.walker, self.time.seconds) {
            draw(shapes, position.x, 1.0, position.y);
        }
    }
}
