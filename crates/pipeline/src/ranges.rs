//! Runs of columns and rows.

use std::ops::Range;

use crate::PixelRect;

/// A rectangle's columns, and its rows.
#[inline]
pub(crate) fn columns_and_rows(rect: PixelRect) -> [Range<i32>; 2] {
    let [left, right, bottom, top] = rect.edges();
    [left..right, bottom..top]
}

#[inline]
pub(crate) fn contains(rect: PixelRect, x: i32, y: i32) -> bool {
    let [columns, rows] = columns_and_rows(rect);
    columns.contains(&x) && rows.contains(&y)
}

/// The numbers in both ranges. The result may end before it starts.
#[inline(always)]
pub(crate) fn overlap(a: &Range<i32>, b: &Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}
