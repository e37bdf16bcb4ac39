//! The harbour after chapter 25: water and glass.

use cgmath::{Matrix4, vec3};
use common::prelude::*;

use crate::scenery::{Tinted, clear_sky, glass_and_glow, skyline, water};
use crate::stage15b::{SUN, draw_faces, to_sun};
use crate::stopwatch::Stopwatch;
use crate::town::{self, Solid};
use crate::viewport::draw_in_wide_viewport;
use crate::walker::Walker;

/// The state of the scene.
#[derive(Clone, Default)]
pub struct Demo {
    time: Stopwatch,
    walker: Walker,
    is_drained: bool,
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, with water and glass";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Up, "walk forwards", |demo| demo.walker.walk(0.4)),
        hold(Key::Down, "walk backwards", |demo| demo.walker.walk(-0.4)),
        hold(Key::Left, "look left", |demo| demo.walker.yaw += 0.015),
        hold(Key::Right, "look right", |demo| demo.walker.yaw -= 0.015),
        press(Key::W, "the water on or off", |demo| demo.is_drained = !demo.is_drained),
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
        let (walker, seconds) = (&self.walker, self.time.seconds);
        let harbour = town::at(seconds);
        draw_in_wide_viewport(gl);
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);
        let mut stack = MatrixStack::new();
        stack.push("world", walker.matrix());

        // doc-region-begin draw
        draw_tinted(gl, &stack, &skyline(walker, seconds));
        self.draw_opaque(gl, &stack, &harbour, 1.0);

        stack.push("mirror", Matrix4::from_nonuniform_scale(1.0, -1.0, 1.0));
        self.draw_opaque(gl, &stack, &harbour, -1.0);
        stack.pop();

        gl.enable(Feature::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        gl.depth_mask(false);
        if !self.is_drained {
            draw_tinted(gl, &stack, &water(walker, seconds));
        }
        draw_tinted(gl, &stack, &glass_and_glow(&harbour, walker.position, seconds));
        gl.depth_mask(true);
        // doc-region-end draw
    }
}

impl Demo {
    /// `up` is -1 in the mirror, where the harbour is in effect seen from below the sea.
    fn draw_opaque(
        &self,
        gl: &mut Frame,
        stack: &MatrixStack,
        harbour: &Solid,
        up: f64,
    ) {
        let eye = self.walker.position;
        let to_eye = |corner| vec3(eye.x, up * eye.y, eye.z) - town::vector(corner);
        draw_faces(gl, &harbour.faces, to_sun(SUN), to_eye, |world| stack.apply(world));
        draw_tinted(gl, stack, &clear_sky(&self.walker));
    }
}

fn draw_tinted(gl: &mut Frame, stack: &MatrixStack, triangles: &[Tinted]) {
    gl.begin(Mode::Triangles);
    for &(corner, color) in triangles {
        gl.color(color);
        gl.vertex(stack.apply(corner));
    }
    gl.end();
}
