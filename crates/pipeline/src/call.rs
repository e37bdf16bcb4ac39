//! The calls that a frame can hold, named after OpenGL's.

use crate::{Color, PixelRect, Primitive};

/// A part of the framebuffer that can be cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffer {
    /// The pixels' colours, which are set to the clear colour.
    Color,
    /// The pixels' depths, which are set to 1, the farthest.
    Depth,
}

/// A part of the pipeline that is off until it is enabled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Leaves pixels outside the scissor rectangle alone.
    ScissorTest,
    /// Compares each fragment's depth with the pixel's.
    DepthTest,
    /// Mixes each fragment's colour with the pixel's.
    Blend,
    /// Drops triangles whose corners run clockwise on the screen.
    CullFace,
}

/// How a fragment's depth must compare with the pixel's for it to pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthFunc {
    /// Nothing passes.
    Never,
    /// Nearer passes. This is the setting at the start.
    Less,
    /// The same depth passes.
    Equal,
    /// Nearer or the same passes.
    LessOrEqual,
    /// Farther passes.
    Greater,
    /// Any other depth passes.
    NotEqual,
    /// Farther or the same passes.
    GreaterOrEqual,
    /// Everything passes.
    Always,
}

/// What blending multiplies the fragment (source) or the pixel (destination) by.
/// The framebuffer is opaque, so there are no factors for its alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlendFactor {
    /// 0.
    Zero,
    /// 1.
    One,
    /// The fragment's colour.
    SrcColor,
    /// 1 minus the fragment's colour.
    OneMinusSrcColor,
    /// The pixel's colour.
    DstColor,
    /// 1 minus the pixel's colour.
    OneMinusDstColor,
    /// The fragment's alpha.
    SrcAlpha,
    /// 1 minus the fragment's alpha.
    OneMinusSrcAlpha,
}

/// One recorded call.
#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// `glClearColor`.
    ClearColor(Color),
    /// `glClear`.
    Clear(Buffer),
    /// `glViewport`.
    Viewport(PixelRect),
    /// `glScissor`.
    Scissor(PixelRect),
    /// `glEnable`.
    Enable(Feature),
    /// `glDisable`.
    Disable(Feature),
    /// `glDepthFunc`.
    DepthFunc(DepthFunc),
    /// `glDepthMask`.
    DepthMask(bool),
    /// `glBlendFunc`: the source's factor, then the destination's.
    BlendFunc(BlendFactor, BlendFactor),
    /// Everything from one `begin` to its `end`.
    Draw(Primitive),
}
