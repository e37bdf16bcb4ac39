//! Look at that.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vector3<f64>, Vector3<f64>) -> (f64, f64);

fn changed((yaw, pitch): (f64, f64), by: [f64; 2]) -> (f64, f64) {
    (yaw * by[0], pitch * by[1])
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::look_at)
        .cases(
            ["eye x", "eye y", "eye z"],
            &[
                [90.0, 70.0, 80.0],
                [40.0, 10.0, 120.0],
                [-80.0, 50.0, -90.0],
                [120.0, -20.0, -30.0],
            ],
            |work, [x, y, z], scene| {
                let usual =
                    [("target x", 40.0), ("target y", 10.0), ("target z", -30.0)];
                let target = Vector3::from(scene.inputs(usual, -60.0..=60.0, 1.0));
                let eye = vec3(x, y, z);
                // Straight up or down, any yaw will do.
                scene.assume((target.x - x).hypot(target.z - z) > 5.0);
                let (yaw, pitch) = work(eye, target);
                let view = Chain::from_space("world")
                    .translate(-eye)
                    .rotate_y(-yaw)
                    .rotate_x(-pitch)
                    .in_space("camera");
                scene.look(
                    view.clone()
                        .ortho([-100.0, 100.0, -100.0, 100.0, -500.0, 500.0].into()),
                );
                scene.floor();
                scene.draw(
                    Mode::Lines,
                    YELLOW,
                    cage([-10.0, 10.0, -10.0, 10.0, -10.0, 10.0])
                        .map(|it| it.translate(target)),
                );
                scene
                    .value("the target", view.apply(at3(target.x, target.y, target.z)));
                scene
                    .value("whether the camera is the right way up", pitch.cos() > 0.0);
            },
        )
        .vary(&["eye x", "eye y", "eye z"], -120.0..=120.0, 1.0)
        .starter(
            starter::look_at,
            "The camera looks down -z, wherever the target is. In camera space, the \
             target's x and y must both be 0.",
        )
        .mistake(
            |eye, to| changed(solution::look_at(eye, to), [-1.0, 1.0]),
            "The camera turns the wrong way. A positive yaw looks to the left, \
             towards -x.",
        )
        .mistake(
            |eye, to| changed(solution::look_at(eye, to), [1.0, -1.0]),
            "The camera tilts the wrong way. A positive pitch looks up.",
        )
        .mistake(
            |eye, to| changed(solution::look_at(eye, to), [1.0, 0.0]),
            "The yaw is right. Now the pitch.",
        )
        .mistake(
            |eye, to| solution::look_at(to, eye),
            "The camera has its back to the target. The way to it is the target \
             minus the eye.",
        )
        .mistake(
            |eye, to| (solution::look_at(to, eye).0, solution::look_at(eye, to).1),
            "The yaw is half a turn out. At a yaw of 0 the camera looks along -z, \
             not +z.",
        )
        .mistake(
            |eye, to| {
                (solution::look_at(eye, to).0, (to.y - eye.y).atan2(eye.z - to.z))
            },
            "The yaw is right, but the pitch is measured against z alone. It needs \
             the whole distance along the floor.",
        )
        .mistake(
            |eye, to| {
                (
                    solution::look_at(eye, to).0.tan().atan(),
                    solution::look_at(eye, to).1,
                )
            },
            "Targets behind the camera come out half a turn wrong. atan cannot tell \
             a direction from its opposite; atan2 can.",
        )
        .alternative(|eye, to| {
            let way = cgmath::InnerSpace::normalize(to - eye);
            (way.x.atan2(way.z) + std::f64::consts::PI, way.y.asin())
        })
}
