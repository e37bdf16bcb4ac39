//! Whether two pictures are alike.

use crate::{Image, Size};

/// How far apart two pictures may be at a pixel.
///
/// ```
/// use pipeline::{Image, Size, Tolerance};
///
/// let size = Size { width: 2, height: 1 };
/// let one = Image::new(size, vec![[10, 0, 0, 255], [10, 0, 0, 255]]);
/// let other = Image::new(size, vec![[12, 0, 0, 255], [13, 0, 0, 255]]);
/// assert!(Tolerance::levels(2).differences(&one, &other).eq([(1, 0)]));
/// assert_eq!(Tolerance::levels(2).share_differing(&one, &other), 0.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tolerance {
    /// How much red, green and blue may each differ, out of 255.
    pub levels: u8,
    /// How far a colour may have moved.
    pub shift: PixelShift,
}

/// How far a colour may have moved from one picture to the other, and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelShift {
    /// Not at all.
    None,
    /// To a neighbouring pixel: rounding may put an edge on either side of a centre.
    Whole,
    /// By any part of a pixel, and so to a colour between those of the neighbours.
    Fractional,
}

impl Tolerance {
    /// Allows no difference.
    pub const EXACT: Tolerance = Tolerance::levels(0);

    /// Allows colours to differ by `levels`, but not to move.
    pub const fn levels(levels: u8) -> Tolerance {
        Tolerance { levels, shift: PixelShift::None }
    }

    /// Whether two colours are near enough.
    pub fn accepts(self, a: [u8; 3], b: [u8; 3]) -> bool {
        levels_apart(a, b) <= self.levels
    }

    /// The column and row of each pixel that is too far apart, from the lower left.
    /// Panics unless the pictures are of one size.
    pub fn differences(self, a: &Image, b: &Image) -> impl Iterator<Item = (i32, i32)> {
        assert_eq!(a.size(), b.size(), "the pictures differ in size");
        (0..a.size().height).flat_map(move |y| self.differences_in_row(a, b, y))
    }

    /// The fraction of the pixels that are too far apart. If the sizes differ, it is 1.
    pub fn share_differing(self, a: &Image, b: &Image) -> f64 {
        if a.size() != b.size() {
            return 1.0;
        }
        self.differences(a, b).count() as f64 / a.pixels().len().max(1) as f64
    }

    fn differences_in_row(self, a: &Image, b: &Image, y: i32) -> Vec<(i32, i32)> {
        let mut differences = Vec::new();
        if a.row(y) == b.row(y) {
            return differences;
        }
        for x in 0..a.size().width {
            let (ours, theirs) = (a.pixel(x, y), b.pixel(x, y));
            let moved = || self.is_near(ours, b, x, y) && self.is_near(theirs, a, x, y);
            if !self.accepts(ours, theirs) && !moved() {
                differences.push((x, y));
            }
        }
        differences
    }

    /// Whether `image` has `color` within the allowed shift of a pixel.
    fn is_near(self, color: [u8; 3], image: &Image, x: i32, y: i32) -> bool {
        let neighbors = || neighborhood(image, x, y);
        match self.shift {
            PixelShift::None => false,
            PixelShift::Whole => neighbors().any(|near| self.accepts(near, color)),
            PixelShift::Fractional => (0..3).all(|n| {
                neighbors().any(|near| near[n] <= color[n].saturating_add(self.levels))
                    && neighbors()
                        .any(|near| near[n] >= color[n].saturating_sub(self.levels))
            }),
        }
    }
}

/// The colours of a pixel and of those that touch it.
fn neighborhood(image: &Image, x: i32, y: i32) -> impl Iterator<Item = [u8; 3]> {
    let Size { width, height } = image.size();
    (0..9).map(move |n| {
        let (x, y) = (x + n % 3 - 1, y + n / 3 - 1);
        image.pixel(x.clamp(0, width - 1), y.clamp(0, height - 1))
    })
}

/// The largest difference between two pixels in red, green or blue.
///
/// ```
/// assert_eq!(pipeline::levels_apart([10, 20, 30], [11, 17, 30]), 3);
/// ```
pub fn levels_apart(a: [u8; 3], b: [u8; 3]) -> u8 {
    a[0].abs_diff(b[0])
        .max(a[1].abs_diff(b[1]))
        .max(a[2].abs_diff(b[2]))
}
