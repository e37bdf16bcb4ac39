//! The harbour after chapter 17: an isometric town.

use std::f64::consts::FRAC_PI_4;

use cgmath::{Vector3, vec2, vec3};
use common::prelude::*;

use crate::flat::{FULL_MOON, ONE_CLOUD, SKY_BANDS, STARS, draw_shapes};
use crate::scenery::ripples_in_pool;
use crate::stage05::drift;
use crate::stage07::draw_still;
use crate::stage15b::draw_faces;
use crate::stopwatch::Stopwatch;
use crate::town;
use crate::viewport::{ASPECT, draw_in_wide_viewport};

/// Higher than before, since from above it is the roofs that we see.
const TO_SUN: Vector3<f64> = vec3(0.0, 0.66, 0.75);

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    time: Stopwatch,
    yaw: f64,
    /// How much of the world fits between the middle of the picture and its top.
    half_height: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            time: Stopwatch::default(),
            yaw: -FRAC_PI_4,
            half_height: 73.0,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, from above";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "go round to the left", |demo| demo.yaw -= 0.015),
        hold(Key::Right, "go round to the right", |demo| demo.yaw += 0.015),
        hold(Key::Up, "a smaller box", |demo| demo.resize(0.99)),
        hold(Key::Down, "a larger box", |demo| demo.resize(1.0 / 0.99)),
        press(Key::Space, Stopwatch::HELP, |demo| demo.time.toggle()),
    ];

    fn tick(&mut self) {
        self.time.tick();
    }

    fn is_moving(&self) -> bool {
        !self.time.stopped
    }
}

impl Demo {
    fn resize(&mut self, factor: f64) {
        self.half_height = (self.half_height * factor).clamp(20.0, 100.0);
    }

    // doc-region-begin camera
    fn camera_to_world(&self) -> Chain {
        Chain::from_space("camera")
            .translate(vec3(0.0, 0.0, 200.0))
            .rotate_x(-0.615)
            .rotate_y(self.yaw)
            .translate(town::CENTER + vec3(0.0, 4.0, 0.0))
            .in_space("world")
    }

    fn camera_to_ndc(&self) -> Chain {
        let (top, right) = (self.half_height, self.half_height * ASPECT);
        let seen = Volume {
            left: -right,
            right,
            bottom: -top,
            top,
            near: 1.0,
            far: 400.0,
        };
        Chain::from_space("camera").ortho(seen).in_space("NDC")
    }
    // doc-region-end camera
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        let seconds = self.time.seconds;
        draw_in_wide_viewport(gl);
        draw_sky(gl, seconds);
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);

        let mut stack = FunctionStack::new();
        stack.push(self.camera_to_ndc());
        stack.push(self.camera_to_world().inverse());
        let behind = Vertex3 { x: 0.0, y: 0.0, z: 1.0 }
            .rotate_x(-0.615)
            .rotate_y(self.yaw);
        for faces in
            [town::at(seconds).faces, ripples_in_pool(seconds), town::pool().faces]
        {
            let to_eye = |_| town::vector(behind);
            draw_faces(gl, &faces, TO_SUN, to_eye, |world| stack.apply(world));
        }
    }
}

/// From above there is no horizon, so the sky is stretched to the foot of the picture.
fn draw_sky(gl: &mut Frame, seconds: f64) {
    draw_shapes(gl, SKY_BANDS, |corner| {
        corner
            .in_space("sky")
            .translate(vec2(0.0, -22.0))
            .scale(vec2(1.0 / 80.0, 1.0 / 28.0))
    });
    draw_still(gl, &[STARS]);
    let clouds = [vec2(-52.0, 29.0), vec2(76.0, 32.0), vec2(-70.0, -42.0)];
    let clouds = clouds.map(|start| (ONE_CLOUD, drift(start, 0.6 * seconds)));
    for (shapes, position) in [(FULL_MOON, vec2(-96.0, 18.0))].into_iter().chain(clouds)
    {
        draw_shapes(gl, shapes, |corner| {
            corner
                .in_space("shape")
                .translate(position)
                .scale(vec2(1.0 / 80.0, 1.0 / 50.0))
        });
    }
}
