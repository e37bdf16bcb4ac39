//! Trees in the wind.

mod solution;
mod starter;

use cgmath::{Matrix4, Zero};

use crate::kit::*;

type Work = fn(Vector3<f64>, f64) -> Matrix4<f64>;

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::tree_to_world)
        .cases(
            ["x", "y", "lean"],
            &[
                [-35.0, -50.0, 0.5],
                [0.0, 0.0, 0.0],
                [0.0, 0.0, -0.4],
                [50.0, 20.0, -0.7],
            ],
            |work, [x, y, lean], scene| {
                scene.fill(GREY, rectangle(x - 25.0, x + 25.0, y - 4.0, y));
                let z = scene.input("z", 0.0, -50.0..=50.0, 1.0);
                let matrix = work(vec3(x, y, z), lean);
                let place =
                    |it: Vertex| it.in_space("tree").step(spaces::Step::Matrix(matrix));
                scene.shape(
                    "the trunk",
                    YELLOW,
                    rectangle(-3.0, 3.0, 0.0, 20.0).map(place),
                );
                scene.shape(
                    "the crown",
                    PURPLE,
                    [at(-20.0, 20.0), at(20.0, 20.0), at(0.0, 75.0)].map(place),
                );
                if scene.is_extra() {
                    let twig = at3(0.0, 30.0, 20.0).in_space("tree");
                    scene.point(
                        "a twig at (0, 30, 20)",
                        WHITE,
                        twig.step(spaces::Step::Matrix(matrix)),
                    );
                }
            },
        )
        .starter(
            starter::tree_to_world,
            "The matrix in the trace is printed as a textbook would. Is `lean` \
             where its author typed it?",
        )
        .alternative(|position, lean| {
            let mut matrix = Matrix4::from_translation(position);
            matrix.y.x = lean;
            matrix
        })
        .mistake(
            |by, lean| {
                solution::tree_to_world(Vector3::zero(), lean)
                    * Matrix4::from_translation(by)
            },
            "The tree leans as it should, but has slid off its plot. In a product, \
             the matrix on the right acts first.",
        )
        .mistake(
            |by, lean| {
                Matrix4::from_translation(by)
                    * starter::tree_to_world(Vector3::zero(), lean)
            },
            "The tree is on its plot, but it is y that changes with x. Matrix4::new \
             takes its numbers column by column.",
        )
}
