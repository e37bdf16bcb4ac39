//! No far plane.

mod solution;
mod starter;

use cgmath::Matrix4;

use crate::kit::*;

type Work = fn(f64, f64, f64) -> Matrix4<f64>;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::projection)
.cases(["field of view", "aspect", "near"], &[[1.0, 1.3, 1.0], [1.5, 1.0, 2.0], [0.6, 0.5, 5.0]],
 |work, [angle, aspect, near], scene| {
    let matrix = work(angle, aspect, near);
    let seen = |it: Vertex3| Traced::from(it).at().multiply(matrix);
    scene.look(Chain::default());
    for d in (1..40).map(|n| 4.0 + 6.0 * f64::from(n)) {
        let gate = rectangle(-5.0, 5.0, -3.0, 4.0).map(|it| seen(at3(it.x, it.y, -d)));
        scene.outline(YELLOW, gate);
    }
    for d in [near, 3.0 * near, 100.0, 1e9] {
        let point = at3(0.3 * d, -0.2 * d, -d);
        scene.value(format!("the NDC of {}", Value::from(point)), seen(point).divide());
    }
 })
.starter(starter::projection, "The avenue stops short, and its width pays no attention to `aspect`.")
.mistake(|angle, _, near| solution::projection(angle, 1.0, near),
 "The third row is right. The first must allow for the aspect ratio.")
.mistake(|angle, aspect, near| solution::projection(angle, 1.0 / aspect, near),
 "A wider picture has to fit more of the world between -1 and 1, so x is divided by the aspect ratio.")
.mistake(|angle, aspect, near| solution::projection(angle, aspect, near / 2.0),
 "The near plane comes out at z = 0, and should be at -1. What does 2 f n / (f - n) come to when f is huge?")
.alternative(|angle, aspect, near| cgmath::perspective(cgmath::Rad(angle), aspect, near, 1e15))
}
