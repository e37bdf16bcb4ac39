//! The lid of a chest.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex3, f64, f64) -> Traced;

const HINGE: Vector3<f64> = vec3(0.0, 30.0, -20.0);

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::lid_to_world)
        .cases(
            ["opening", "facing"],
            &[[1.1, 0.9], [0.0, 0.0], [0.6, 0.0], [2.0, 2.5]],
            |work, [opening, facing], scene| {
                scene.look_down_on_floor();
                let lid =
                    rectangle(-35.0, 35.0, 0.0, 40.0).map(|it| at3(it.x, 0.0, it.y));
                scene.shape("the lid", PURPLE, lid.map(|it| work(it, opening, facing)));
                let edges = cage([-35.0, 35.0, 0.0, 30.0, -20.0, 20.0])
                    .map(|it| it.rotate_y(facing));
                scene.draw(Mode::Lines, YELLOW, edges);
            },
        )
        .vary(&["facing"], -3.2..=3.2, 0.01)
        .starter(starter::lid_to_world, "The lid lies on the floor.")
        .alternative(|it, opening, facing| {
            let raised = at3(it.x, it.z * opening.sin(), it.z * opening.cos());
            raised.translate(HINGE).rotate_y(facing).into()
        })
        .mistake(
            |it, opening, facing| solution::lid_to_world(it, -opening, facing),
            "The lid swings down into the chest. A positive turn about x takes y \
             towards z, and so takes z towards -y.",
        )
        .mistake(
            |it, opening, facing| solution::lid_to_world(it, opening, -facing),
            "The lid faces the other way from the chest. `facing` is a plain turn \
             about y.",
        )
        .mistake(
            |it, opening, facing| {
                it.translate(HINGE)
                    .rotate_x(-opening)
                    .rotate_y(facing)
                    .into()
            },
            "The lid turns about a line on the floor. Open it while its hinge is \
             still the x axis.",
        )
        .mistake(
            |it, opening, facing| {
                it.rotate_x(-opening)
                    .rotate_y(facing)
                    .translate(HINGE)
                    .into()
            },
            "The hinge's position is measured on the chest, so it comes before the \
             chest's turn.",
        )
        .mistake(
            |it, opening, _| solution::lid_to_world(it, opening, 0.0),
            "The lid opens, but does not turn with the chest.",
        )
}
