//! Which pixels a triangle covers, found in the plainest way.

use common::prelude::*;
use pipeline::raster::{Edge, center, faces_away};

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
pub fn covered([a, b, c]: [Vertex; 3], size: Size, ties: Ties) -> Vec<(i32, i32)> {
    let (b, c) = if faces_away([a, b, c]) {
        (c, b)
    } else {
        (b, c)
    };
    let edges = [(a, b), (b, c), (c, a)].map(|(from, to)| Edge { from, to });

    let mut pixels = Vec::new();
    for y in 0..size.height {
        for x in 0..size.width {
            let inside = |edge: &Edge| {
                let value = edge.function(center(x, y));
                value > 0.0 || (value == 0.0 && wins_ties(edge, ties))
            };
            if edges.iter().all(inside) {
                pixels.push((x, y));
            }
        }
    }
    pixels
}
// doc-region-end covered

// doc-region-begin fill rule
fn wins_ties(Edge { from, to }: &Edge, ties: Ties) -> bool {
    let is_left_edge = to.y < from.y;
    let is_bottom_edge = to.y == from.y && to.x > from.x;
    match ties {
        Ties::FillRule => is_left_edge || is_bottom_edge,
        Ties::Inside => true,
        Ties::Outside => false,
    }
}
// doc-region-end fill rule
