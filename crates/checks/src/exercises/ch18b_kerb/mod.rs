//! The kerb that vanished.

mod solution;
mod starter;

use crate::kit::*;

type Line = (Vertex3, Vertex3);
type Work = fn(Vertex3, Vertex3, f64) -> Option<Line>;

fn shoved(a: Vertex3, b: Vertex3, near: f64) -> Option<Line> {
    let shove = |it: Vertex3| at3(it.x, it.y, it.z.min(-near));
    (a.z.min(b.z) <= -near).then(|| (shove(a), shove(b)))
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::cut)
.cases(["walked", "near"], &[[9.0, 1.0], [0.0, 2.0], [4.0, 2.0], [25.0, 0.5], [70.0, 3.0]],
 |work, [walked, near], scene| {
    scene.look(Chain::default().perspective(Volume::field_of_view(1.2, 1.0, 0.1, 500.0)));
    let on_road = |x: f64, z: f64| at3(x, -2.0 - 0.01 * z, z + walked);
    let mut lines = vec![
        ("the left kerb", on_road(-3.0, -6.0), on_road(-2.0, -60.0)),
        ("the right kerb", on_road(4.0, -60.0), on_road(3.0, -6.0)),
    ];
    for z in [-6.0, -14.0, -22.0, -40.0, -60.0] {
        lines.push(("a stripe", on_road(-2.0, z), on_road(3.0, z)));
    }
    for (name, a, b) in lines {
        let part = work(a, b, near).map(|(a, b)| vec![a, b]);
        scene.line(YELLOW, part.clone().unwrap_or_default());
        scene.value(format!("{name}, from {} to {},", Value::from(a), Value::from(b)), part);
    }
 })
.vary(&["near"], 0.5..=3.0, 0.5)
.vary(&["walked"], 0.0..=70.0, 1.0)
.starter(starter::cut, "A kerb disappears as soon as one of its ends is too near.")
.mistake(shoved, "Moving only z makes a different line. Slide the end along the line, so that x and y change too.")
.mistake(|a, b, near| solution::cut(a, b, near).and(solution::cut(a, b, 0.0)),
 "That cuts the line alongside the eye, where d is 0 and we still can't divide. Cut it at z = -near.")
.alternative(|a, b, near| {
    let onto_plane = |end: Vertex3, other: Vertex3| {
        if end.z <= -near {
            return end;
        }
        other.translate((end - other) * ((near + other.z) / (other.z - end.z)))
    };
    (a.z.min(b.z) <= -near).then(|| (onto_plane(a, b), onto_plane(b, a)))
})
}
