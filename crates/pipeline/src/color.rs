//! Colours, as OpenGL takes them.

use crate::rounding::round_to_byte;

/// Amounts of red, green and blue light, and an opacity, each from 0 to 1.
///
/// ```
/// assert_eq!(pipeline::Color::rgb(1.0, 0.8, 0.0).to_bytes(), [255, 204, 0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    /// Red.
    pub r: f32,
    /// Green.
    pub g: f32,
    /// Blue.
    pub b: f32,
    /// Alpha: 1 is opaque. It matters only to blending.
    pub a: f32,
}

impl Color {
    /// No light.
    pub const BLACK: Color = Color::rgb(0.0, 0.0, 0.0);
    /// All the light there is.
    pub const WHITE: Color = Color::rgb(1.0, 1.0, 1.0);

    /// An opaque colour.
    pub const fn rgb(r: f32, g: f32, b: f32) -> Color {
        Color { r, g, b, a: 1.0 }
    }

    /// A colour with an alpha.
    pub const fn rgba(r: f32, g: f32, b: f32, a: f32) -> Color {
        Color { r, g, b, a }
    }

    /// This colour with `amount` times the light. Its alpha stays as it is.
    #[must_use]
    #[inline]
    pub fn times(self, amount: f32) -> Color {
        Color::rgba(self.r * amount, self.g * amount, self.b * amount, self.a)
    }

    /// Red, green and blue as the framebuffer stores them, from 0 to 255.
    #[inline(always)]
    pub fn to_bytes(self) -> [u8; 3] {
        [to_byte(self.r), to_byte(self.g), to_byte(self.b)]
    }

    /// The opaque colour that the framebuffer stores as these bytes.
    #[inline(always)]
    pub fn from_bytes([r, g, b]: [u8; 3]) -> Color {
        let level = 1.0 / 255.0;
        Color::rgb(f32::from(r) * level, f32::from(g) * level, f32::from(b) * level)
    }

    /// This colour with each part brought between 0 and 1.
    #[inline(always)]
    pub(crate) fn clamped(self) -> Color {
        Color::rgba(clamp(self.r), clamp(self.g), clamp(self.b), clamp(self.a))
    }
}

/// The nearest number from 0 to 1. Unlike `f32::clamp`, it turns NaN into 0.
#[inline(always)]
pub(crate) fn clamp(amount: f32) -> f32 {
    let amount = if amount > 0.0 { amount } else { 0.0 };
    if amount < 1.0 { amount } else { 1.0 }
}

#[inline(always)]
fn to_byte(amount: f32) -> u8 {
    round_to_byte(amount * 255.0)
}

impl From<Color> for [f32; 4] {
    fn from(Color { r, g, b, a }: Color) -> Self {
        [r, g, b, a]
    }
}
