//! Chapter 15b: standing on a hillside.
//! Check it with `cargo xtask exercise ch15b_hillside`.

use cgmath::InnerSpace;
use common::prelude::*;

/// The y at which a walker at `x` and `z` stands on the flat hillside through these
/// three corners. The hillside is never vertical.
pub fn height([a, b, c]: [Vertex3; 3], x: f64, z: f64) -> f64 {
    let n = (b - a).cross(c - a);
    let level = Vertex3 { x, y: a.y, z };
    a.y - n.dot(level - a) / n.y
}

fn main() {
    checks::ch15b_hillside::exercise().check(height);
}
