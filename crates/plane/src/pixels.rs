//! Sizes and rectangles in whole pixels.

/// The size of a framebuffer, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
}

impl Size {
    /// Whether there are no pixels, as in a minimised window.
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }
}

/// A rectangle of pixels, as `glViewport` and `glScissor` take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    /// The left edge.
    pub x: i32,
    /// The bottom edge.
    pub y: i32,
    /// Columns; never negative.
    pub width: i32,
    /// Rows; never negative.
    pub height: i32,
}

impl PixelRect {
    /// Left, right, bottom and top.
    #[inline]
    pub fn edges(self) -> [i32; 4] {
        let PixelRect { x, y, width, height } = self;
        [x, x.saturating_add(width), y, y.saturating_add(height)]
    }
}

impl From<Size> for PixelRect {
    fn from(Size { width, height }: Size) -> Self {
        PixelRect { x: 0, y: 0, width, height }
    }
}
