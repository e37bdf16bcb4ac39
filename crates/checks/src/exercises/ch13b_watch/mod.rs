//! The night watch.

mod solution;
mod starter;

use cgmath::InnerSpace;

use crate::kit::*;

type Work = fn(Vertex, Vector2<f64>, Vertex) -> f64;

/// How far to each side the torch shines.
const SPREAD: f64 = 0.5;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::off_center)
.cases(["facing x", "facing y"], &[[2.0, 1.0], [0.0, 1.0], [-0.3, 0.4], [1.0, 5.0]],
 |work, [x, y], scene| {
    let usual = [("guard x", -20.0), ("guard y", -10.0)];
    let [left, low] = scene.inputs(usual, -30.0..=30.0, 1.0);
    let (guard, facing) = (at(left, low), vec2(x, y));
    scene.assume(facing.magnitude() > 0.1);
    let beam = [-SPREAD, 0.0, SPREAD].map(|angle| at(90.0, 0.0).rotate(y.atan2(x) + angle));
    scene.fill(FAINT, placed([at(0.0, 0.0), beam[0], beam[1], beam[2]], 0.0, vec2(left, low)));
    scene.dot(WHITE, guard);
    // Dead ahead and dead behind, rounding can take a cosine past 1.
    let in_line = [8.0, -8.0].map(|far| facing * far);
    for offset in ring(55.0, 18).map(|it| vec2(it.x, it.y)).chain(in_line) {
        let thief = guard.translate(offset);
        let angle = work(guard, facing, thief);
        scene.value(format!("the angle to a thief at {}", Value::from(thief)), angle);
        scene.dot(if angle < SPREAD { YELLOW } else { PURPLE }, thief);
    }
 })
.starter(starter::off_center, "The guard sees backwards, and how widely depends on the length of `facing`.")
.mistake(|guard, facing, thief| starter::off_center(thief, facing, guard),
 "The guard faces the right way now. A dot product is a cosine only after dividing by both lengths.")
.mistake(|guard, facing, thief| solution::off_center(thief, facing, guard),
 "This is the angle to the place opposite the thief. The way from A to B is B minus A.")
.alternative(|guard, facing, thief| facing.angle(thief - guard).0.abs())
}
