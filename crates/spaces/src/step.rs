//! One step of a chain, kept as data so that it can be printed and undone.

use std::fmt;

use cgmath::{Matrix4, SquareMatrix, Vector2, Vector3, vec3};

use crate::format::list;
use crate::{Vertex3, Vertex4, Volume};

/// One of the three axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// To the right.
    X,
    /// Up.
    Y,
    /// Towards the reader.
    Z,
}

/// A number for each axis, made from a `vec2` or a `vec3`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PerAxis {
    /// The number for x.
    pub x: f64,
    /// The number for y.
    pub y: f64,
    /// The number for z, which a step in the plane lacks.
    pub z: Option<f64>,
}

impl PerAxis {
    /// All three numbers, with `z` standing in for a missing third.
    pub fn or_z(self, z: f64) -> Vector3<f64> {
        vec3(self.x, self.y, self.z.unwrap_or(z))
    }

    /// The two or three numbers.
    pub fn numbers(self) -> Vec<f64> {
        [self.x, self.y].into_iter().chain(self.z).collect()
    }

    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> PerAxis {
        PerAxis { x: change(self.x), y: change(self.y), z: self.z.map(change) }
    }
}

impl From<Vector2<f64>> for PerAxis {
    fn from(Vector2 { x, y }: Vector2<f64>) -> Self {
        PerAxis { x, y, z: None }
    }
}

impl From<Vector3<f64>> for PerAxis {
    fn from(Vector3 { x, y, z }: Vector3<f64>) -> Self {
        PerAxis { x, y, z: Some(z) }
    }
}

/// An invertible function from vertices to vertices.
///
/// ```
/// let step = spaces::Step::Translate(cgmath::vec2(3.0, 4.0).into());
/// assert_eq!(step.inverse().to_string(), "translate(-3, -4)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Adds an offset.
    Translate(PerAxis),
    /// Multiplies by factors.
    Scale(PerAxis),
    /// Turns in the plane, by radians.
    Rotate(f64),
    /// Turns about an axis, by radians.
    RotateAbout(Axis, f64),
    /// Takes a box to the NDC cube.
    Ortho(Volume),
    /// Takes the NDC cube back to a box.
    UndoOrtho(Volume),
    /// Takes a frustum to the NDC cube.
    Perspective(Volume),
    /// Takes the NDC cube back to a frustum.
    UndoPerspective(Volume),
    /// Multiplies by a matrix.
    Matrix(Matrix4<f64>),
}

impl Step {
    /// The step that undoes this one. Panics unless [`Step::check`] passes.
    #[must_use]
    #[track_caller]
    pub fn inverse(self) -> Step {
        self.assert_invertible();
        match self {
            Step::Translate(offset) => Step::Translate(offset.map(|n| -n)),
            Step::Scale(factors) => Step::Scale(factors.map(|n| 1.0 / n)),
            Step::Rotate(angle) => Step::Rotate(-angle),
            Step::RotateAbout(axis, angle) => Step::RotateAbout(axis, -angle),
            Step::Ortho(volume) => Step::UndoOrtho(volume),
            Step::UndoOrtho(volume) => Step::Ortho(volume),
            Step::Perspective(volume) => Step::UndoPerspective(volume),
            Step::UndoPerspective(volume) => Step::Perspective(volume),
            Step::Matrix(matrix) => {
                Step::Matrix(matrix.invert().expect("just checked"))
            }
        }
    }

    /// Takes the step, through the plain methods that the book prints.
    pub fn apply(self, vertex: Vertex4) -> Vertex4 {
        let Vertex4 { x, y, z, w } = vertex;
        match self {
            Step::Translate(offset) => vertex.translate(offset.or_z(0.0)),
            Step::Scale(factors) => vertex.scale(factors.or_z(1.0)),
            Step::RotateAbout(Axis::X, angle) => {
                vertex.keeping_w(|v| v.rotate_x(angle))
            }
            Step::RotateAbout(Axis::Y, angle) => {
                vertex.keeping_w(|v| v.rotate_y(angle))
            }
            Step::RotateAbout(Axis::Z, angle) | Step::Rotate(angle) => {
                vertex.keeping_w(|v| v.rotate_z(angle))
            }
            Step::Ortho(volume) if w == 1.0 => Vertex3 { x, y, z }.ortho(volume).into(),
            Step::Perspective(volume) if w == 1.0 => {
                Vertex3 { x, y, z }.perspective(volume)
            }
            _ => vertex.multiply(self.matrix()),
        }
    }

    /// The step's name, which is its method's.
    pub fn name(self) -> &'static str {
        match self {
            Step::Translate(_) => "translate",
            Step::Scale(_) => "scale",
            Step::Rotate(_) => "rotate",
            Step::RotateAbout(Axis::X, _) => "rotate_x",
            Step::RotateAbout(Axis::Y, _) => "rotate_y",
            Step::RotateAbout(Axis::Z, _) => "rotate_z",
            Step::Ortho(_) => "ortho",
            Step::UndoOrtho(_) => "undo ortho",
            Step::Perspective(_) => "perspective",
            Step::UndoPerspective(_) => "undo perspective",
            Step::Matrix(_) => "matrix",
        }
    }

    /// The step's numbers, in the order written. A matrix gives its rows in turn.
    pub fn numbers(self) -> Vec<f64> {
        match self {
            Step::Translate(amounts) | Step::Scale(amounts) => amounts.numbers(),
            Step::Rotate(angle) | Step::RotateAbout(_, angle) => vec![angle],
            Step::Ortho(volume)
            | Step::UndoOrtho(volume)
            | Step::Perspective(volume)
            | Step::UndoPerspective(volume) => <[f64; 6]>::from(volume).to_vec(),
            Step::Matrix(matrix) => (0..16).map(|n| matrix[n % 4][n / 4]).collect(),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Matrix(matrix) => f.write_str(&crate::format::matrix(*matrix)),
            _ => write!(f, "{}{}", self.name(), list(&self.numbers())),
        }
    }
}
