//! Chapter 13b: into the dock.
//! Check it with `cargo xtask exercise ch13b_dock`.

use common::prelude::*;

/// A boat's position and angle when it is the fraction `t` of the way from one pose to
/// another. It moves and turns at a steady rate, and turns the short way round.
pub fn pose_between(from: (Vertex, f64), to: (Vertex, f64), t: f64) -> (Vertex, f64) {
    let (start, start_angle) = from;
    let (end, end_angle) = to;
    let turn = end_angle - start_angle;
    let short_turn = turn.sin().atan2(turn.cos());
    (start.translate((end - start) * t), start_angle + short_turn * t)
}

fn main() {
    checks::ch13b_dock::exercise().check(pose_between);
}
