//! What the plain loop draws into.

use super::event::{PixelCause, PixelEvent, PixelOutcome};
use crate::merge::Pixel;
use crate::ranges::{columns_and_rows, contains};
use crate::raster::{Footprint, Fragment};
use crate::{Buffer, Color, DrawState, Image, PixelRect, Size};

/// A colour and a depth for each pixel, and the settings to draw with.
#[derive(Clone, Debug)]
pub struct Framebuffer {
    /// The settings for the next draw or clear.
    pub state: DrawState,
    area: PixelRect,
    /// Row by row from the bottom.
    pixels: Vec<Pixel>,
    /// Kept only while one pixel is being observed.
    log: Option<Vec<PixelEvent>>,
}

impl Framebuffer {
    /// Black pixels at the farthest depth, with the settings of [`DrawState::new`].
    pub fn new(size: Size) -> Framebuffer {
        let size = Size { width: size.width.max(0), height: size.height.max(0) };
        let pixels = vec![Pixel::UNTOUCHED; size.width as usize * size.height as usize];
        Framebuffer {
            state: DrawState::new(size),
            area: size.into(),
            pixels,
            log: None,
        }
    }

    /// Holds only the pixel in column `x` and row `y`, and logs what comes to it.
    pub(crate) fn observing(x: i32, y: i32) -> Framebuffer {
        Framebuffer {
            area: PixelRect { x, y, width: 1, height: 1 },
            log: Some(Vec::new()),
            ..Framebuffer::new(Size { width: 1, height: 1 })
        }
    }

    /// The pixels that it holds.
    pub fn area(&self) -> PixelRect {
        self.area
    }

    /// The colour and depth in column `x` and row `y`, counted from the lower left.
    #[track_caller]
    pub fn pixel(&self, x: i32, y: i32) -> Pixel {
        self.pixels[self.index(x, y)]
    }

    /// A copy of the colours.
    pub fn image(&self) -> Image {
        let PixelRect { width, height, .. } = self.area;
        let opaque = |&Pixel { color: [r, g, b], .. }| [r, g, b, 255];
        Image::new(Size { width, height }, self.pixels.iter().map(opaque).collect())
    }

    /// Gives this colour to each pixel that passes the scissor test.
    pub fn clear_color(&mut self, color: Color) {
        let color = color.clamped().to_bytes();
        self.clear(Buffer::Color, &|pixel| Pixel { color, ..pixel });
    }

    /// Gives them the farthest depth, unless the depth buffer is read-only.
    pub fn clear_depth(&mut self) {
        let (writable, depth) = (self.state.depth_mask, Pixel::UNTOUCHED.depth);
        self.clear(Buffer::Depth, &|pixel| {
            if writable {
                Pixel { depth, ..pixel }
            } else {
                pixel
            }
        });
    }

    fn clear(&mut self, buffer: Buffer, cleared: &dyn Fn(Pixel) -> Pixel) {
        self.log(PixelCause::Clear(buffer), PixelOutcome::FailedScissorTest);
        let [columns, rows] = columns_and_rows(self.area);
        for y in rows {
            for x in columns.clone() {
                if self.state.passes_scissor_test(x, y) {
                    self.write(x, y, cleared(self.pixel(x, y)));
                }
            }
        }
    }

    /// Lets a fragment change its pixel, if it passes the depth test.
    pub(super) fn merge(&mut self, x: i32, y: i32, fragment: Fragment) {
        match self.state.merge(fragment, self.pixel(x, y)) {
            Some(pixel) => self.write(x, y, pixel),
            None => self.log_outcome(PixelOutcome::FailedDepthTest),
        }
    }

    fn write(&mut self, x: i32, y: i32, pixel: Pixel) {
        let index = self.index(x, y);
        self.pixels[index] = pixel;
        self.log_outcome(PixelOutcome::Written(pixel));
    }

    #[track_caller]
    fn index(&self, x: i32, y: i32) -> usize {
        let area = self.area;
        assert!(contains(area, x, y), "the framebuffer has no pixel ({x}, {y})");
        (y - area.y) as usize * area.width as usize + (x - area.x) as usize
    }

    pub(super) fn log_culled(&mut self, shape: usize, footprint: &Footprint) {
        if self.log.is_some() && !footprint.pixels(self.area).is_empty() {
            self.log(PixelCause::BackFace(shape), PixelOutcome::Culled);
        }
    }

    pub(super) fn log_fragment(&mut self, shape: usize, fragment: Fragment) {
        self.log(
            PixelCause::Fragment(shape, fragment),
            PixelOutcome::FailedScissorTest,
        );
    }

    /// Starts an event. Its `outcome` stands unless it is seen to get further.
    fn log(&mut self, cause: PixelCause, outcome: PixelOutcome) {
        if let Some(log) = &mut self.log {
            let (state, before) = (self.state, self.pixels[0]);
            log.push(PixelEvent { cause, state, before, outcome });
        }
    }

    fn log_outcome(&mut self, outcome: PixelOutcome) {
        if let Some([.., event]) = self.log.as_deref_mut() {
            event.outcome = outcome;
        }
    }

    /// The events since this was last called.
    pub(crate) fn take_log(&mut self) -> Vec<PixelEvent> {
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }
}
