//! What a fragment does to its pixel: the depth test, the depth write and blending.
//!
//! ```
//! use pipeline::merge::Pixel;
//! use pipeline::raster::Fragment;
//! use pipeline::{Color, DepthFunc, DrawState, Size};
//!
//! let mut state = DrawState::new(Size { width: 1, height: 1 });
//! state.depth_test = Some(DepthFunc::Less);
//! let fragment = Fragment { depth: 0.25, color: Color::WHITE };
//! let pixel = state.merge(fragment, Pixel::UNTOUCHED).unwrap();
//! assert_eq!((pixel.depth, pixel.color), (0.25, [255; 3]));
//! assert_eq!(state.merge(fragment, pixel), None);
//! ```

mod blend;
mod depth;

pub use blend::Blend;

use crate::raster::Fragment;
use crate::{Color, DrawState};

/// What the framebuffer holds for one pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pixel {
    /// Red, green and blue.
    pub color: [u8; 3],
    /// From 0 on the near plane to 1 on the far plane.
    pub depth: f32,
}

impl Pixel {
    /// A pixel at the start of a frame.
    pub const UNTOUCHED: Pixel = Pixel { color: [0; 3], depth: 1.0 };
}

impl DrawState {
    /// The pixel after `fragment` has reached it, unless the fragment is stopped.
    #[inline(always)]
    // doc-region-begin merge
    pub fn merge(&self, fragment: Fragment, mut pixel: Pixel) -> Option<Pixel> {
        if let Some(func) = self.depth_test {
            if !func.passes(fragment.depth, pixel.depth) {
                return None;
            }
            if self.depth_mask {
                pixel.depth = fragment.depth;
            }
        }
        let color = match self.blend {
            Some(blend) => blend.mix(fragment.color, Color::from_bytes(pixel.color)),
            None => fragment.color,
        };
        pixel.color = color.to_bytes();
        Some(pixel)
    }
    // doc-region-end merge
}
