//! Standing on a hillside.

mod solution;
mod starter;

use cgmath::InnerSpace;
use common::solids::normal;

use crate::kit::*;

type Work = fn([Vertex3; 3], f64, f64) -> f64;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::height)
.cases(["height of a", "height of b", "height of c"], &[[5.0, 20.0, 55.0], [0.0, 30.0, 0.0], [40.0, -10.0, 15.0]],
 |work, [a, b, c], scene| {
    scene.look_down_on_floor();
    let hillside = [at3(-70.0, a, 50.0), at3(65.0, b, 70.0), at3(-10.0, c, -70.0)];
    scene.fill(GREY, hillside);
    for (x, z) in [(-45.0, 40.0), (-15.0, 25.0), (30.0, 45.0), (10.0, 0.0), (-12.0, -35.0)] {
        let foot = at3(x, work(hillside, x, z), z);
        scene.value(format!("the height at x = {x}, z = {z}"), foot.y);
        scene.line(WHITE, [foot, foot.translate(vec3(0.0, 14.0, 0.0))]);
        scene.dot(YELLOW, foot);
    }
 })
.starter(starter::height, "The walkers are at the corners' heights, so they float or sink.")
.mistake(|corners, x, z| 2.0 * corners[0].y - solution::height(corners, x, z),
 "The hill slopes the wrong way. The terms change sign when they cross the equals sign.")
.mistake(|corners, x, z| corners[0].y - normal(corners).dot(at3(x, corners[0].y, z) - corners[0]),
 "The slope is too gentle. The unknown height is multiplied by the normal's y, so divide by that.")
.alternative(|corners, x, z| {
    let (n, c) = (normal(corners), corners[2]);
    (n.x * (c.x - x) + n.y * c.y + n.z * (c.z - z)) / n.y
})
}
