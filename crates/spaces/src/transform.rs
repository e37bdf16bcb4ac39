//! The methods that a traced vertex and a chain have in common.

use std::panic::Location;

use cgmath::Matrix4;

use crate::{Axis, Chain, Link, PerAxis, Space, Step, Volume};

/// Something that steps can be added to: a [`Traced`](crate::Traced) vertex, which
/// takes each step at once, or a [`Chain`], which keeps them for later.
///
/// A step that fails [`Step::check`] panics, naming the cause and the caller's line.
///
/// ```
/// use cgmath::vec2;
/// use spaces::{Chain, Transform, Vertex};
///
/// let corner = Vertex { x: 1.0, y: 0.0 };
/// let now = corner.in_space("ship").scale(vec2(2.0, 2.0));
/// let later = Chain::from_space("ship").scale(vec2(2.0, 2.0));
/// assert_eq!(later.apply(corner).at(), now.at());
/// ```
pub trait Transform: Sized {
    /// Adds one step, or one name.
    #[must_use]
    fn link(self, link: Link) -> Self;

    /// Names the space that the steps so far have led to.
    #[must_use]
    fn in_space(self, name: Space) -> Self {
        self.link(Link::Space(name))
    }

    /// Adds any step.
    #[must_use]
    #[track_caller]
    fn step(self, step: Step) -> Self {
        step.assert_invertible();
        self.link(Link::Step(step, Location::caller()))
    }

    /// Adds all of another chain: composition.
    #[must_use]
    fn follow(self, chain: &Chain) -> Self {
        chain.links().iter().copied().fold(self, Self::link)
    }

    /// Adds a translation by a `vec2` or a `vec3`.
    #[must_use]
    #[track_caller]
    fn translate(self, offset: impl Into<PerAxis>) -> Self {
        self.step(Step::Translate(offset.into()))
    }

    /// Adds a scale by a `vec2` or a `vec3`.
    #[must_use]
    #[track_caller]
    fn scale(self, factors: impl Into<PerAxis>) -> Self {
        self.step(Step::Scale(factors.into()))
    }

    /// Adds a rotation in the plane.
    #[must_use]
    #[track_caller]
    fn rotate(self, angle: f64) -> Self {
        self.step(Step::Rotate(angle))
    }

    /// Adds a rotation about the x axis.
    #[must_use]
    #[track_caller]
    fn rotate_x(self, angle: f64) -> Self {
        self.step(Step::RotateAbout(Axis::X, angle))
    }

    /// Adds a rotation about the y axis.
    #[must_use]
    #[track_caller]
    fn rotate_y(self, angle: f64) -> Self {
        self.step(Step::RotateAbout(Axis::Y, angle))
    }

    /// Adds a rotation about the z axis.
    #[must_use]
    #[track_caller]
    fn rotate_z(self, angle: f64) -> Self {
        self.step(Step::RotateAbout(Axis::Z, angle))
    }

    /// Adds the step from a box to the NDC cube.
    #[must_use]
    #[track_caller]
    fn ortho(self, volume: Volume) -> Self {
        self.step(Step::Ortho(volume))
    }

    /// Adds the step from a frustum to the NDC cube.
    #[must_use]
    #[track_caller]
    fn perspective(self, volume: Volume) -> Self {
        self.step(Step::Perspective(volume))
    }

    /// Adds a multiplication by `matrix`.
    #[must_use]
    #[track_caller]
    fn multiply(self, matrix: Matrix4<f64>) -> Self {
        self.step(Step::Matrix(matrix))
    }
}
