//! Name tags that miss.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex3, f64) -> Option<Vertex>;

fn unguarded(point: Vertex3, angle: f64) -> Option<Vertex> {
    Some(at(point.x, point.y).scale(vec2(1.0, 1.0) / (-point.z * (angle / 2.0).tan())))
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::tag_position)
        .cases(
            ["field of view", "walked"],
            &[[0.9, 0.0], [1.3, 40.0], [0.8, 170.0], [1.0, 150.0]],
            |work, [angle, walked], scene| {
                scene.look(
                    Chain::default()
                        .perspective(Volume::field_of_view(angle, 1.0, 1.0, 1000.0)),
                );
                let things = [
                    at3(35.0, 20.0, -150.0),
                    at3(-50.0, 45.0, -260.0),
                    at3(20.0, -70.0, -330.0),
                ]
                .map(|it| it.translate(vec3(0.0, 0.0, walked)));
                for Vertex3 { x, y, z } in things {
                    scene.draw(
                        Mode::Lines,
                        PURPLE,
                        cage([
                            x - 12.0,
                            x + 12.0,
                            y - 12.0,
                            y + 12.0,
                            z - 12.0,
                            z + 12.0,
                        ]),
                    );
                }
                scene.space("NDC", 1.0);
                let at_the_camera = [-0.02, 0.02].map(|z| at3(0.01, 0.005, z));
                let finer = if scene.is_extra() {
                    &at_the_camera[..]
                } else {
                    &[]
                };
                for &thing in things.iter().chain(finer) {
                    let tag = work(thing, angle);
                    scene.value(format!("the tag for {}", Value::from(thing)), tag);
                    tag.into_iter().for_each(|tag| scene.dot(YELLOW, tag));
                }
            },
        )
        .vary(&["field of view"], 0.3..=1.5, 0.01)
        .vary(&["walked"], 0.0..=350.0, 1.0)
        .starter(
            starter::tag_position,
            "The tags are on the opposite side of the picture, and too near its \
             middle.",
        )
        .mistake(
            |it, angle| unguarded(it, 2.0 * angle),
            "The tags are on the right side now, but too near the middle. The \
             triangle from the line of sight to the top of the picture has only \
             half of the field of view.",
        )
        .mistake(
            |it, angle| starter::tag_position(it, angle / 2.0),
            "The tags are the right distance from the middle, but opposite. In \
             front of the camera z is negative: the distance is -z.",
        )
        .mistake(
            unguarded,
            "Things in front are right. Things behind the camera, or level with it, \
             must get no tag.",
        )
        .mistake(
            |it, angle| unguarded(it, angle).filter(|_| it.z <= 0.0),
            "A thing exactly level with the camera divides by zero. It is not in \
             front, either.",
        )
        .mistake(
            |it, angle| solution::tag_position(it, 2.0 * angle),
            "The triangle from the line of sight to the top of the picture has only \
             half of the field of view, so the tags are too near the middle.",
        )
        .mistake(
            |it, angle| solution::tag_position(it, 2.0 * (angle.tan() / 2.0).atan()),
            "The tags are a little too near the middle. Halve the angle, and then \
             take its tangent: half of the tangent is another number.",
        )
        .alternative(|it, angle| {
            let ndc = it
                .perspective(Volume::field_of_view(angle, 1.0, 1.0, 10.0))
                .divide()?;
            Some(at(ndc.x, ndc.y))
        })
}
