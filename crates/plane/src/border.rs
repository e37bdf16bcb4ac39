//! The four edges of a window, each extended to a whole line.

use spaces::Vertex;

use crate::Rect;
use crate::boundary::Boundary;
use crate::fraction::exact;

/// Which edge of a window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Smaller x is outside.
    Left,
    /// Larger y is outside.
    Top,
    /// Larger x is outside.
    Right,
    /// Smaller y is outside.
    Bottom,
}

impl Side {
    /// `"left"`, `"top"`, `"right"` or `"bottom"`.
    pub fn name(self) -> &'static str {
        ["left", "top", "right", "bottom"][self as usize]
    }

    /// Whether the edge runs up and down, so that x is the same all along it.
    pub fn is_vertical(self) -> bool {
        matches!(self, Side::Left | Side::Right)
    }
}

/// The endless line along one edge of a window.
///
/// ```
/// use plane::Rect;
/// use spaces::Vertex;
///
/// let [left, ..] = Rect::NDC.borders();
/// let leaving = [Vertex { x: 0.0, y: 0.0 }, Vertex { x: -2.0, y: 1.0 }];
/// assert_eq!(left.keeps(leaving), [Vertex { x: -1.0, y: 0.5 }]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    /// Which edge.
    pub side: Side,
    /// Its x if it is vertical, otherwise its y.
    pub at: f64,
}

impl Border {
    /// The piece of this line that crosses `view`, for drawing it.
    pub fn ends_within(self, view: Rect) -> [Vertex; 2] {
        if self.side.is_vertical() {
            [view.bottom, view.top].map(|y| Vertex { x: self.at, y })
        } else {
            [view.left, view.right].map(|x| Vertex { x, y: self.at })
        }
    }

    /// Where the line through `p` and `q` meets this border. They must not be parallel.
    pub fn meet(self, [p, q]: [Vertex; 2]) -> Vertex {
        if self.side.is_vertical() {
            Vertex {
                x: self.at,
                y: other_coordinate(self.at, [p.x, q.x], [p.y, q.y]),
            }
        } else {
            Vertex {
                x: other_coordinate(self.at, [p.y, q.y], [p.x, q.x]),
                y: self.at,
            }
        }
    }
}

// doc-region-begin other coordinate
fn other_coordinate(e: f64, [y0, y1]: [f64; 2], [x0, x1]: [f64; 2]) -> f64 {
    let t = (exact(e) - exact(y0)) / (exact(y1) - exact(y0));
    let x = exact(x0) + t * (exact(x1) - exact(x0));
    x.round()
}
// doc-region-end other coordinate

impl Rect {
    /// The window's borders, clockwise from the left: the order that they clip in.
    pub fn borders(self) -> [Border; 4] {
        [
            Border { side: Side::Left, at: self.left },
            Border { side: Side::Top, at: self.top },
            Border { side: Side::Right, at: self.right },
            Border { side: Side::Bottom, at: self.bottom },
        ]
    }
}

impl Boundary for Border {
    type Corner = Vertex;

    fn inside_by(self, point: Vertex) -> f64 {
        match self.side {
            Side::Left => point.x - self.at,
            Side::Top => self.at - point.y,
            Side::Right => self.at - point.x,
            Side::Bottom => point.y - self.at,
        }
    }

    fn cut(self, from: Vertex, to: Vertex, _rounded_t: f64) -> Vertex {
        self.meet([from, to])
    }
}
