//! Sutherland and Hodgman's polygon clipper, with a list for each stage.

use common::plane::Rect;
use common::prelude::*;

// doc-region-begin one border
/// What is left of a polygon inside one border. `inside_by` says how far inside the
/// border a point is, and is negative for a point outside.
fn clip_to(polygon: &[Vertex], inside_by: impl Fn(Vertex) -> f64) -> Vec<Vertex> {
    let mut kept = Vec::new();
    for n in 0..polygon.len() {
        let (start, end) = (polygon[n], polygon[(n + 1) % polygon.len()]);
        let (by_start, by_end) = (inside_by(start), inside_by(end));
        let leaving = by_start > 0.0 && by_end < 0.0;
        let entering = by_start < 0.0 && by_end > 0.0;
        if leaving || entering {
            let t = by_start / (by_start - by_end);
            kept.push(Vertex {
                x: start.x + t * (end.x - start.x),
                y: start.y + t * (end.y - start.y),
            });
        }
        if by_end >= 0.0 {
            kept.push(end);
        }
    }
    kept
}
// doc-region-end one border

// doc-region-begin four borders
/// What is left of a polygon inside `window`.
pub fn clip_polygon(polygon: &[Vertex], window: Rect) -> Vec<Vertex> {
    let polygon = clip_to(polygon, |p| p.x - window.left);
    let polygon = clip_to(&polygon, |p| window.top - p.y);
    let polygon = clip_to(&polygon, |p| window.right - p.x);
    clip_to(&polygon, |p| p.y - window.bottom)
}
// doc-region-end four borders
