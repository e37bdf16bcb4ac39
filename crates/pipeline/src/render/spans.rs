//! A few rows of one shape, with their spans all found at once.

use std::ops::Range;

use super::sizes::SPAN_ROWS;
use crate::ranges::overlap;
use crate::raster::{Footprint, center};

/// Each array has an item for each row. Rows past the shape's last are empty.
#[derive(Clone, Copy, Default)]
pub struct Spans {
    /// The first row.
    pub y: i32,
    /// The first column that passes the scissor test.
    pub starts: [i32; SPAN_ROWS],
    /// How many pixels there are from there on.
    pub counts: [i32; SPAN_ROWS],
    /// How many the scissor test cut off before it.
    pub skipped: [i32; SPAN_ROWS],
    /// The weights of corners b and c at the start of the whole span.
    pub weights_b: [f32; SPAN_ROWS],
    pub weights_c: [f32; SPAN_ROWS],
    /// Their change from one column to the next.
    pub steps: [f32; 2],
}

impl Spans {
    /// The spans of the first few `rows`, cut down to `columns`.
    #[inline(always)]
    pub fn new(
        footprint: &Footprint,
        columns: &Range<i32>,
        rows: &Range<i32>,
    ) -> Spans {
        let (y, steps) = (rows.start, footprint.steps());
        let mut spans = Spans { y, steps, ..Spans::default() };
        for n in 0..SPAN_ROWS {
            let y = y + n as i32;
            let whole = footprint.span(y);
            let Range { start, end } = overlap(&whole, columns);
            spans.starts[n] = start;
            spans.counts[n] = if y < rows.end {
                (end - start).max(0)
            } else {
                0
            };
            spans.skipped[n] = start - whole.start;
            [spans.weights_b[n], spans.weights_c[n]] =
                footprint.weights(center(whole.start, y));
        }
        spans
    }

    /// The most pixels in any of `ROWS` spans from number `first`.
    #[inline(always)]
    pub fn longest<const ROWS: usize>(&self, first: usize) -> i32 {
        (0..ROWS).fold(0, |most, row| most.max(self.counts[(first + row) % SPAN_ROWS]))
    }
}
