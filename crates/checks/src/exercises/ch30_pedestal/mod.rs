//! Any model on a pedestal.

mod solution;
mod starter;

use cgmath::Matrix4;

use crate::kit::*;

type Work = fn(Vector3<f64>, Vector3<f64>, f64) -> Matrix4<f64>;

fn foot(least: Vector3<f64>, most: Vector3<f64>) -> Vector3<f64> {
    vec3(least.x + most.x, 2.0 * least.y, least.z + most.z) / 2.0
}

fn factor(least: Vector3<f64>, most: Vector3<f64>, size: f64) -> Matrix4<f64> {
    Matrix4::from_scale(solution::on_pedestal(least, most, size).x.x)
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::on_pedestal)
        .cases(
            ["width", "height", "depth", "offset"],
            &[
                [12.0, 20.0, 10.0, 30.0],
                [3000.0, 1000.0, 1500.0, -500.0],
                [0.02, 0.01, 0.05, 0.1],
                [4.0, 0.0, 2.0, 1.0],
            ],
            |work, [width, height, depth, offset], scene| {
                scene.look_down_on_floor();
                let size = scene.input("size", 70.0, 10.0..=90.0, 1.0);
                scene.assume(width + height + depth > 2.0);
                let least = vec3(offset, offset / 2.0, -offset);
                let most = least + vec3(width, height, depth);
                let matrix = work(least, most, size);
                let place = |it: Vertex3| {
                    Traced::from(spaces::Vertex4::from(it).multiply(matrix))
                };
                scene.fill(PURPLE, ring(45.0, 32).map(|it| at3(it.x, 0.0, it.y)));
                let edges = cage([least.x, most.x, least.y, most.y, least.z, most.z]);
                scene.draw(Mode::Lines, YELLOW, edges.map(place));
                for (label, corner) in
                    [("the corner `least`", least), ("the corner `most`", most)]
                {
                    scene.point(label, WHITE, place(at3(corner.x, corner.y, corner.z)));
                }
            },
        )
        .vary(&["width", "height", "depth"], 0.0..=20.0, 0.1)
        .vary(&["offset"], -30.0..=30.0, 0.5)
        .starter(starter::on_pedestal, "The model is wherever its file put it.")
        .alternative(|least, most, size| {
            let sides: [f64; 3] = (most - least).into();
            let scale = size / sides.into_iter().fold(0.0, f64::max);
            Matrix4::from_translation(-scale * foot(least, most))
                * Matrix4::from_scale(scale)
        })
        .mistake(
            |a, b, size| Matrix4::from_translation(-foot(a, b)) * factor(a, b, size),
            "The offset is in the file's units, so it must act before the scale, on \
             the right of the product.",
        )
        .mistake(
            |a, b, size| factor(a, b, size) * Matrix4::from_translation(-(a + b) / 2.0),
            "The model is sunk to its waist. Its lowest point goes to y = 0, not \
             its middle.",
        )
        .mistake(
            |a, b, size| factor(a, b, size) * Matrix4::from_translation(-a),
            "One corner of the model is on the origin. In x and z, its middle \
             should be.",
        )
        .mistake(
            |a, b, size| {
                Matrix4::from_scale(size / (b.y - a.y))
                    * Matrix4::from_translation(-foot(a, b))
            },
            "That fixes the height. The longest side may be any of the three.",
        )
}
