//! Blending: a fragment's colour mixed with its pixel's.

use crate::{BlendFactor, Color};

/// The two arguments of `glBlendFunc`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blend {
    /// What the fragment's colour is multiplied by.
    pub source: BlendFactor,
    /// What the pixel's colour is multiplied by.
    pub destination: BlendFactor,
}

impl Blend {
    /// The setting at the start, which is no blending at all.
    pub const REPLACE: Blend =
        Blend { source: BlendFactor::One, destination: BlendFactor::Zero };

    /// The setting for glass: alpha is how much of the pixel the fragment hides.
    pub const OVER: Blend = Blend {
        source: BlendFactor::SrcAlpha,
        destination: BlendFactor::OneMinusSrcAlpha,
    };

    /// The colour that a pixel of colour `destination` takes on from `source`.
    #[inline(always)]
    pub fn mix(self, source: Color, destination: Color) -> Color {
        let source = source.clamped();
        Color::rgb(
            self.channel(source.r, source.a, destination.r),
            self.channel(source.g, source.a, destination.g),
            self.channel(source.b, source.a, destination.b),
        )
    }

    #[inline(always)]
    fn channel(self, source: f32, alpha: f32, destination: f32) -> f32 {
        source * self.source.value(source, alpha, destination)
            + destination * self.destination.value(source, alpha, destination)
    }
}

impl BlendFactor {
    /// The factor for one of red, green and blue, given the fragment's alpha too.
    #[inline(always)]
    pub fn value(self, source: f32, alpha: f32, destination: f32) -> f32 {
        match self {
            BlendFactor::Zero => 0.0,
            BlendFactor::One => 1.0,
            BlendFactor::SrcAlpha => alpha,
            BlendFactor::OneMinusSrcAlpha => 1.0 - alpha,
            BlendFactor::SrcColor => source,
            BlendFactor::OneMinusSrcColor => 1.0 - source,
            BlendFactor::DstColor => destination,
            BlendFactor::OneMinusDstColor => 1.0 - destination,
        }
    }
}
