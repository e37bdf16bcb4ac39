//! A shadow is a perspective.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex3, Vertex3) -> Vertex3;

fn grown(point: Vertex3, lamp: Vertex3, by: f64) -> Vertex3 {
    at3(lamp.x + by * (point.x - lamp.x), 0.0, lamp.z + by * (point.z - lamp.z))
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::shadow)
        .cases(
            ["lamp x", "lamp y", "lamp z"],
            &[
                [-35.0, 95.0, -15.0],
                [0.0, 80.0, 0.0],
                [40.0, 70.0, 20.0],
                [10.0, 110.0, -50.0],
            ],
            |work, [x, y, z], scene| {
                scene.look_down_on_floor();
                let height = scene.input("height of the kite", 35.0, 3.0..=40.0, 1.0);
                let (lamp, kite) = (
                    at3(x, y, z),
                    SHIP.map(|it| at3(it.x, height + 0.3 * it.x, 1.5 * it.y)),
                );
                scene.shape("the shadow", GREY, kite.map(|it| work(it, lamp)));
                kite.into_iter()
                    .for_each(|it| scene.line(WHITE, [lamp, work(it, lamp)]));
                scene.fill(PURPLE, kite);
                scene.dot(YELLOW, lamp);
            },
        )
        .vary(&["lamp y"], 55.0..=120.0, 0.5)
        .starter(
            starter::shadow,
            "The shadow is straight below the kite, wherever the lamp is.",
        )
        .mistake(
            |it, lamp| {
                solution::shadow(it, lamp).translate(vec3(
                    it.x - lamp.x,
                    0.0,
                    it.z - lamp.z,
                ))
            },
            "The large triangle starts at the lamp, so its sideways distance is \
             added to the lamp's position, not the point's.",
        )
        .mistake(
            |it, lamp| solution::shadow(it, at3(0.0, lamp.y, 0.0)),
            "That is right for a lamp above the origin. Measure x and z from the \
             lamp, and add its position back afterwards.",
        )
        .mistake(
            |it, lamp| grown(it, lamp, lamp.y / it.y),
            "The small triangle's height is the drop from the lamp to the point, \
             not the point's height above the floor.",
        )
        .mistake(
            |it, lamp| grown(it, lamp, 1.0 - it.y / lamp.y),
            "The ratio is upside down. The floor is farther from the lamp than the \
             point is, so the shadow is larger.",
        )
        .mistake(
            |it, lamp| {
                solution::shadow(it, lamp).translate(vec3(-lamp.x, 0.0, -lamp.z))
            },
            "The size is right, but the shadow is still measured from the lamp. Add \
             the lamp's x and z back.",
        )
        .alternative(|it, lamp| {
            let seen = it.translate(vec3(-lamp.x, -lamp.y, -lamp.z));
            seen.scale(vec3(1.0, 1.0, 1.0) * lamp.y / -seen.y)
                .translate(vec3(lamp.x, lamp.y, lamp.z))
        })
}
