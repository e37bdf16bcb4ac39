//! A fragment's depth and values, from those of its shape's corners.

use super::viewport::WindowCorner;
use crate::color::clamp;
use crate::{Color, Interpolate};

/// What a shape offers to one pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fragment {
    /// From 0 on the near plane to 1 on the far plane.
    pub depth: f32,
    /// Its colour and alpha. Just past the end of a line they may stray outside 0 to 1.
    pub color: Color,
}

/// The depth and values where corners b and c have these weights on the screen.
#[inline(always)]
// doc-region-begin interpolate
pub fn interpolate<Values: Interpolate>(
    [a, b, c]: &[WindowCorner<Values>; 3],
    on_screen: [f32; 2],
) -> (f32, Values) {
    let w = 1.0 / f32::weighted([a.inverse_w, b.inverse_w, c.inverse_w], on_screen);
    let in_scene = [on_screen[0] * b.inverse_w * w, on_screen[1] * c.inverse_w * w];
    let values = Values::weighted([a.values, b.values, c.values], in_scene);
    let depth = f32::weighted([a.depth, b.depth, c.depth], on_screen);
    (clamp(depth), values)
}
// doc-region-end interpolate
