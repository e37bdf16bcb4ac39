//! A rasteriser with a depth buffer, for triangles that are in front of the camera.

use std::ops::Range;

use cgmath::Vector3;
use common::prelude::*;

use crate::room::Surface;

/// The largest depth that 16 bits can hold.
pub const FARTHEST: u16 = u16::MAX;

// doc-region-begin corner
/// A corner in window space.
#[derive(Clone, Copy)]
pub struct Corner {
    /// In pixels.
    pub at: Vertex,
    /// From 0 on the near plane to 1 on the far plane.
    pub depth: f64,
    /// The w that it had in clip space: how far ahead of the camera it is.
    pub w: f64,
    /// Three numbers to carry across the triangle, such as red, green and blue.
    pub values: Vector3<f64>,
}
// doc-region-end corner

/// Divides by w, and stretches NDC over a picture of this size.
pub fn to_window([x, y, z, w]: [f64; 4], values: Vector3<f64>, size: Size) -> Corner {
    let fraction = |n: f64| (n / w + 1.0) / 2.0;
    let snap = |n: f64| (n * 256.0).round() / 256.0;
    let x = snap(fraction(x) * f64::from(size.width));
    let y = snap(fraction(y) * f64::from(size.height));
    Corner { at: Vertex { x, y }, depth: fraction(z), w, values }
}

fn edge(from: Vertex, to: Vertex, p: Vertex) -> f64 {
    (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x)
}

// doc-region-begin weights
/// Each corner's share in the point `p`, or `None` if `p` is outside the triangle.
pub fn weights([a, b, c]: &[Corner; 3], p: Vertex) -> Option<[f64; 3]> {
    let whole = edge(a.at, b.at, c.at);
    let on_a = edge(b.at, c.at, p) / whole;
    let on_b = edge(c.at, a.at, p) / whole;
    let on_c = edge(a.at, b.at, p) / whole;
    if on_a >= 0.0 && on_b >= 0.0 && on_c >= 0.0 {
        Some([on_a, on_b, on_c])
    } else {
        None
    }
}
// doc-region-end weights

// doc-region-begin corrected
/// A point's weights in the scene, from its weights on the screen.
pub fn corrected([a, b, c]: &[Corner; 3], [on_a, on_b, on_c]: [f64; 3]) -> [f64; 3] {
    let (on_a, on_b, on_c) = (on_a / a.w, on_b / b.w, on_c / c.w);
    let sum = on_a + on_b + on_c;
    [on_a / sum, on_b / sum, on_c / sum]
}
// doc-region-end corrected

// doc-region-begin depth
/// The depth at a point with these weights on the screen, as 16 bits hold it.
pub fn depth([a, b, c]: &[Corner; 3], [on_a, on_b, on_c]: [f64; 3]) -> u16 {
    let depth = a.depth * on_a + b.depth * on_b + c.depth * on_c;
    (depth * f64::from(FARTHEST) + 0.5) as u16
}
// doc-region-end depth

/// What the framebuffer holds for one pixel.
#[derive(Clone, Copy)]
pub struct Pixel {
    /// Its colour.
    pub color: Color,
    /// Its depth, up to [`FARTHEST`].
    pub depth: u16,
}

/// A framebuffer of our own.
pub struct Canvas {
    size: Size,
    pixels: Vec<Pixel>,
}

impl Canvas {
    /// A canvas of one colour, at the farthest depth.
    pub fn new(size: Size, color: Color) -> Canvas {
        let count = size.width as usize * size.height as usize;
        Canvas { size, pixels: vec![Pixel { color, depth: FARTHEST }; count] }
    }

    /// The pixel in a column and a row, counted from the lower left.
    pub fn pixel(&mut self, column: i32, row: i32) -> &mut Pixel {
        &mut self.pixels[row as usize * self.size.width as usize + column as usize]
    }

    /// The columns and the rows of the canvas that a triangle's bounding box touches.
    fn bounding_box(&self, [a, b, c]: &[Corner; 3]) -> (Range<i32>, Range<i32>) {
        let range = |p: f64, q: f64, r: f64, end: i32| {
            (p.min(q).min(r) as i32).max(0)..(p.max(q).max(r).ceil() as i32).min(end)
        };
        (
            range(a.at.x, b.at.x, c.at.x, self.size.width),
            range(a.at.y, b.at.y, c.at.y, self.size.height),
        )
    }

    // doc-region-begin fill
    /// Draws one triangle, with or without the correction for perspective.
    pub fn fill(&mut self, corners: &[Corner; 3], surface: Surface, correct: bool) {
        let [a, b, c] = corners;
        let (columns, rows) = self.bounding_box(corners);
        for row in rows {
            for column in columns.clone() {
                let p = Vertex { x: f64::from(column) + 0.5, y: f64::from(row) + 0.5 };
                let Some(on_screen) = weights(corners, p) else {
                    continue;
                };

                let depth = depth(corners, on_screen);
                let pixel = self.pixel(column, row);
                if depth < pixel.depth {
                    let [on_a, on_b, on_c] = if correct {
                        corrected(corners, on_screen)
                    } else {
                        on_screen
                    };
                    let values = a.values * on_a + b.values * on_b + c.values * on_c;
                    *pixel = Pixel { color: surface.color(values), depth };
                }
            }
        }
    }
    // doc-region-end fill
}
