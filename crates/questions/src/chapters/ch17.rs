//! A camera that walks.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let moved = at3(40.0, 5.0, 10.0).translate(-vec3(10.0, 0.0, 20.0));
    Question::numbers(
        "A camera at $(10, 0, 20)$ has turned a quarter turn to the *right*, so its \
         yaw is $-\\pi/2$. Its pitch is 0. Where is the world's point $(40, 5, 10)$ \
         in camera space?",
        "x, y, z",
        of(moved.rotate_y(FRAC_PI_2)),
    )
    .slip(
        of(moved.rotate_y(-FRAC_PI_2)),
        "That turns by the yaw. The view turns by minus the yaw.",
    )
    .slip(of(moved), "The camera's turn must be undone as well.")
    .working(format!(
        "Subtract the camera's position: {}. Undo the yaw, with a quarter turn \
         about $y$: {}. The camera faces along $+x$, so the point is 30 ahead of it \
         and 10 to its left.",
        show(moved),
        show(moved.rotate_y(FRAC_PI_2))
    ))
}

fn second() -> Question {
    let (point, volume) =
        (at3(6.0, 1.0, -4.0), Volume::from([0.0, 8.0, -2.0, 2.0, 2.0, 12.0]));
    let ndc = point.ortho(volume);
    Question::numbers(
        "An orthographic box has left 0, right 8, bottom $-2$, top 2, near 2 and \
         far 12. Where in NDC does it take $(6, 1, -4)$?",
        "x, y, z",
        of(ndc),
    )
    .slip(
        [ndc.x, ndc.y, -ndc.z],
        "The near face goes to −1, and this point is close to it.",
    )
    .working(format!(
        "The box's centre is {}, and subtracting it gives {}. The factors are {}, \
         which gives {}.",
        show(at3(0.0, 0.0, 0.0).translate(volume.center())),
        show(point.translate(-volume.center())),
        show(at3(1.0, 1.0, 1.0).scale(volume.factors())),
        show(ndc)
    ))
}
