//! Into the dock.

mod solution;
mod starter;

use std::f64::consts::{PI, TAU};

use crate::kit::*;

type Pose = (Vertex, f64);
type Work = fn(Pose, Pose, f64) -> Pose;

fn turning_by(turn: f64, from: Pose, to: Pose, t: f64) -> Pose {
    (from.0.translate((to.0 - from.0) * t), from.1 + turn * t)
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::pose_between)
.cases(["first angle", "last angle"], &[[5.6, 0.9], [0.0, 1.5], [-2.8, 2.6], [9.0, -9.0]],
 |work, [first, last], scene| {
    // Half a turn is as short one way as the other.
    scene.assume((last - first).cos() > -0.999);
    let usual = [("berth x", 70.0), ("berth y", 40.0)];
    let [x, y] = scene.inputs(usual, -80.0..=80.0, 1.0);
    let (from, to) = ((at(-70.0, -50.0), first), (at(x, y), last));
    for (t, color) in [(0.0, GREY), (0.2, PURPLE), (0.4, PURPLE), (0.6, PURPLE), (0.8, PURPLE), (1.0, YELLOW)] {
        let (place, angle) = work(from, to, t);
        let boat = placed(SHIP, angle, vec2(place.x, place.y));
        scene.shape(&format!("the boat at t = {t}"), color, boat);
    }
 })
.starter(starter::pose_between, "The boat is only ever at one end or the other.")
.mistake(|from, to, t| turning_by(to.1 - from.1, from, to, t),
 "The position is right, but the boat can spin the long way round. Bring the turn between -pi and pi before you take a fraction of it.")
.mistake(|from, to, t| turning_by((to.1 - from.1 + PI) % TAU - PI, from, to, t),
 "In Rust, % keeps the sign of a negative number, so large clockwise turns stay large. Try rem_euclid, or atan2.")
.alternative(|from, to, t| turning_by((to.1 - from.1 + PI).rem_euclid(TAU) - PI, from, to, t))
}
