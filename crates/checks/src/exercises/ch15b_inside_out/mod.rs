//! Inside out.

mod solution;
mod starter;

use cgmath::InnerSpace;
use common::solids::{normal, shade};

use crate::kit::*;

type Work = fn(Vertex3, Vertex3, Vertex3, Vertex3) -> [[Vertex3; 3]; 4];

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::tent)
.cases(["turn", "height"], &[[-0.4, 70.0], [1.5, 40.0], [3.5, 60.0]],
 |work, [turn, height], scene| {
    scene.look_down_on_floor();
    let [a, b, c] = [(-60.0, 30.0), (30.0, 60.0), (40.0, -55.0)].map(|(x, z)| at3(x, 0.0, z).rotate_y(turn));
    let tip = at3(0.0, height, 0.0);
    let triangles = work(a, b, c, tip);
    let faces = [("the side a, b", c), ("the side b, c", a), ("the side c, a", b), ("the floor", tip)];
    let (to_sun, to_reader) = (vec3(0.6, 0.64, 0.48), at3(0.0, 0.0, 1.0).rotate_x(-0.5).rotate_y(0.5));
    for (name, opposite) in faces {
        let face = triangles.into_iter().find(|it| !it.contains(&opposite));
        scene.value(format!("the normal of {name}"), face.map(normal));
        let Some(face) = face else { continue };
        let middle = face[0].translate((face[1] - face[0] + (face[2] - face[0])) / 3.0);
        // The picture has no depth test, so it draws only what faces us.
        let outwards = normal(face) * normal(face).dot(middle - opposite).signum();
        if outwards.dot(to_reader - at3(0.0, 0.0, 0.0)) > 0.0 {
            scene.fill(shade(YELLOW, normal(face), to_sun), face);
            scene.line(WHITE, [middle, middle.translate(normal(face) * 30.0)]);
        }
    }
 })
.starter(starter::tent, "Two of the normals point into the tent.")
.mistake(|a, b, c, tip| [[a, b, c], [a, b, tip], [b, c, tip], [c, a, tip]],
 "The three sides are right. The outside of the floor is underneath, so look at it from below.")
.mistake(|a, b, c, tip| [[a, c, b], [a, b, tip], [c, b, tip], [c, a, tip]],
 "The floor is right. One of the sides still runs clockwise.")
.alternative(|a, b, c, tip| [[tip, c, a], [tip, b, c], [tip, a, b], [c, b, a]])
}
