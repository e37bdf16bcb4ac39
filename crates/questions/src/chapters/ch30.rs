//! A model viewer.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let half = 30_f64.to_radians();
    let distance = 3.0 / half.sin();
    Question::numbers(
        "A model just fits in a sphere of radius 3. The picture is square, and the \
         field of view is 60 degrees. How near to the sphere's centre can the \
         camera come, and still see all of the sphere?",
        "distance",
        [distance],
    )
    .slip(
        [3.0 / half.tan()],
        "That fits a flat disc. The sphere bulges towards the camera, so the \
         frustum touches it sooner.",
    )
    .slip(
        [3.0 / (2.0 * half).sin()],
        "The triangle has only half of the field of view.",
    )
    .working(format!(
        "The frustum's side touches the sphere at right angles to a radius. In that \
         triangle the radius is opposite an angle of 30 degrees, and the distance \
         is the longest side: $3 / \\sin 30^\\circ = {}$.",
        short(distance)
    ))
}

fn second() -> Question {
    let (back, target) = (at3(0.0, 0.0, 5.0), vec3(1.0, 2.0, 3.0));
    let eye = back.rotate_y(FRAC_PI_2).translate(target);
    Question::numbers(
        "An orbit camera is placed by $T(0, 0, 5)$, then its pitch and yaw, then a \
         translation to its target, $(1, 2, 3)$. Its pitch is 0 and its yaw is a \
         quarter turn. Where is it in the world?",
        "x, y, z",
        of(eye),
    )
    .slip(
        of(back.rotate_y(-FRAC_PI_2).translate(target)),
        "About y, z turns towards x.",
    )
    .slip(
        of(back.translate(target)),
        "The yaw comes after the step back, so it carries the camera round.",
    )
    .working(format!(
        "Send the camera's own origin along the chain. It steps back to {}, orbits \
         to {}, and ends at {}. From there it looks along $-x$, straight at the \
         target.",
        show(back),
        show(back.rotate_y(FRAC_PI_2)),
        show(eye)
    ))
}
