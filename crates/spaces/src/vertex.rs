//! A point in the plane, and the three things that can be done to one.

use std::ops::Sub;

use cgmath::Vector2;

// doc-region-begin vertex
/// A point in the plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    /// How far to the right of the origin.
    pub x: f64,
    /// How far above the origin.
    pub y: f64,
}
// doc-region-end vertex

impl Vertex {
    #[inline]
    // doc-region-begin translate
    /// The vertex that lies `offset` away from this one.
    ///
    /// ```
    /// use cgmath::vec2;
    /// use spaces::Vertex;
    ///
    /// let moved = Vertex { x: 1.0, y: 2.0 }.translate(vec2(3.0, 4.0));
    /// assert_eq!(moved, Vertex { x: 4.0, y: 6.0 });
    /// ```
    #[must_use]
    pub fn translate(self, offset: Vector2<f64>) -> Vertex {
        Vertex { x: self.x + offset.x, y: self.y + offset.y }
    }
    // doc-region-end translate

    // doc-region-begin scale
    /// This vertex with each coordinate multiplied by its own factor.
    ///
    /// ```
    /// use cgmath::vec2;
    /// use spaces::Vertex;
    ///
    /// let stretched = Vertex { x: 1.0, y: 2.0 }.scale(vec2(3.0, 0.5));
    /// assert_eq!(stretched, Vertex { x: 3.0, y: 1.0 });
    /// ```
    #[must_use]
    pub fn scale(self, factors: Vector2<f64>) -> Vertex {
        Vertex { x: self.x * factors.x, y: self.y * factors.y }
    }
    // doc-region-end scale

    // doc-region-begin rotate
    /// This vertex turned a quarter turn counter-clockwise about the origin.
    #[must_use]
    pub fn quarter_turn(self) -> Vertex {
        Vertex { x: -self.y, y: self.x }
    }

    /// This vertex turned `angle` radians counter-clockwise about the origin.
    #[must_use]
    pub fn rotate(self, angle: f64) -> Vertex {
        let sideways = self.quarter_turn();
        Vertex {
            x: angle.cos() * self.x + angle.sin() * sideways.x,
            y: angle.cos() * self.y + angle.sin() * sideways.y,
        }
    }
    // doc-region-end rotate
}

/// `to - from` is the vector that leads from one point to the other.
impl Sub for Vertex {
    type Output = Vector2<f64>;

    fn sub(self, from: Vertex) -> Vector2<f64> {
        Vector2 { x: self.x - from.x, y: self.y - from.y }
    }
}
