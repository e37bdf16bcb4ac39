//! A point in three dimensions. Every step goes through [`Vertex`]'s, so that the
//! formulas that chapters 5 to 7 print are the ones that draw their pictures.

use std::ops::Sub;

use cgmath::{Vector2, Vector3};

use crate::Vertex;

/// A point in three dimensions.
///
/// ```
/// use cgmath::vec3;
/// use spaces::Vertex3;
///
/// let moved = Vertex3 { x: 1.0, y: 2.0, z: 0.0 }.translate(vec3(0.0, 0.0, -10.0));
/// assert_eq!(moved, Vertex3 { x: 1.0, y: 2.0, z: -10.0 });
/// ```
// doc-region-begin vertex3
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex3 {
    /// How far to the right of the origin.
    pub x: f64,
    /// How far above the origin.
    pub y: f64,
    /// How far out of the page, towards the reader.
    pub z: f64,
}
// doc-region-end vertex3

impl Vertex3 {
    /// The vertex that lies `offset` away from this one.
    #[must_use]
    pub fn translate(self, offset: Vector3<f64>) -> Vertex3 {
        let offset_in_plane = Vector2 { x: offset.x, y: offset.y };
        let Vertex { x, y } =
            Vertex { x: self.x, y: self.y }.translate(offset_in_plane);
        Vertex3 { x, y, z: self.z + offset.z }
    }

    /// This vertex with each coordinate multiplied by its own factor.
    #[must_use]
    pub fn scale(self, factors: Vector3<f64>) -> Vertex3 {
        let factors_in_plane = Vector2 { x: factors.x, y: factors.y };
        let Vertex { x, y } = Vertex { x: self.x, y: self.y }.scale(factors_in_plane);
        Vertex3 { x, y, z: self.z * factors.z }
    }

    // doc-region-begin rotate z
    /// This vertex turned about the z axis: x turns towards y.
    #[must_use]
    pub fn rotate_z(self, angle: f64) -> Vertex3 {
        let turned = Vertex { x: self.x, y: self.y }.rotate(angle);
        Vertex3 { x: turned.x, y: turned.y, z: self.z }
    }
    // doc-region-end rotate z

    // doc-region-begin rotate x and y
    /// This vertex turned about the x axis: y turns towards z.
    #[must_use]
    pub fn rotate_x(self, angle: f64) -> Vertex3 {
        let turned = Vertex { x: self.y, y: self.z }.rotate(angle);
        Vertex3 { x: self.x, y: turned.x, z: turned.y }
    }

    /// This vertex turned about the y axis: z turns towards x.
    #[must_use]
    pub fn rotate_y(self, angle: f64) -> Vertex3 {
        let turned = Vertex { x: self.z, y: self.x }.rotate(angle);
        Vertex3 { x: turned.y, y: self.y, z: turned.x }
    }
    // doc-region-end rotate x and y
}

/// `to - from` is the vector that leads from one point to the other.
impl Sub for Vertex3 {
    type Output = Vector3<f64>;

    fn sub(self, from: Vertex3) -> Vector3<f64> {
        Vector3 { x: self.x - from.x, y: self.y - from.y, z: self.z - from.z }
    }
}

impl From<Vertex> for Vertex3 {
    fn from(Vertex { x, y }: Vertex) -> Self {
        Vertex3 { x, y, z: 0.0 }
    }
}

impl From<Vertex3> for [f64; 3] {
    fn from(Vertex3 { x, y, z }: Vertex3) -> Self {
        [x, y, z]
    }
}
