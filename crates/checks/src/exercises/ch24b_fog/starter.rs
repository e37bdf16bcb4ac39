//! Chapter 24b: fog from the depth buffer.
//! Check it with `cargo xtask exercise ch24b_fog`.

/// How far ahead of the camera a pixel's surface is. `depth` is what the depth buffer
/// holds for it: 0 on the `near` plane and 1 on the `far` one, with perspective.
pub fn distance(depth: f64, near: f64, far: f64) -> f64 {
    near + depth * (far - near)
}

fn main() {
    checks::ch24b_fog::exercise().check(distance);
}
