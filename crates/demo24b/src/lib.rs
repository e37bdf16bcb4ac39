//! Chapter 24b: across the triangle.

mod history;
pub mod raster;
pub mod room;

use cgmath::vec3;
use common::prelude::*;
use raster::{Canvas, Corner, to_window};
use room::Triangle;

const SKY: Color = Color::rgb(0.5, 0.72, 0.93);
const FAR: f64 = 1000.0;
const FIRST_NEAR: f64 = 0.5;
const FIRST_DISTANCE: f64 = 11.0;

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    /// How far round the room the camera has gone.
    orbit: f64,
    /// How far the camera is from the middle of the room.
    distance: f64,
    near: f64,
    correct: bool,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            orbit: 0.3,
            distance: FIRST_DISTANCE,
            near: FIRST_NEAR,
            correct: true,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Across the triangle";
    const KEYS: &[Binding<Self>] = &[
        press(Key::P, "perspective correction off or on", |demo| {
            demo.correct = !demo.correct
        }),
        hold(Key::Left, "go round to the left", |demo| demo.orbit -= 0.01),
        hold(Key::Right, "go round to the right", |demo| demo.orbit += 0.01),
        hold(Key::Up, "go nearer", |demo| demo.walk(1.0 / 1.01)),
        hold(Key::Down, "back away", |demo| demo.walk(1.01)),
        hold(Key::S, "near plane in", |demo| demo.move_near(1.0 / 1.03)),
        hold(Key::W, "near plane out", |demo| demo.move_near(1.03)),
    ];

    fn status(&self) -> String {
        let weights = if self.correct { "corrected" } else { "screen" };
        format!(
            "{weights} weights; distance {:.1}, near {:.2}",
            self.distance, self.near
        )
    }
}

impl Demo {
    /// Nothing here clips, so the limits keep the whole room beyond the near plane.
    fn walk(&mut self, factor: f64) {
        self.distance = (self.distance * factor).clamp(9.0, 40.0);
    }

    fn move_near(&mut self, factor: f64) {
        self.near = (self.near * factor).clamp(0.01, 2.0);
    }

    fn in_window(&self, triangle: &Triangle, size: Size) -> [Corner; 3] {
        let aspect = f64::from(size.width.max(1)) / f64::from(size.height.max(1));
        let frustum = Volume::field_of_view(0.85, aspect, self.near, FAR);
        triangle.corners.map(|(at, values)| {
            let in_clip_space = at
                .translate(vec3(0.0, -1.0, 0.0))
                .rotate_y(-self.orbit)
                .rotate_x(0.3)
                .translate(vec3(0.0, 0.0, -self.distance))
                .perspective(frustum);
            to_window(in_clip_space.into(), values, size)
        })
    }
}

impl DrawPixels for Demo {
    // doc-region-begin draw
    fn draw(&self, size: Size) -> Image {
        let mut canvas = Canvas::new(size, SKY);
        for triangle in room::triangles() {
            let corners = self.in_window(&triangle, size);
            canvas.fill(&corners, triangle.surface, self.correct);
        }
        Image::from_fn(size, |column, row| canvas.pixel(column, row).color)
    }
    // doc-region-end draw

    fn history(&self, size: Size, x: i32, y: i32) -> String {
        self.story(size, x, y)
    }
}
