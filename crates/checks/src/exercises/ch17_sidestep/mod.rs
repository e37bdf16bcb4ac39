//! A step to the side.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vector3<f64>, f64, f64, f64) -> Vector3<f64>;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::sidestep)
        .cases(
            ["yaw", "pitch", "distance"],
            &[[0.7, 0.0, 50.0], [0.0, 0.0, 50.0], [0.0, 1.0, -40.0], [2.5, -0.6, 60.0]],
            |work, [yaw, pitch, distance], scene| {
                // A map: the view from straight above, with -z at the top.
                let above =
                    Chain::from_space("world").rotate_x(std::f64::consts::FRAC_PI_2);
                scene.look(above.scale(vec3(0.011, 0.011, -0.001)));
                scene.floor();
                let camera = SHIP.map(|it| at3(it.y, 0.0, -it.x).rotate_y(yaw));
                let usual = [("x", -10.0), ("y", 20.0), ("z", 10.0)];
                let start = Vector3::from(scene.inputs(usual, -30.0..=30.0, 1.0));
                let end = work(start, yaw, pitch, distance);
                scene.outline(WHITE, camera.map(|it| it.translate(start)));
                scene.fill(YELLOW, camera.map(|it| it.translate(end)));
                scene.point("the camera", YELLOW, at3(end.x, end.y, end.z));
            },
        )
        .vary(&["yaw"], -3.2..=3.2, 0.01)
        .vary(&["pitch"], -1.5..=1.5, 0.01)
        .starter(
            starter::sidestep,
            "The step is sideways only while the camera faces along z.",
        )
        .mistake(
            |at, yaw, pitch, far| solution::sidestep(at, yaw, pitch, far * pitch.cos()),
            "The direction is right, but the step shrinks when the camera looks up \
             or down. Does nodding move your right ear?",
        )
        .mistake(
            |at, yaw, pitch, far| solution::sidestep(at, -yaw, pitch, far),
            "The step is the right length, but it swings the wrong way as the \
             camera turns. Looking left, along -x, which way is your right?",
        )
        .mistake(
            |at, yaw, pitch, far| solution::sidestep(at, yaw, pitch, -far),
            "That is a step to the left.",
        )
        .alternative(|position, yaw, pitch, far| {
            let end = at3(far, 0.0, 0.0)
                .rotate_x(pitch)
                .rotate_y(yaw)
                .translate(position);
            vec3(end.x, end.y, end.z)
        })
}
