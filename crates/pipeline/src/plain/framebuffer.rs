//! What the plain loop draws into.

use std::cell::RefCell;

use plane::Rect;

use super::event::{PixelCause, PixelEvent, PixelOutcome};
use crate::merge::Pixel;
use crate::ranges::{columns_and_rows, contains, overlap};
use crate::raster::{Footprint, Fragment};
use crate::{Buffer, Color, DrawState, Image, Interpolate, PixelRect, Size};

/// A colour and a depth for each pixel, and the settings to draw with.
#[derive(Clone, Debug)]
pub struct Framebuffer {
    /// The settings for the next draw or clear.
    pub state: DrawState,
    size: Size,
    area: PixelRect,
    /// Row by row from the bottom.
    pixels: Vec<Pixel>,
    /// Kept only while one pixel is being observed. Each event comes with the values
    /// that the fragment stage was given, if it ran.
    log: Option<Vec<(PixelEvent, Vec<f32>)>>,
}

impl Framebuffer {
    /// Black pixels at the farthest depth, with the settings of [`DrawState::new`].
    pub fn new(size: Size) -> Framebuffer {
        let size = Size { width: size.width.max(0), height: size.height.max(0) };
        let pixels = vec![Pixel::UNTOUCHED; size.width as usize * size.height as usize];
        Framebuffer {
            state: DrawState::new(size),
            size,
            area: size.into(),
            pixels,
            log: None,
        }
    }

    /// Stands for a framebuffer of this size, but holds only the pixel in column `x`
    /// and row `y`, and logs what comes to it.
    pub(crate) fn observing(size: Size, x: i32, y: i32) -> Framebuffer {
        Framebuffer {
            state: DrawState::new(size),
            size,
            area: PixelRect { x, y, width: 1, height: 1 },
            pixels: vec![Pixel::UNTOUCHED],
            log: Some(Vec::new()),
        }
    }

    /// The width and height of the picture.
    pub fn size(&self) -> Size {
        self.size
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

    /// Sets the viewport to the largest square that fits in the middle, and clears that
    /// to `background`, with grey bars beside it. It leaves the scissor test off.
    pub fn use_square_viewport(&mut self, background: Color) {
        let square = Rect::from(self.size).largest_inside(1.0).to_pixels();
        self.state.scissor = None;
        if square != self.size.into() {
            self.clear_color(Color::rgb(0.2, 0.2, 0.2));
            self.state.scissor = Some(square);
        }
        self.clear_color(background);
        self.state.scissor = None;
        self.state.viewport = square;
    }

    /// Gives this colour to each pixel that passes the scissor test.
    pub fn clear_color(&mut self, color: Color) {
        let color = color.clamped().to_bytes();
        self.clear(Buffer::Color, |pixel| pixel.color = color);
    }

    /// Gives them the farthest depth, unless the depth buffer is read-only.
    pub fn clear_depth(&mut self) {
        let writable = self.state.depth_mask;
        self.clear(Buffer::Depth, |pixel| {
            if writable {
                pixel.depth = Pixel::UNTOUCHED.depth;
            }
        });
    }

    fn clear(&mut self, buffer: Buffer, change: impl Fn(&mut Pixel)) {
        self.log(
            PixelCause::Clear(buffer),
            PixelOutcome::FailedScissorTest,
            Vec::new(),
        );
        let [columns, rows] = columns_and_rows(self.area);
        let scissor = columns_and_rows(self.state.scissor.unwrap_or(self.area));
        let columns = overlap(&columns, &scissor[0]);
        if columns.is_empty() {
            return;
        }
        for y in overlap(&rows, &scissor[1]) {
            let start = self.index(columns.start, y);
            self.pixels[start..][..columns.len()]
                .iter_mut()
                .for_each(&change);
            self.log_outcome(PixelOutcome::Written(self.pixels[start]));
        }
    }

    /// Lets a fragment change its pixel, if it passes the scissor and depth tests.
    #[inline]
    pub(super) fn merge(&mut self, x: i32, y: i32, fragment: Fragment) {
        if !self.state.passes_scissor_test(x, y) {
            return;
        }
        let index = self.index(x, y);
        match self.state.merge(fragment, self.pixels[index]) {
            Some(pixel) => {
                self.pixels[index] = pixel;
                self.log_outcome(PixelOutcome::Written(pixel));
            }
            None => self.log_outcome(PixelOutcome::FailedDepthTest),
        }
    }

    #[inline]
    #[track_caller]
    fn index(&self, x: i32, y: i32) -> usize {
        let area = self.area;
        assert!(contains(area, x, y), "the framebuffer has no pixel ({x}, {y})");
        (y - area.y) as usize * area.width as usize + (x - area.x) as usize
    }

    pub(super) fn log_culled(&mut self, shape: usize, footprint: &Footprint) {
        if self.log.is_some() && !footprint.pixels(self.area).is_empty() {
            self.log(PixelCause::BackFace(shape), PixelOutcome::Culled, Vec::new());
        }
    }

    #[inline]
    pub(super) fn log_fragment<Values: Interpolate>(
        &mut self,
        shape: usize,
        values: Values,
        fragment: Fragment,
    ) {
        if self.log.is_some() {
            let cause = PixelCause::Fragment(shape, fragment);
            self.log(cause, PixelOutcome::FailedScissorTest, numbers_in(values));
        }
    }

    /// Starts an event. Its `outcome` stands unless it is seen to get further.
    fn log(&mut self, cause: PixelCause, outcome: PixelOutcome, values: Vec<f32>) {
        if let Some(log) = &mut self.log {
            let (state, before) = (self.state, self.pixels[0]);
            log.push((PixelEvent { cause, state, before, outcome }, values));
        }
    }

    #[inline]
    fn log_outcome(&mut self, outcome: PixelOutcome) {
        if let Some([.., (event, _)]) = self.log.as_deref_mut() {
            event.outcome = outcome;
        }
    }

    /// The events since this was last called.
    pub(crate) fn take_log(&mut self) -> Vec<(PixelEvent, Vec<f32>)> {
        self.log.as_mut().map(std::mem::take).unwrap_or_default()
    }
}

#[cold]
fn numbers_in<Values: Interpolate>(values: Values) -> Vec<f32> {
    let numbers = RefCell::new(Vec::new());
    Values::combine([values; 3], &|[number, ..]| {
        numbers.borrow_mut().push(number);
        number
    });
    numbers.into_inner()
}
