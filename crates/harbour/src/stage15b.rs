//! The harbour after chapter 15b: solid, and shaded by the sun.

use cgmath::prelude::*;
use cgmath::{Vector3, vec3};
use common::prelude::*;

use crate::flat::{FAR_HILLS, RIPPLES, SKY_BANDS, STARS};
use crate::stage07::{draw_moon_and_sea, draw_still};
use crate::stopwatch::Stopwatch;
use crate::town::{self, Face, Finish};
use crate::viewport::draw_in_wide_viewport;

/// How far the harbour is tipped towards us.
const TILT: f64 = 0.3;

/// How far round from the z axis the sun starts.
pub const SUN: f64 = -0.2;

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    time: Stopwatch,
    turn: f64,
    sun: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo { time: Stopwatch::default(), turn: 0.3, sun: SUN }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, made solid";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::A, "the sun goes left", |demo| demo.sun -= 0.02),
        hold(Key::D, "the sun goes right", |demo| demo.sun += 0.02),
        hold(Key::Left, "turn it left", |demo| demo.turn -= 0.01),
        hold(Key::Right, "turn it right", |demo| demo.turn += 0.01),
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
        draw_still(gl, &[SKY_BANDS, STARS]);
        draw_moon_and_sea(gl, self.time.seconds);
        draw_still(gl, &[RIPPLES, FAR_HILLS]);

        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);
        let to_us = Vertex3 { x: 0.0, y: 0.0, z: 1.0 }
            .rotate_x(-TILT)
            .rotate_y(-self.turn);
        let faces = town::at(self.time.seconds).faces;
        draw_faces(
            gl,
            &faces,
            to_sun(self.sun),
            |_| town::vector(to_us),
            |world| {
                world
                    .rotate_y(self.turn)
                    .rotate_x(TILT)
                    .translate(vec3(13.0, -23.0, 0.0))
                    .scale(vec3(1.0 / 92.0, 1.0 / 57.5, -1.0 / 200.0))
            },
        );
    }
}

/// The unit vector towards a low sun.
pub fn to_sun(angle: f64) -> Vector3<f64> {
    vec3(angle.sin(), 0.4, angle.cos()).normalize()
}

/// Draws the faces that can be seen. `to_eye` gives the way from a corner to the viewer.
pub fn draw_faces<Ndc: Into<Traced>>(
    gl: &mut Frame,
    faces: &[Face],
    to_sun: Vector3<f64>,
    to_eye: impl Fn(Vertex3) -> Vector3<f64>,
    to_ndc: impl Fn(Vertex3) -> Ndc,
) {
    // doc-region-begin faces
    gl.begin(Mode::Quads);
    for face in faces {
        let normal = face.normal();
        if normal.dot(to_eye(face.corners[0])) > 0.0 && face.finish != Finish::Glass {
            gl.color(lit(face, normal.dot(to_sun)));
            for corner in face.corners {
                gl.vertex(to_ndc(corner));
            }
        }
    }
    gl.end();
    // doc-region-end faces
}

// doc-region-begin lit
const SKYLIGHT: Color = Color::rgb(0.5, 0.46, 0.68);
const SUNLIGHT: Color = Color::rgb(0.62, 0.54, 0.22);

/// `facing` is the dot product of the face's normal and the way to the sun.
pub fn lit(face: &Face, facing: f64) -> Color {
    if face.finish.glows() {
        return face.color;
    }
    let sun = facing.max(0.0) as f32;
    Color::rgb(
        face.color.r * (SKYLIGHT.r + sun * SUNLIGHT.r),
        face.color.g * (SKYLIGHT.g + sun * SUNLIGHT.g),
        face.color.b * (SKYLIGHT.b + sun * SUNLIGHT.b),
    )
}
// doc-region-end lit
