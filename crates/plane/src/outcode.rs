//! Which of the nine regions round a window a point is in.

use std::fmt;

use spaces::Vertex;

use crate::boundary::Boundary;
use crate::{Rect, Side};

/// A bit for each border that a point is outside: left, above, right, below.
///
/// ```
/// use plane::{Outcode, Rect};
///
/// let code = Outcode::of(spaces::Vertex { x: -3.0, y: 2.0 }, Rect::NDC);
/// assert_eq!(code.to_string(), "1100");
/// assert_eq!(code.in_words(), "left and above");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcode(pub u8);

impl Outcode {
    /// The outcode of `point`. The window's edges count as inside.
    pub fn of(point: Vertex, window: Rect) -> Outcode {
        let mut bits = 0;
        for border in window.borders() {
            let outside = border.inside_by(point) < 0.0;
            bits = (bits << 1) | u8::from(outside);
        }
        Outcode(bits)
    }

    /// Whether the point is outside this side.
    pub fn has(self, side: Side) -> bool {
        self.0 & (0b1000 >> side as u8) != 0
    }

    /// The region's name, such as `"inside"` or `"right and below"`.
    pub fn in_words(self) -> String {
        let sides = [
            (Side::Left, "left"),
            (Side::Right, "right"),
            (Side::Top, "above"),
            (Side::Bottom, "below"),
        ];
        let outside = sides.iter().filter(|(side, _)| self.has(*side));
        let words: Vec<&str> = outside.map(|(_, word)| *word).collect();
        if words.is_empty() {
            "inside".into()
        } else {
            words.join(" and ")
        }
    }
}

impl fmt::Display for Outcode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04b}", self.0)
    }
}
