//! A rangefinder.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(f64, f64, f64) -> f64;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::how_far)
.cases(["near", "far"], &[[20.0, 180.0], [2.0, 6.0], [1.0, 100.0]],
 |work, [near, far], scene| {
    let frustum = Volume::field_of_view(1.0, 1.0, near, far);
    let post = |d: f64, bottom, top| {
        let x = 180.0 * d / far - 90.0;
        rectangle(x - 2.0, x + 2.0, bottom, top)
    };
    for sixth in 0..=6 {
        let d = near + (far - near) * f64::from(sixth) / 6.0;
        let clip = at3(0.0, 0.0, -d).perspective(frustum);
        let depth = (clip.z / clip.w + 1.0) / 2.0;
        let found = work(depth, near, far);
        scene.value(format!("the answer for a depth of {}", Value::from(depth)), found);
        scene.fill(GREY, post(d, 4.0, 50.0));
        scene.fill(YELLOW, post(found, -50.0, -4.0));
    }
 })
.vary(&["near"], 0.5..=20.0, 0.5)
.vary(&["far"], 25.0..=300.0, 1.0)
.starter(starter::how_far, "Both ends are right, and everything between them is too far away.")
.mistake(|depth, near, far| solution::how_far((depth + 1.0) / 2.0, near, far),
 "That treats the depth as NDC's z. The depth runs from 0 to 1, and z from -1 to 1.")
.mistake(|depth, near, far| 1.0 / solution::how_far(depth, near, far),
 "That is 1 / d. One step is left.")
.alternative(|depth, near, far| {
    2.0 * near * far / (far + near - (2.0 * depth - 1.0) * (far - near))
})
}
