//! Chapter 22's clipper, for corners in clip space.

use cgmath::Vector4;

// doc-region-begin one plane
/// A corner in clip space: x, y, z and w.
pub type Corner = Vector4<f64>;

/// What is left of a polygon inside one plane.
fn clip_to(polygon: &[Corner], inside_by: impl Fn(Corner) -> f64) -> Vec<Corner> {
    let mut kept = Vec::new();
    for n in 0..polygon.len() {
        let (start, end) = (polygon[n], polygon[(n + 1) % polygon.len()]);
        let (by_start, by_end) = (inside_by(start), inside_by(end));
        let leaving = by_start > 0.0 && by_end < 0.0;
        let entering = by_start < 0.0 && by_end > 0.0;
        if leaving || entering {
            let t = by_start / (by_start - by_end);
            kept.push(start + (end - start) * t);
        }
        if by_end >= 0.0 {
            kept.push(end);
        }
    }
    kept
}
// doc-region-end one plane

// doc-region-begin six planes
/// What is left of a polygon inside the viewing volume.
pub fn clip_polygon(polygon: &[Corner]) -> Vec<Corner> {
    let polygon = clip_to(polygon, |p| p.w + p.z); // near
    let polygon = clip_to(&polygon, |p| p.w - p.z); // far
    let polygon = clip_to(&polygon, |p| p.w + p.x); // left
    let polygon = clip_to(&polygon, |p| p.w - p.x); // right
    let polygon = clip_to(&polygon, |p| p.w + p.y); // bottom
    clip_to(&polygon, |p| p.w - p.y) // top
}
// doc-region-end six planes
