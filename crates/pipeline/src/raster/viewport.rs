//! From clip space to the window: the divide, the viewport and snapping.

use cgmath::BaseFloat;
use spaces::{Vertex, Vertex4};

use crate::{Color, PixelRect};

/// OpenGL silently limits a viewport, and these are Mesa's limits. Within them a
/// snapped coordinate fits an `f32`, and an edge function is exact in an `f64`.
const LARGEST_VIEWPORT: i32 = 16384;
const FARTHEST_VIEWPORT: i32 = 32768;

/// A vertex as the rasteriser receives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowVertex<Values = Color> {
    /// Pixels from the left of the framebuffer, snapped.
    pub x: f32,
    /// Pixels from the bottom of the framebuffer, snapped.
    pub y: f32,
    /// From 0 on the near plane to 1 on the far plane.
    pub depth: f32,
    /// 1/w, which perspective-correct interpolation needs.
    pub inverse_w: f32,
    /// Its colour, or whatever else a vertex stage has given it to carry.
    pub color: Values,
}

impl<Values> WindowVertex<Values> {
    /// Its x and y.
    #[inline(always)]
    pub fn at(&self) -> Vertex {
        Vertex { x: self.x.into(), y: self.y.into() }
    }
}

/// Divides a clipped vertex by w, and stretches NDC over the viewport.
#[inline(always)]
pub fn to_window<Values>(
    corner: (Vertex4, Values),
    viewport: PixelRect,
) -> WindowVertex<Values> {
    let (Vertex4 { x, y, z, w }, color) = corner;
    WindowVertex {
        x: snap(stretch((x / w) as f32, viewport.x, viewport.width)),
        y: snap(stretch((y / w) as f32, viewport.y, viewport.height)),
        depth: stretch((z / w) as f32, 0, 1),
        inverse_w: (1.0 / w) as f32,
        color,
    }
}

/// One axis of the viewport: takes -1 to `start`, and +1 to `start + length`.
///
/// [`to_window`] uses it on `f32`, as OpenGL does, so that a vertex about halfway
/// between two snapped places goes the same way.
#[inline(always)]
pub fn stretch<N: BaseFloat + From<f32>>(ndc: N, start: i32, length: i32) -> N {
    let start = start.clamp(-FARTHEST_VIEWPORT, FARTHEST_VIEWPORT - 1) as f32;
    let half = length.min(LARGEST_VIEWPORT) as f32 / 2.0;
    ndc * half.into() + (start + half).into()
}

/// The nearest 256th of a pixel.
#[inline(always)]
pub fn snap(coordinate: f32) -> f32 {
    (coordinate * 256.0).round_ties_even() / 256.0
}
