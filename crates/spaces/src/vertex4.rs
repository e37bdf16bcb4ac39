//! A point with a division still to be done.

use cgmath::{Matrix4, Vector3, Vector4};

use crate::{Vertex, Vertex3};

/// Four numbers that stand for the point (x/w, y/w, z/w).
///
/// ```
/// use spaces::{Vertex3, Vertex4};
///
/// let waiting = Vertex4 { x: 2.0, y: 4.0, z: -6.0, w: 2.0 };
/// assert_eq!(waiting.divide(), Some(Vertex3 { x: 1.0, y: 2.0, z: -3.0 }));
/// ```
// doc-region-begin vertex4
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex4 {
    /// The point's x, times w.
    pub x: f64,
    /// The point's y, times w.
    pub y: f64,
    /// The point's z, times w.
    pub z: f64,
    /// What the other three are to be divided by.
    pub w: f64,
}
// doc-region-end vertex4

impl Vertex4 {
    // doc-region-begin divide
    /// The point that these numbers stand for. We refuse unless w is positive: after
    /// a perspective, any other vertex is level with the camera or behind it.
    pub fn divide(self) -> Option<Vertex3> {
        let Vertex4 { x, y, z, w } = self;
        if w > 0.0 {
            Some(Vertex3 { x: x / w, y: y / w, z: z / w })
        } else {
            None
        }
    }
    // doc-region-end divide

    // doc-region-begin translate and scale
    /// Moves the point by `offset`, which is multiplied by w to survive the division.
    #[must_use]
    pub fn translate(self, offset: Vector3<f64>) -> Vertex4 {
        self.keeping_w(|xyz| xyz.translate(offset * self.w))
    }

    /// Scales the point. It makes no difference whether the division comes first.
    #[must_use]
    pub fn scale(self, by: Vector3<f64>) -> Vertex4 {
        self.keeping_w(|xyz| xyz.scale(by))
    }
    // doc-region-end translate and scale

    /// `matrix` times this vertex, written as a column.
    #[must_use]
    pub fn multiply(self, matrix: Matrix4<f64>) -> Vertex4 {
        (matrix * Vector4::from(self)).into()
    }

    pub(crate) fn keeping_w(self, change: impl Fn(Vertex3) -> Vertex3) -> Vertex4 {
        let Vertex3 { x, y, z } = change(Vertex3 { x: self.x, y: self.y, z: self.z });
        Vertex4 { x, y, z, w: self.w }
    }
}

impl From<Vertex> for Vertex4 {
    fn from(vertex: Vertex) -> Self {
        Vertex3::from(vertex).into()
    }
}

impl From<Vertex3> for Vertex4 {
    fn from(Vertex3 { x, y, z }: Vertex3) -> Self {
        Vertex4 { x, y, z, w: 1.0 }
    }
}

impl From<Vector4<f64>> for Vertex4 {
    fn from(Vector4 { x, y, z, w }: Vector4<f64>) -> Self {
        Vertex4 { x, y, z, w }
    }
}

impl From<Vertex4> for Vector4<f64> {
    fn from(Vertex4 { x, y, z, w }: Vertex4) -> Self {
        Vector4 { x, y, z, w }
    }
}

impl From<Vertex4> for [f64; 4] {
    fn from(Vertex4 { x, y, z, w }: Vertex4) -> Self {
        [x, y, z, w]
    }
}
