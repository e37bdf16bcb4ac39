//! The names that chapter 24's lesson used in release 0.1, which readers have copied.

use super::interpolate::{Fragment, interpolate};
use super::viewport::WindowCorner;
use crate::Color;

/// A [`WindowCorner`] that carries a colour.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowVertex {
    pub x: f32,
    pub y: f32,
    pub depth: f32,
    pub inverse_w: f32,
    pub color: Color,
}

/// Three corners to [`interpolate`] between.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Ramps([WindowCorner; 3]);

impl Ramps {
    pub fn new(corners: &[WindowVertex; 3]) -> Ramps {
        Ramps(corners.map(|WindowVertex { x, y, depth, inverse_w, color }| {
            WindowCorner { x, y, depth, inverse_w, values: color }
        }))
    }

    pub fn fragment(self, on_screen: [f32; 2]) -> Fragment {
        let (depth, color) = interpolate(&self.0, on_screen);
        Fragment { depth, color }
    }
}
