//! Normals on a squashed ball.

mod solution;
mod starter;

use cgmath::{ElementWise, InnerSpace, Matrix, SquareMatrix};

use crate::kit::*;

type Work = fn(Vector3<f64>, Vector3<f64>, Vector3<f64>) -> Vector3<f64>;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::normal_to_world)
        .cases(
            ["width", "height", "x"],
            &[[70.0, 25.0, 0.0], [40.0, 40.0, 30.0], [20.0, 60.0, -50.0]],
            |work, [width, height, x], scene| {
                let depth = scene.input("depth", 10.0, 0.5..=50.0, 0.5);
                let [y, z] = scene.inputs([("y", 0.0), ("z", 0.0)], -30.0..=30.0, 1.0);
                let (factors, position) = (vec3(width, height, depth), vec3(x, y, z));
                let place =
                    |it: Vertex| Vertex3::from(it).scale(factors).translate(position);
                scene.fill(PURPLE, ring(1.0, 64).map(place));
                for point in ring(1.0, 24) {
                    let normal = work(vec3(point.x, point.y, 0.0), factors, position);
                    scene.line(
                        YELLOW,
                        [place(point), place(point).translate(normal * 22.0)],
                    );
                    scene.value(
                        format!("the normal that was {}", Value::from(point)),
                        normal,
                    );
                }
                scene.value(
                    "the normal that was (0, 0.6, 0.8)",
                    work(vec3(0.0, 0.6, 0.8), factors, position),
                );
            },
        )
        .starter(
            starter::normal_to_world,
            "The normals are treated as points: they lean towards the ball's long \
             axis, and they depend on where it is.",
        )
        .mistake(
            |normal, by, _| normal.mul_element_wise(by).normalize(),
            "The position no longer matters, but the normals still lean the wrong \
             way. Stretching a surface sideways makes it flatter, so its normals \
             should stand up.",
        )
        .mistake(
            |normal, by, position| {
                starter::normal_to_world(normal, by.map(f64::recip), position)
            },
            "The scale is right, but moving the ball swings its normals. A \
             direction has no position.",
        )
        .mistake(
            |normal, by, _| normal.div_element_wise(by),
            "The directions are right, but the lengths are not 1.",
        )
        .mistake(
            |normal, _, _| normal,
            "Those are the normals of a round ball. Squashing it changes which way \
             its surface faces.",
        )
        .alternative(|normal, by, position| {
            let model = Chain::default().scale(by).translate(position).matrix();
            let matrix = model.invert().expect("no factor is 0").transpose();
            (matrix * normal.extend(0.0)).truncate().normalize()
        })
}
