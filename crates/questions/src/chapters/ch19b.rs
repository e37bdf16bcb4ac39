//! Model, view, projection.

use cgmath::{Deg, Matrix, Matrix4, Point3, Rad, perspective};

use crate::kit::*;

pub const QUESTIONS: Questions = &[model, view, projection];

fn row(matrix: Matrix4<f64>, n: usize) -> [f64; 4] {
    matrix.row(n).into()
}

fn model() -> Question {
    let (scale, turn) =
        (Matrix4::from_scale(2.0), Matrix4::from_angle_y(Rad(FRAC_PI_2)));
    let place = Matrix4::from_translation(vec3(5.0, 6.0, 7.0));
    let matrix = place * turn * scale;
    Question::numbers(
        "A model is doubled in size, given a quarter turn about $y$, and put at \
         $(5, 6, 7)$. What is the top row of its model matrix?",
        "four numbers, from the left",
        row(matrix, 0),
    )
    .slip(row(matrix.transpose(), 0), "That is the first column, its x axis.")
    .slip(
        row(scale * place * turn, 0),
        "The scale comes first, so the position isn't doubled.",
    )
    .slip([0.0, 0.0, -2.0, 5.0], "A turn about y takes z towards x, and x towards −z.")
    .working(format!(
        "Write the columns. The $x$ axis ends as $(0, 0, -2)$, the $y$ axis as \
         $(0, 2, 0)$, the $z$ axis as $(2, 0, 0)$ and the origin at $(5, 6, 7)$. The \
         top row has the $x$ of each: {}.",
        list(&row(matrix, 0))
    ))
}

fn view() -> Question {
    let (eye, target) = (Point3::new(7.0, 2.0, 4.0), Point3::new(1.0, 2.0, -4.0));
    let matrix = Matrix4::look_at_rh(eye, target, vec3(0.0, 1.0, 0.0));
    let [x, y, z, last] = row(matrix, 0);
    Question::numbers(
        "A camera at $(7, 2, 4)$ looks at $(1, 2, -4)$, and $(0, 1, 0)$ is up. What \
         is the top row of its view matrix?",
        "four numbers, from the left",
        [x, y, z, last],
    )
    .slip([x, y, z, -7.0], "The row ends with −U · C, which is not just −C's x.")
    .slip([x, y, z, -last], "The row ends with minus the dot product of U and C.")
    .slip(
        [-x, -y, -z, -last],
        "That is the camera's left. N points back, and U is up × N.",
    )
    .slip(row(matrix, 2), "That is the third row, N. The top row holds U.")
    .working(format!(
        "The eye minus the target is $(6, 0, 8)$, so $N = (0.6, 0, 0.8)$. Crossing \
         $(0, 1, 0)$ with it gives $U$, which is {} and already has length 1. Then \
         $U \\cdot C = 5.6 - 2.4$, and the row is {}.",
        list(&[x, y, z]),
        list(&row(matrix, 0))
    ))
}

fn projection() -> Question {
    let m = perspective(Deg(90.0), 2.0, 1.0, 5.0);
    let [x, y, z, offset]: [f64; 4] = [m.x.x, m.y.y, m.z.z, m.w.z];
    Question::numbers(
        "A picture is twice as wide as it is high. The field of view is 90 degrees, \
         and the planes are at 1 and 5. What are the four missing entries of its \
         projection matrix?\n\n\
         $$\\begin{bmatrix} ? & 0 & 0 & 0 \\\\ 0 & ? & 0 & 0 \\\\ \
         0 & 0 & ? & ? \\\\ 0 & 0 & -1 & 0 \\end{bmatrix}$$",
        "four numbers, in reading order",
        [x, y, z, offset],
    )
    .slip([2.0, y, z, offset], "A wide picture must squeeze more into NDC, so divide.")
    .slip(
        [x, y, 6.0, 5.0],
        "That is the squash's third row. The box must become the cube.",
    )
    .working(format!(
        "$k = 1 / \\tan 45^\\circ = 1$, and the top row divides that by the aspect \
         ratio. The third row has $-6/4$ and $-10/4$. That makes {}. Check it on the \
         near plane: $z = -1$ gives $1.5 - 2.5 = -1$, with $w = 1$.",
        list(&[x, y, z, offset])
    ))
}
