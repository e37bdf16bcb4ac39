//! A finished picture.

use crate::{Color, Size};

/// Opaque 8-bit pixels. As in OpenGL, row 0 is the bottom one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image {
    size: Size,
    /// Red, green, blue and 255: what `glReadPixels` gives and a canvas takes.
    pixels: Vec<[u8; 4]>,
}

impl Image {
    /// An image of these pixels, given row by row from the bottom.
    pub fn new(size: Size, pixels: Vec<[u8; 4]>) -> Image {
        assert_eq!(pixels.len(), size.width as usize * size.height as usize);
        Image { size, pixels }
    }

    /// An image in which `color` gives the pixel at each column and row.
    pub fn from_fn(size: Size, mut color: impl FnMut(i32, i32) -> Color) -> Image {
        let mut pixels = Vec::new();
        for y in 0..size.height {
            pixels.extend((0..size.width).map(|x| {
                let [r, g, b] = color(x, y).to_bytes();
                [r, g, b, 255]
            }));
        }
        Image::new(size, pixels)
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Red, green and blue at column `x` and row `y`, counted from the lower left.
    #[inline]
    pub fn pixel(&self, x: i32, y: i32) -> [u8; 3] {
        assert!((0..self.size.width).contains(&x), "there is no column {x}");
        let [r, g, b, _] =
            self.pixels[y as usize * self.size.width as usize + x as usize];
        [r, g, b]
    }

    /// The image as a texture: its colour `u` of the way across and `v` of the way up.
    /// Beyond 0 and 1 it repeats.
    ///
    /// ```
    /// use pipeline::{Color, Image, Size};
    ///
    /// let colors = [Color::BLACK, Color::WHITE];
    /// let stripes = Image::from_fn(Size { width: 2, height: 1 }, |x, _| colors[x as usize]);
    /// assert_eq!(stripes.texel(0.25, 0.5), Color::BLACK);
    /// assert_eq!(stripes.texel(-0.25, 0.5), Color::WHITE);
    /// ```
    #[inline]
    #[track_caller]
    pub fn texel(&self, u: f64, v: f64) -> Color {
        assert!(!self.pixels.is_empty(), "a texture needs at least one pixel");
        // doc-region-begin texel
        let Size { width, height } = self.size;
        let column = (u * f64::from(width)).floor() as i32;
        let row = (v * f64::from(height)).floor() as i32;
        Color::from_bytes(self.pixel(column.rem_euclid(width), row.rem_euclid(height)))
        // doc-region-end texel
    }

    /// Every pixel, row by row from the bottom.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    /// The pixels of row `y`.
    pub(crate) fn row(&self, y: i32) -> &[[u8; 4]] {
        let width = self.size.width as usize;
        &self.pixels[y as usize * width..][..width]
    }

    /// Puts the red, green and blue of row `y` in `bytes`, in place of what was there.
    pub fn rgb_row(&self, y: i32, bytes: &mut Vec<u8>) {
        let row = self.row(y);
        bytes.resize(row.len() * 3, 0);
        for (rgb, &[r, g, b, _]) in bytes.as_chunks_mut().0.iter_mut().zip(row) {
            *rgb = [r, g, b];
        }
    }

    /// Takes a new size, and lends its pixels to a caller who will set them all.
    pub(crate) fn repaint(&mut self, size: Size) -> &mut [[u8; 4]] {
        self.size = Size { width: size.width.max(0), height: size.height.max(0) };
        let count = self.size.width as usize * self.size.height as usize;
        if count != self.pixels.len() {
            self.pixels = vec![[0; 4]; count];
        }
        &mut self.pixels
    }

    /// The rows in the order that image files and web pages keep them.
    pub fn rows_from_top(&self) -> impl Iterator<Item = &[[u8; 4]]> {
        self.pixels.rchunks_exact(self.size.width.max(1) as usize)
    }
}

impl Default for Image {
    /// An image with no pixels.
    fn default() -> Image {
        Image::new(Size { width: 0, height: 0 }, Vec::new())
    }
}
