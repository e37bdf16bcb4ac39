//! The settings that a draw or a clear is done with.

use crate::raster::{WindowVertex, faces_away};
use crate::{Blend, DepthFunc, Mode, PixelRect, Shape, Size, ranges};

/// The settings that a draw or a clear is done with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawState {
    /// How the vertices are joined.
    pub mode: Mode,
    /// The pixels that NDC is stretched over.
    pub viewport: PixelRect,
    /// The pixels that may change, if the scissor test is on.
    pub scissor: Option<PixelRect>,
    /// Whether triangles that face away are dropped.
    pub cull: bool,
    /// The depth function, if the depth test is on.
    pub depth_test: Option<DepthFunc>,
    /// Whether the depth buffer may be written to.
    pub depth_mask: bool,
    /// The blend function, if blending is on.
    pub blend: Option<Blend>,
}

impl DrawState {
    /// Triangles, over the whole of a framebuffer of this size, with every feature off.
    pub fn new(size: Size) -> DrawState {
        DrawState {
            mode: Mode::Triangles,
            viewport: size.into(),
            scissor: None,
            cull: false,
            depth_test: None,
            depth_mask: true,
            blend: None,
        }
    }

    /// Whether this shape is dropped for facing away.
    #[inline(always)]
    pub fn culls<Values>(&self, [a, b, c]: &[WindowVertex<Values>; 3]) -> bool {
        self.cull
            && self.mode.shape() == Shape::Triangle
            && faces_away([a.at(), b.at(), c.at()])
    }

    /// Whether the pixel in column `x` and row `y` may change.
    #[inline]
    pub fn passes_scissor_test(&self, x: i32, y: i32) -> bool {
        self.scissor.is_none_or(|rect| ranges::contains(rect, x, y))
    }
}
