//! Which pixels stand for a line, found in the plainest way.

use common::prelude::*;

// doc-region-begin line
/// The column and row of each pixel of the line from `a` to `b`.
pub fn line(a: Vertex, b: Vertex) -> Vec<(i32, i32)> {
    let mut pixels = Vec::new();
    if (b.x - a.x).abs() >= (b.y - a.y).abs() {
        for column in centers_between(a.x, b.x) {
            let t = (f64::from(column) + 0.5 - a.x) / (b.x - a.x);
            let y = a.y + t * (b.y - a.y);
            pixels.push((column, y.floor() as i32));
        }
    } else {
        for row in centers_between(a.y, b.y) {
            let t = (f64::from(row) + 0.5 - a.y) / (b.y - a.y);
            let x = a.x + t * (b.x - a.x);
            pixels.push((x.floor() as i32, row));
        }
    }
    pixels
}

/// The columns, or rows, whose centres lie between two coordinates.
fn centers_between(from: f64, to: f64) -> std::ops::Range<i32> {
    let (low, high) = (from.min(to), from.max(to));
    (low - 0.5).ceil() as i32..(high - 0.5).ceil() as i32
}
// doc-region-end line
