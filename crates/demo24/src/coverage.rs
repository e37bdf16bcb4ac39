//! Which pixels a triangle covers, found in the plainest way.

use common::prelude::*;
use pipeline::raster::{Edge, faces_away};

/// What to do with a pixel whose centre is exactly on an edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ties {
    /// What OpenGL does: give it to one side only.
    FillRule,
    /// A mistake: it belongs to both sides.
    Inside,
    /// A mistake: it belongs to neither.
    Outside,
}

// doc-region-begin covered
/// The column and row of each pixel that a triangle covers.
pub fn covered(corners: [Vertex; 3], size: Size, ties: Ties) -> Vec<(i32, i32)> {
    let [a, mut b, mut c] = corners;
    if faces_away(corners) {
        (b, c) = (c, b); // Now they run counter-clockwise.
    }
    let mut pixels = Vec::new();
    for row in 0..size.height {
        for column in 0..size.width {
            let p = Vertex { x: f64::from(column) + 0.5, y: f64::from(row) + 0.5 };
            if inside(a, b, p, ties) && inside(b, c, p, ties) && inside(c, a, p, ties) {
                pixels.push((column, row));
            }
        }
    }
    pixels
}
// doc-region-end covered

// doc-region-begin fill rule
/// Whether `p` is on the triangle's side of the edge from `from` to `to`.
fn inside(from: Vertex, to: Vertex, p: Vertex, ties: Ties) -> bool {
    let side = Edge { from, to }.function(p);
    if side != 0.0 {
        return side > 0.0;
    }
    let is_left_edge = to.y < from.y;
    let is_bottom_edge = to.y == from.y && to.x > from.x;
    match ties {
        Ties::FillRule => is_left_edge || is_bottom_edge,
        Ties::Inside => true,
        Ties::Outside => false,
    }
}
// doc-region-end fill rule
