//! Light.

use cgmath::{InnerSpace, Matrix, Matrix4, SquareMatrix};

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let (normal, to_lamp) =
        (vec3(0.0, 1.0, 0.0), vec3(5.0, 3.0, 2.0) - vec3(1.0, 0.0, 2.0));
    let diffuse = normal.dot(to_lamp.normalize());
    Question::numbers(
        "A level floor faces up. What is the diffuse term at its point $(1, 0, 2)$, \
         for a lamp at $(5, 3, 2)$? Ignore colours, and any fading with distance.",
        "diffuse term",
        [diffuse],
    )
    .slip([normal.dot(to_lamp)], "The vector to the lamp must have length 1.")
    .slip(
        [normal.dot(vec3(5.0, 3.0, 2.0).normalize())],
        "The direction to the lamp is measured from the point, not from the origin.",
    )
    .working(format!(
        "The way to the lamp is $(4, 3, 0)$, whose length is {}. Dividing gives \
         $(0.8, 0.6, 0)$, and the dot product of that with the normal $(0, 1, 0)$ \
         is {}.",
        to_lamp.magnitude(),
        short(diffuse)
    ))
}

fn second() -> Question {
    let model = Matrix4::from_nonuniform_scale(3.0, 4.0, 1.0);
    let normal = |matrix: Matrix4<f64>| -> [f64; 3] {
        (matrix * vec3(1.0, 1.0, 0.0).extend(0.0))
            .truncate()
            .normalize()
            .into()
    };
    let right = normal(model.invert().expect("no factor is 0").transpose());
    Question::numbers(
        "A slope has its normal along $(1, 1, 0)$. The model is scaled by $S(3, 4, \
         1)$. What is the slope's normal now, with length 1?",
        "x, y, z",
        right,
    )
    .slip(normal(model), "That scales the normal as if it were a point.")
    .working(format!(
        "The normal matrix of a scale just divides by the factors: $(1/3, 1/4, 0)$. \
         That has length $5/12$, so the unit normal is {}. The slope has become \
         steeper, and its normal lies nearer to the $x$ axis.",
        list(&right)
    ))
}
