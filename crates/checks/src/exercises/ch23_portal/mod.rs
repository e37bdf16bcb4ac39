//! A window in the wall.

mod solution;
mod starter;

use pipeline::plane::Rect;

use crate::kit::*;

type Work = fn(Rect, Vertex3, f64, f64) -> Volume;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::frustum_through)
        .cases(
            ["eye x", "eye y", "eye z", "near"],
            &[
                [35.0, 25.0, 120.0, 10.0],
                [0.0, 0.0, 100.0, 1.0],
                [-70.0, 10.0, 80.0, 20.0],
                [10.0, -40.0, 200.0, 5.0],
            ],
            |work, [x, y, z, near], scene| {
                let [left, bottom] = scene.inputs(
                    [("left", -50.0), ("bottom", -50.0)],
                    -60.0..=10.0,
                    1.0,
                );
                let [right, top] =
                    scene.inputs([("right", 50.0), ("top", 50.0)], 20.0..=60.0, 1.0);
                let far = scene.input("far", 500.0, 300.0..=900.0, 50.0);
                let opening = Rect { left, right, bottom, top };
                let volume = work(opening, at3(x, y, z), near, far);
                scene.value("the frustum (l, r, b, t, n, f)", volume);
                // Beside `far`, a fault in these would be too small to count.
                let sides = [volume.left, volume.right, volume.bottom, volume.top];
                scene.value("the near face (l, r, b, t)", sides);
                let view = Chain::from_space("world").translate(vec3(-x, -y, -z));
                scene.look(view.perspective(volume).scale(vec2(0.96, 0.96)));
                scene.draw(
                    Mode::Lines,
                    GREY,
                    cage([-50.0, 50.0, -50.0, 50.0, -120.0, 0.0]),
                );
                scene.draw(
                    Mode::Lines,
                    YELLOW,
                    cage([-20.0, 10.0, -50.0, -20.0, -70.0, -40.0]),
                );
                scene.outline(WHITE, opening.corners());
            },
        )
        .starter(
            starter::frustum_through,
            "This frustum is the same wherever the eye is, so the opening does not \
             fill the picture.",
        )
        .alternative(|hole, eye, near, far| {
            let edge = |at: f64, eye_at: f64| near * (at - eye_at).atan2(eye.z).tan();
            let [left, right] = [hole.left, hole.right].map(|x| edge(x, eye.x));
            let [bottom, top] = [hole.bottom, hole.top].map(|y| edge(y, eye.y));
            Volume { left, right, bottom, top, near, far }
        })
        .mistake(
            |hole, eye, near, far| Volume {
                near,
                ..solution::frustum_through(hole, eye, eye.z, far)
            },
            "Those are the edges at the wall. A frustum's four sides are measured \
             at its near plane, where it is smaller.",
        )
        .mistake(
            |hole, eye, near, far| {
                solution::frustum_through(hole, at3(0.0, 0.0, eye.z), near, far)
            },
            "That is right for an eye in front of the middle. A frustum is in \
             camera space, so measure the edges from the eye.",
        )
        .mistake(
            |hole, eye, near, far| {
                solution::frustum_through(hole, at3(-eye.x, -eye.y, eye.z), near, far)
            },
            "The frustum leans the wrong way. From the world to camera space, the \
             eye's position is subtracted.",
        )
        .mistake(
            |hole, eye, near, far| {
                solution::frustum_through(hole, at3(eye.x, eye.y, -eye.z), near, far)
            },
            "Left and right have changed places, as have bottom and top. The wall's \
             distance is a positive number.",
        )
}
