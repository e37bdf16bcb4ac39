//! What the plain loop can be seen to do at one pixel.

use crate::merge::Pixel;
use crate::raster::Fragment;
use crate::{Buffer, DrawState};

/// Something that came to a pixel, and what became of it.
#[derive(Clone, Debug, PartialEq)]
pub struct PixelEvent {
    /// What came.
    pub cause: PixelCause,
    /// The settings that it met.
    pub state: DrawState,
    /// The pixel that it met.
    pub before: Pixel,
    /// What became of it.
    pub outcome: PixelOutcome,
}

/// What can come to a pixel. Each draw numbers its shapes from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PixelCause {
    /// A clear of this buffer.
    Clear(Buffer),
    /// The shape of this number, which covers the pixel but faces away.
    BackFace(usize),
    /// A fragment of the shape of this number.
    Fragment(usize, Fragment),
}

/// How far a clear or a shape got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PixelOutcome {
    /// It made no fragment.
    Culled,
    /// The pixel is outside the scissor rectangle.
    FailedScissorTest,
    /// The pixel kept what it had.
    FailedDepthTest,
    /// It left the pixel like this.
    Written(Pixel),
}
