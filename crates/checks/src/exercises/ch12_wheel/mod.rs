//! A wheel that rolls.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(Vertex, f64, f64, f64) -> Traced;

fn spun(point: Vertex, spin: f64, axle: Vector2<f64>, slope: f64) -> Traced {
    point
        .in_space("wheel")
        .rotate(spin)
        .translate(axle)
        .in_space("ramp")
        .rotate(slope)
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::wheel_to_world)
        .cases(
            ["radius", "distance", "slope"],
            &[
                [25.0, 55.0, 0.3],
                [25.0, 0.0, 0.0],
                [15.0, -70.0, 0.0],
                [30.0, 60.0, -0.4],
            ],
            |work, [radius, distance, slope], scene| {
                scene.fill(
                    GREY,
                    rectangle(-150.0, 150.0, -4.0, 0.0).map(|it| it.rotate(slope)),
                );
                let place = |point| work(point, radius, distance, slope);
                scene.fill(PURPLE, ring(radius, 32).map(place));
                scene.shape(
                    "the spoke",
                    YELLOW,
                    rectangle(-2.0, 2.0, -radius, 0.0).map(place),
                );
            },
        )
        .vary(&["radius"], 5.0..=40.0, 0.5)
        .starter(
            starter::wheel_to_world,
            "The wheel has its axle at the origin, and has not moved.",
        )
        .alternative(|it, radius, distance, slope| {
            let axle = at(distance, radius).rotate(slope);
            let spin = slope as f32 - (distance / radius) as f32;
            it.rotate(spin.into())
                .translate(vec2(axle.x, axle.y))
                .into()
        })
        .mistake(
            |it, r, d, slope| spun(it, -d * r, vec2(d, r), slope),
            "A larger wheel turns less over the same distance, not more.",
        )
        .mistake(
            |it, r, d, slope| spun(it, -d, vec2(d, r), slope),
            "That spin would suit a wheel of radius 1. A larger wheel turns less.",
        )
        .mistake(
            |it, r, d, slope| spun(it, d / r, vec2(d, r), slope),
            "The wheel spins backwards. Rolling to the right is clockwise, which is \
             a negative angle.",
        )
        .mistake(
            |it, r, d, slope| spun(it, 0.0, vec2(d, r), slope),
            "The wheel is in the right place, but it has slid there without \
             turning.",
        )
        .mistake(
            |it, r, d, slope| spun(it, -d / r, vec2(d, 0.0), slope),
            "The wheel is sunk to its axle. The axle is one radius above the ramp.",
        )
        .mistake(
            |it, r, d, slope| {
                spun(it, -d / r / std::f64::consts::TAU, vec2(d, r), slope)
            },
            "Distance over circumference is the number of turns, but rotate takes \
             radians.",
        )
        .mistake(
            |it, r, d, slope| it.translate(vec2(d, r)).rotate(slope - d / r).into(),
            "The spin carries the whole wheel round the origin. It must come first, \
             while the axle is still at the origin.",
        )
        .mistake(
            |it, r, d, _| solution::wheel_to_world(it, r, d, 0.0),
            "That is right for level ground. The ramp's space is turned by its \
             slope.",
        )
}
