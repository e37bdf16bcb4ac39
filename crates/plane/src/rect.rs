//! Rectangles: world windows and viewports, and the ways of choosing one.

use cgmath::{Vector2, vec2};
use spaces::{Vertex, Volume};

use crate::{PixelRect, Size};

// doc-region-begin rect
/// An upright rectangle, given by its four edges.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The x of the left edge.
    pub left: f64,
    /// The x of the right edge.
    pub right: f64,
    /// The y of the bottom edge.
    pub bottom: f64,
    /// The y of the top edge.
    pub top: f64,
}
// doc-region-end rect

impl Rect {
    /// The square that OpenGL stretches over its viewport.
    pub const NDC: Rect = Rect { left: -1.0, right: 1.0, bottom: -1.0, top: 1.0 };

    /// The rectangle of this size round `center`.
    pub fn centered(center: Vertex, width: f64, height: f64) -> Rect {
        Rect {
            left: center.x - width / 2.0,
            right: center.x + width / 2.0,
            bottom: center.y - height / 2.0,
            top: center.y + height / 2.0,
        }
    }

    /// Right minus left: negative if the rectangle is flipped.
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    /// Top minus bottom: negative if the rectangle is flipped.
    pub fn height(self) -> f64 {
        self.top - self.bottom
    }

    /// How many times wider than high it is.
    pub fn aspect(self) -> f64 {
        (self.width() / self.height()).abs()
    }

    /// Its middle.
    pub fn center(self) -> Vertex {
        Vertex {
            x: self.left.midpoint(self.right),
            y: self.bottom.midpoint(self.top),
        }
    }

    /// Its corners, counter-clockwise from the lower left.
    pub fn corners(self) -> [Vertex; 4] {
        let Rect { left, right, bottom, top } = self;
        [(left, bottom), (right, bottom), (right, top), (left, top)]
            .map(|(x, y)| Vertex { x, y })
    }

    /// The point of the rectangle that is nearest to `point`: itself, if it is inside.
    pub fn clamp(self, point: Vertex) -> Vertex {
        let within = |n: f64, a: f64, b: f64| n.max(a.min(b)).min(a.max(b));
        Vertex {
            x: within(point.x, self.left, self.right),
            y: within(point.y, self.bottom, self.top),
        }
    }

    /// Whether `point` is inside or on an edge.
    pub fn contains(self, point: Vertex) -> bool {
        self.clamp(point) == point
    }

    /// The same rectangle, moved by `offset`.
    #[must_use]
    pub fn pan(self, offset: Vector2<f64>) -> Rect {
        self.map_corners(|corner| corner.translate(offset))
    }

    /// The rectangle made `factor` times as large, with `fixed` staying where it is.
    #[must_use]
    // doc-region-begin zoom
    pub fn zoom(self, factor: f64, fixed: Vertex) -> Rect {
        let fixed = vec2(fixed.x, fixed.y);
        self.map_corners(|corner| {
            corner
                .translate(-fixed)
                .scale(vec2(factor, factor))
                .translate(fixed)
        })
    }
    // doc-region-end zoom

    /// The rectangle between where `change` puts the lower left and the upper right.
    #[must_use]
    pub fn map_corners(self, change: impl Fn(Vertex) -> Vertex) -> Rect {
        let [low, _, high, _] = self.corners();
        let (low, high) = (change(low), change(high));
        Rect { left: low.x, right: high.x, bottom: low.y, top: high.y }
    }

    /// The smallest rectangle that holds all of `points`, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vertex>) -> Option<Rect> {
        let mut points = points.into_iter();
        let Vertex { x, y } = points.next()?;
        // doc-region-begin around
        let mut bounds = Rect { left: x, right: x, bottom: y, top: y };
        for Vertex { x, y } in points {
            bounds.left = bounds.left.min(x);
            bounds.right = bounds.right.max(x);
            bounds.bottom = bounds.bottom.min(y);
            bounds.top = bounds.top.max(y);
        }
        // doc-region-end around
        Some(bounds)
    }

    /// The largest rectangle of this aspect ratio that fits inside, centred.
    #[must_use]
    // doc-region-begin largest inside
    pub fn largest_inside(self, aspect: f64) -> Rect {
        let (width, height) = (self.width(), self.height());
        if aspect > self.aspect() {
            Rect::centered(self.center(), width, width / aspect)
        } else {
            Rect::centered(self.center(), height * aspect, height)
        }
    }
    // doc-region-end largest inside

    /// The smallest rectangle of this aspect ratio that holds this one, centred.
    ///
    /// ```
    /// use plane::Rect;
    ///
    /// let tower = Rect::from([0.0, 2.0, 0.0, 4.0]);
    /// assert_eq!(tower.smallest_around(1.5), Rect::from([-2.0, 4.0, 0.0, 4.0]));
    /// ```
    #[must_use]
    pub fn smallest_around(self, aspect: f64) -> Rect {
        let width = self.width().abs().max(self.height().abs() * aspect);
        Rect::centered(self.center(), width, width / aspect)
    }

    /// The nearest rectangle of whole pixels. A half rounds down.
    pub fn to_pixels(self) -> PixelRect {
        let [left, right, bottom, top] =
            <[f64; 4]>::from(self).map(|edge| (edge - 0.5).ceil() as i32);
        let length = |from: i32, to: i32| to.saturating_sub(from).saturating_abs();
        PixelRect {
            x: left.min(right),
            y: bottom.min(top),
            width: length(left, right),
            height: length(bottom, top),
        }
    }
}

impl From<[f64; 4]> for Rect {
    fn from([left, right, bottom, top]: [f64; 4]) -> Self {
        Rect { left, right, bottom, top }
    }
}

impl From<Rect> for [f64; 4] {
    fn from(Rect { left, right, bottom, top }: Rect) -> Self {
        [left, right, bottom, top]
    }
}

impl From<Volume> for Rect {
    /// Its near face.
    fn from(Volume { left, right, bottom, top, .. }: Volume) -> Self {
        Rect { left, right, bottom, top }
    }
}

impl From<PixelRect> for Rect {
    fn from(pixels: PixelRect) -> Self {
        pixels.edges().map(f64::from).into()
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        PixelRect::from(size).into()
    }
}
