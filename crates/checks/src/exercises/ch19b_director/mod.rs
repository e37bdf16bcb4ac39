//! The director's camera.

mod solution;
mod starter;

use cgmath::{EuclideanSpace, InnerSpace, Matrix4, Point3};

use crate::kit::*;

type Work = fn(Vector3<f64>, Vector3<f64>, Vector3<f64>) -> Matrix4<f64>;

/// The solution, with its right and up multiplied by `factor`.
fn resized(
    factor: f64,
    eye: Vector3<f64>,
    target: Vector3<f64>,
    up: Vector3<f64>,
) -> Matrix4<f64> {
    Matrix4::from_nonuniform_scale(factor, factor, 1.0)
        * solution::view(eye, target, up)
}

fn shrinkage(eye: Vector3<f64>, target: Vector3<f64>, up: Vector3<f64>) -> f64 {
    up.cross((eye - target).normalize()).magnitude()
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::view)
.cases(["eye x", "eye y", "eye z"], &[[50.0, 60.0, 170.0], [0.0, 10.0, 150.0], [-120.0, 140.0, -60.0]],
 |work, [x, y, z], scene| {
    let (eye, target) = (vec3(x, y, z), vec3(10.0, 20.0, -15.0));
    let up = vec3(scene.input("lean of up", 0.0, -0.5..=0.5, 0.1), 1.0, 0.0);
    scene.assume(shrinkage(eye, target, up) > 0.1);
    let matrix = work(eye, target, up);
    let frustum = Volume::field_of_view(1.0, 1.0, 1.0, 1000.0);
    scene.look(Chain::default().perspective(frustum));
    let seen = |it: Vertex3| Traced::from(it).at().multiply(matrix);
    scene.draw(Mode::Lines, GREY, cage([-70.0, 70.0, -2.0, 0.0, -70.0, 70.0]).map(seen));
    scene.draw(Mode::Lines, YELLOW, cage([-10.0, 30.0, 0.0, 40.0, -35.0, 5.0]).map(seen));
    for (name, n) in [("first", 0), ("second", 1), ("third", 2), ("last", 3)] {
        scene.value(format!("the {name} row"), [0, 1, 2, 3].map(|column| matrix[column][n]));
    }
 })
.starter(starter::view, "The scene is upside down, too small, and off to one side.")
.mistake(|eye, target, up| resized(-1.0, eye, target, up),
 "Only one fault is left: the picture is upside down. Which comes first in the cross product that gives the camera's right?")
.mistake(|eye, target, up| resized(shrinkage(eye, target, up), eye, target, up),
 "The picture shrinks as the camera looks down. The cross product of two unit vectors has length 1 only if they are at right angles.")
.mistake(|eye, target, up| Matrix4 { w: (-eye).extend(1.0), ..solution::view(eye, target, up) },
 "The axes are right. But the last column is not minus the eye: it is the world's origin, as the camera sees it.")
.alternative(|eye, target, up| Matrix4::look_at_rh(Point3::from_vec(eye), Point3::from_vec(target), up))
}
