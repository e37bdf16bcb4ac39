//! Steps that have no inverse, and the sentences that say why.

use std::fmt;

use cgmath::SquareMatrix;

use crate::format::short;
use crate::{Step, Volume};

/// Why a step cannot be taken and undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Degenerate(String);

impl fmt::Display for Degenerate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Degenerate {}

impl Step {
    /// Whether the step is an invertible function. Chains panic with this error, so
    /// ask first about numbers that a user typed.
    ///
    /// ```
    /// let flatten = spaces::Step::Scale(cgmath::vec2(1.0, 0.0).into());
    /// assert!(flatten.check().unwrap_err().to_string().contains("a scale of 0 along y"));
    /// ```
    pub fn check(self) -> Result<(), Degenerate> {
        self.degeneracy()
            .map_or(Ok(()), |cause| Err(Degenerate(cause)))
    }

    #[track_caller]
    pub(crate) fn assert_invertible(self) {
        if let Err(error) = self.check() {
            panic!("{error}");
        }
    }

    fn degeneracy(self) -> Option<String> {
        let numbers = self.numbers();
        if let Some(bad) = numbers.iter().find(|n| !n.is_finite()) {
            return Some(format!(
                "{} needs finite numbers, but got {bad}",
                self.name()
            ));
        }
        match self {
            Step::Scale(_) => {
                let flat = numbers.iter().position(|n| !n.recip().is_finite())?;
                let axis = ["x", "y", "z"][flat];
                Some(format!(
                    "a scale of 0 along {axis} flattens everything and cannot be undone"
                ))
            }
            Step::Ortho(volume) | Step::UndoOrtho(volume) => box_degeneracy(volume),
            Step::Perspective(volume) | Step::UndoPerspective(volume) => {
                frustum_degeneracy(volume).or_else(|| box_degeneracy(volume))
            }
            Step::Matrix(matrix) if !matrix.determinant().recip().is_finite() => {
                Some("this matrix flattens space, as a scale of 0 does, so it has no inverse".into())
            }
            _ => None,
        }
    }
}

fn box_degeneracy(volume: Volume) -> Option<String> {
    let factors = volume.factors();
    [
        ("left = right", volume.left, "width", factors.x),
        ("bottom = top", volume.bottom, "height", factors.y),
        ("near = far", volume.near, "depth", factors.z),
    ]
    .into_iter()
    .find_map(|(sides, value, extent, factor)| {
        if factor == 0.0 {
            Some(format!("the viewing volume's {extent} is too large to compute with"))
        } else if factor.is_infinite() {
            let value = short(value);
            Some(format!(
                "{sides} = {value} leaves the viewing volume with no {extent}"
            ))
        } else {
            None
        }
    })
}

fn frustum_degeneracy(volume: Volume) -> Option<String> {
    let distances = [("near", volume.near), ("far", volume.far)];
    let (name, distance) = distances.into_iter().find(|(_, at)| *at <= 0.0)?;
    Some(format!(
        "a perspective needs {name} > 0, but {name} is {}: it is a distance in front \
         of the camera, not a z value",
        short(distance)
    ))
}
