//! Lines, by OpenGL's diamond-exit rule.
//!
//! Each pixel holds a diamond that joins the middles of its sides, and a line covers
//! the pixels whose diamonds it leaves. So a line that is nearer level than upright
//! covers one pixel in each column, and the lines of a strip do not overlap.

use cgmath::vec2;
use spaces::Vertex;

use super::edge::Edge;
use super::footprint::Footprint;

impl Footprint {
    /// The pixels of the line from `a` to `b`, which must be [snapped](super::snap).
    #[inline(always)]
    pub fn line(a: Vertex, b: Vertex) -> Footprint {
        let run = vec2(b.x - a.x, b.y - a.y);
        let (start, end) = (perturb(a), perturb(b));
        let (bounds, to_left) = if run.x.abs() >= run.y.abs() {
            let [left, right] = between_diamonds([start, end], |end| end.x);
            let [bottom, top] = with_margin(a.y, b.y, run.x);
            ([left, right, bottom, top], vec2(0.0, 0.5_f64.copysign(run.x)))
        } else {
            let [bottom, top] = between_diamonds([start, end], |end| end.y);
            let [left, right] = with_margin(a.x, b.x, run.y);
            ([left, right, bottom, top], vec2(-0.5_f64.copysign(run.y), 0.0))
        };
        let side = |from: Vertex, to: Vertex, offset| Edge {
            from: from.translate(offset),
            to: to.translate(offset),
        };
        let across = Edge { from: a, to: a.translate(vec2(run.y, -run.x)) };
        Footprint {
            bounds,
            edges: [side(a, b, -to_left), side(b, a, to_left), Edge::NONE],
            edge_functions: [across, Edge::NONE],
            scale: 1.0 / across.function(b),
        }
    }
}

/// Settles every tie as the specification does, with a tiny step to the left and a
/// tinier one down.
#[inline(always)]
fn perturb(end: Vertex) -> Vertex {
    end.translate(vec2(-1.0 / 1024.0, -1.0 / 2048.0))
}

/// The stretch of an axis that holds the diamonds that the line leaves.
#[inline(always)]
fn between_diamonds(ends: [Vertex; 2], along: impl Fn(Vertex) -> f64) -> [f64; 2] {
    let forwards = along(ends[0]) < along(ends[1]);
    let stop = |end: Vertex| {
        let off_center = |n: f64| (n - n.floor() - 0.5).abs();
        match (off_center(end.x) + off_center(end.y) < 0.5, forwards) {
            // An end inside a diamond has yet to leave it.
            (true, true) => along(end).floor(),
            (true, false) => along(end).ceil(),
            (false, _) => along(end),
        }
    };
    let (first, last) = (stop(ends[0]), stop(ends[1]));
    if forwards {
        [first, last]
    } else {
        [last, first]
    }
}

/// From `a` to `b`, with room for the line's width and for its slope past each end.
#[inline(always)]
fn with_margin(a: f64, b: f64, run: f64) -> [f64; 2] {
    let margin = if a == b {
        0.5
    } else {
        0.5 + ((b - a) / run).abs()
    };
    [a.min(b) - margin, a.max(b) + margin]
}
