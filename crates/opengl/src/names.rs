//! OpenGL's constant for each of a `Frame`'s choices.

use gl::types::GLenum;
use pipeline::{BlendFactor, DepthFunc, Feature, Mode};

/// The core profile has no quads, so the replay uploads them as triangles.
pub fn mode(mode: Mode) -> GLenum {
    match mode {
        Mode::Points => gl::POINTS,
        Mode::Lines => gl::LINES,
        Mode::LineStrip => gl::LINE_STRIP,
        Mode::LineLoop => gl::LINE_LOOP,
        Mode::Triangles | Mode::Quads => gl::TRIANGLES,
        Mode::TriangleFan => gl::TRIANGLE_FAN,
    }
}

pub fn feature(feature: Feature) -> GLenum {
    match feature {
        Feature::ScissorTest => gl::SCISSOR_TEST,
        Feature::DepthTest => gl::DEPTH_TEST,
        Feature::Blend => gl::BLEND,
        Feature::CullFace => gl::CULL_FACE,
    }
}

pub fn depth_func(func: DepthFunc) -> GLenum {
    match func {
        DepthFunc::Never => gl::NEVER,
        DepthFunc::Less => gl::LESS,
        DepthFunc::Equal => gl::EQUAL,
        DepthFunc::LessOrEqual => gl::LEQUAL,
        DepthFunc::Greater => gl::GREATER,
        DepthFunc::NotEqual => gl::NOTEQUAL,
        DepthFunc::GreaterOrEqual => gl::GEQUAL,
        DepthFunc::Always => gl::ALWAYS,
    }
}

pub fn factor(factor: BlendFactor) -> GLenum {
    match factor {
        BlendFactor::Zero => gl::ZERO,
        BlendFactor::One => gl::ONE,
        BlendFactor::SrcColor => gl::SRC_COLOR,
        BlendFactor::OneMinusSrcColor => gl::ONE_MINUS_SRC_COLOR,
        BlendFactor::DstColor => gl::DST_COLOR,
        BlendFactor::OneMinusDstColor => gl::ONE_MINUS_DST_COLOR,
        BlendFactor::SrcAlpha => gl::SRC_ALPHA,
        BlendFactor::OneMinusSrcAlpha => gl::ONE_MINUS_SRC_ALPHA,
    }
}
