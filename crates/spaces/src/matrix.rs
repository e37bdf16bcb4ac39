//! Each step as a matrix.

use cgmath::{Matrix, Matrix4, Rad, SquareMatrix};

use crate::{Axis, Step, Volume};

impl Step {
    /// The matrix that does what this step does.
    ///
    /// ```
    /// let step = spaces::Step::Translate(cgmath::vec2(3.0, 4.0).into());
    /// assert_eq!(step.matrix().w, cgmath::vec4(3.0, 4.0, 0.0, 1.0));
    /// ```
    pub fn matrix(self) -> Matrix4<f64> {
        match self {
            Step::Translate(offset) => Matrix4::from_translation(offset.or_z(0.0)),
            Step::Scale(factors) => {
                Matrix4::from_diagonal(factors.or_z(1.0).extend(1.0))
            }
            Step::RotateAbout(Axis::X, angle) => Matrix4::from_angle_x(Rad(angle)),
            Step::RotateAbout(Axis::Y, angle) => Matrix4::from_angle_y(Rad(angle)),
            Step::RotateAbout(Axis::Z, angle) | Step::Rotate(angle) => {
                Matrix4::from_angle_z(Rad(angle))
            }
            Step::Ortho(volume) => box_to_cube(volume),
            Step::Perspective(volume) => box_to_cube(volume) * frustum_to_box(volume),
            Step::UndoOrtho(_) | Step::UndoPerspective(_) => {
                Step::Matrix(self.inverse().matrix()).inverse().matrix()
            }
            Step::Matrix(matrix) => matrix,
        }
    }
}

fn box_to_cube(volume: Volume) -> Matrix4<f64> {
    Step::Scale(volume.factors().into()).matrix()
        * Matrix4::from_translation(-volume.center())
}

fn frustum_to_box(Volume { near, far, .. }: Volume) -> Matrix4<f64> {
    let rows = [
        [near, 0.0, 0.0, 0.0],
        [0.0, near, 0.0, 0.0],
        [0.0, 0.0, near + far, near * far],
        [0.0, 0.0, -1.0, 0.0],
    ];
    // cgmath takes columns.
    Matrix4::from(rows).transpose()
}
