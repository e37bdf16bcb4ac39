//! A few rows of the framebuffer. There is never a depth buffer for the whole picture.

use std::ops::Range;

use super::sizes::{LANES, SPAN_ROWS, TILE_ROWS};
use crate::merge::Pixel;

pub struct Tile {
    width: usize,
    /// The framebuffer's rows that this tile stands for at the moment.
    pub rows: Range<i32>,
    pub colors: Vec<u32>,
    pub depths: Vec<f32>,
}

#[inline(always)]
pub fn pack([r, g, b]: [u8; 3]) -> u32 {
    u32::from(r) | u32::from(g) << 8 | u32::from(b) << 16 | 255 << 24
}

#[inline(always)]
pub fn unpack(color: u32) -> [u8; 3] {
    [color as u8, (color >> 8) as u8, (color >> 16) as u8]
}

impl Tile {
    pub fn new(width: i32) -> Tile {
        // The slack lets a group of lanes start at any pixel, and keeps the pixels of a
        // column from competing for one place in the cache when the width is 1024.
        let length = (width as usize + LANES) * (TILE_ROWS + SPAN_ROWS);
        Tile {
            width: width as usize,
            rows: 0..0,
            colors: vec![0; length],
            depths: vec![0.0; length],
        }
    }

    /// Becomes tile `number`, counted from the bottom, at the start of a frame.
    pub fn begin(&mut self, number: usize, with_depths: bool) {
        self.rows = (number * TILE_ROWS) as i32..((number + 1) * TILE_ROWS) as i32;
        self.colors.fill(pack(Pixel::UNTOUCHED.color));
        if with_depths {
            self.depths.fill(Pixel::UNTOUCHED.depth);
        }
    }

    #[inline(always)]
    pub fn clear_color(
        &mut self,
        columns: &Range<i32>,
        rows: Range<i32>,
        color: [u8; 3],
    ) {
        for y in rows {
            let start = self.index(columns.start, y);
            self.colors[start..][..columns.len()].fill(pack(color));
        }
    }

    #[inline(always)]
    pub fn clear_depth(&mut self, columns: &Range<i32>, rows: Range<i32>) {
        for y in rows {
            let start = self.index(columns.start, y);
            self.depths[start..][..columns.len()].fill(Pixel::UNTOUCHED.depth);
        }
    }

    /// `rows` come bottom first.
    pub fn copy_to<'a>(&self, rows: impl Iterator<Item = &'a mut [[u8; 4]]>) {
        for (pixels, colors) in rows.zip(self.colors.chunks(self.width + LANES)) {
            for (pixel, color) in pixels.iter_mut().zip(colors) {
                *pixel = color.to_le_bytes();
            }
        }
    }

    /// Where a pixel is kept. Any column past the last gives the row's slack.
    #[inline(always)]
    pub fn index(&self, x: i32, y: i32) -> usize {
        (y - self.rows.start) as usize * (self.width + LANES)
            + (x as usize).min(self.width)
    }
}
