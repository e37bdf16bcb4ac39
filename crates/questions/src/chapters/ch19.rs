//! Matrices.

use cgmath::{Matrix, Matrix2, Matrix4, SquareMatrix, vec4};

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second, whole_product];

fn first() -> Question {
    let (slide, double) =
        (Matrix4::from_translation(vec3(1.0, 2.0, 3.0)), Matrix4::from_scale(2.0));
    let column = |matrix: Matrix4<f64>| -> [f64; 4] { matrix.w.into() };
    Question::numbers(
        "`s` is the matrix that scales by 2, and `t` translates by $(1, 2, 3)$. \
         What is the fourth column of `s * t`?",
        "four numbers, from the top",
        column(double * slide),
    )
    .slip(column(slide * double), "That is t * s. The matrix on the right acts first.")
    .slip([2.0, 4.0, 6.0, 2.0], "A scale leaves w alone.")
    .working(format!(
        "The fourth column is where the origin goes. `t` is on the right, so it \
         acts first, and the scale then doubles its offset: {}.",
        list(&column(double * slide))
    ))
}

fn second() -> Question {
    let columns = Matrix4::from([
        [0.0, 2.0, 0.0, 0.0],
        [-2.0, 0.0, 0.0, 0.0],
        [0.0, 0.0, 1.0, 0.0],
        [5.0, 1.0, 0.0, 1.0],
    ]);
    let product = |matrix: Matrix4<f64>| -> [f64; 3] {
        (matrix * vec4(3.0, 1.0, 4.0, 1.0)).truncate().into()
    };
    Question::numbers(
        "Where does this matrix take the point $(3, 1, 4)$?\n\n\
         $$\\begin{bmatrix} 0 & -2 & 0 & 5 \\\\ 2 & 0 & 0 & 1 \\\\ \
         0 & 0 & 1 & 0 \\\\ 0 & 0 & 0 & 1 \\end{bmatrix}$$",
        "x, y, z",
        product(columns),
    )
    .slip(
        product(columns.transpose()),
        "Each result comes from a row of the matrix, not a column.",
    )
    .slip(
        [-2.0, 6.0, 4.0],
        "A point has a fourth number, w = 1, which brings in the last column.",
    )
    .working(format!(
        "Take 3 of the first column, 1 of the second, 4 of the third and 1 of the \
         fourth: {}. The columns say what the matrix does: it doubles $x$ and $y$, \
         makes a quarter turn about $z$, and moves the origin to $(5, 1, 0)$.",
        list(&product(columns))
    ))
}

fn whole_product() -> Question {
    let shear = Matrix2::from([[1.0, 2.0], [0.0, 1.0]]).transpose();
    let turn = Matrix2::from([[0.0, -1.0], [3.0, 0.0]]).transpose();
    let rows = |m: Matrix2<f64>| [m.x.x, m.y.x, m.x.y, m.y.y];
    let product = turn * shear;
    Question::numbers(
        "Which one matrix does $A$ first, and then $B$?\n\n\
         $$A = \\begin{bmatrix} 1 & 2 \\\\ 0 & 1 \\end{bmatrix} \\qquad \
         B = \\begin{bmatrix} 0 & -1 \\\\ 3 & 0 \\end{bmatrix}$$",
        "the top row, then the bottom row",
        rows(product),
    )
    .slip(rows(shear * turn), "That does B first. The first step goes on the right.")
    .slip(rows(product.transpose()), "Those are the columns. Give a row at a time.")
    .slip([0.0, -2.0, 0.0, 0.0], "Each entry is a whole row times a whole column.")
    .working(format!(
        "We want $B A$, so apply $B$ to each column of $A$. It takes $(1, 0)$ to {} and \
         $(2, 1)$ to {}, and those are the product's columns. As a check, the \
         determinants are 1 and 3, and the product's is {}.",
        list(&[product.x.x, product.x.y]),
        list(&[product.y.x, product.y.y]),
        short(product.determinant())
    ))
}
