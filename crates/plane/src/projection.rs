//! The two shapes of viewing volume.

use spaces::{Step, Volume};

/// How a [`Volume`]'s six numbers are to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projection {
    /// As a box, by `glOrtho`.
    Ortho,
    /// As a frustum, by `glFrustum`.
    Frustum,
}

impl Projection {
    /// `"glOrtho"` or `"glFrustum"`.
    pub fn name(self) -> &'static str {
        match self {
            Projection::Ortho => "glOrtho",
            Projection::Frustum => "glFrustum",
        }
    }

    /// The step from camera space to clip space.
    pub fn step(self, volume: Volume) -> Step {
        match self {
            Projection::Ortho => Step::Ortho(volume),
            Projection::Frustum => Step::Perspective(volume),
        }
    }
}
