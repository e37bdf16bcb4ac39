//! A matrix from three points.

mod solution;
mod starter;

use cgmath::{Matrix, Matrix4};

use crate::kit::*;

type Work = fn(Vector3<f64>, Vector3<f64>, Vector3<f64>) -> Matrix4<f64>;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::poster_to_world)
        .cases(
            ["x", "z", "lean"],
            &[
                [-50.0, 30.0, 25.0],
                [0.0, 0.0, 0.0],
                [10.0, -40.0, -30.0],
                [-70.0, 60.0, 10.0],
            ],
            |work, [x, z, lean], scene| {
                scene.look_down_on_floor();
                let origin = vec3(x, scene.input("y", 0.0, -30.0..=30.0, 1.0), z);
                let pins = [
                    origin,
                    origin + vec3(70.0, 10.0, -z),
                    origin + vec3(lean, 65.0, -10.0),
                ];
                let matrix = work(pins[0], pins[1], pins[2]);
                let hang = |it: Vertex| {
                    Traced::from(spaces::Vertex4::from(it).multiply(matrix))
                };
                scene.shape(
                    "the poster",
                    PURPLE,
                    rectangle(0.0, 1.0, 0.0, 1.0).map(hang),
                );
                scene.fill(
                    YELLOW,
                    FLAG.map(|it| hang(at(it.x / 50.0 + 0.25, it.y / 50.0 + 0.08))),
                );
                pins.into_iter()
                    .for_each(|pin| scene.dot(WHITE, at3(pin.x, pin.y, pin.z)));
            },
        )
        .starter(
            starter::poster_to_world,
            "The poster is 40 wide, at the origin, whatever the three points are.",
        )
        .alternative(|a, b, c| {
            let [x, y] = [b - a, c - a].map(|it| it.extend(0.0));
            let flat = vec3(0.0, 0.0, 0.0).extend(0.0);
            Matrix4::from_translation(a)
                * Matrix4::from_cols(x, y, flat, cgmath::Vector4::unit_w())
        })
        .mistake(
            |a, b, c| solution::poster_to_world(a, a + b, a + c),
            "The first two columns hold the corners themselves. A column says where \
             an axis points, which is the step from the origin's new place to the \
             corner's.",
        )
        .mistake(
            |a, b, c| solution::poster_to_world(a, b, c).transpose(),
            "The rows are what the columns should be. cgmath takes a matrix column \
             by column.",
        )
        .mistake(
            |a, b, c| solution::poster_to_world(a, c, b),
            "The poster is flipped about its diagonal. The first column is for x, \
             and the second for y.",
        )
        .mistake(
            |a, b, c| {
                Matrix4::from_translation(-a) * solution::poster_to_world(a, b, c)
            },
            "The shape is right, but it hangs at the origin. The fourth column says \
             where the origin goes.",
        )
        .mistake(
            |a, b, c| {
                let mut matrix = solution::poster_to_world(a, b, c);
                (matrix.x.w, matrix.y.w) = (1.0, 1.0);
                matrix
            },
            "The first columns end in 1, which changes w. An axis is a direction, \
             and ends in 0; only the origin's column ends in 1.",
        )
}
