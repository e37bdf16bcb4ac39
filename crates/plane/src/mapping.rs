//! The window-to-viewport mapping.

use cgmath::vec2;
use spaces::{Chain, Transform, Vertex};

use crate::{BadInput, Rect};

// doc-region-begin mapping
/// The function sx = A x + C, sy = B y + D.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mapping {
    /// Pixels for each world unit, across.
    pub a: f64,
    /// Pixels for each world unit, upwards.
    pub b: f64,
    /// Where x = 0 lands.
    pub c: f64,
    /// Where y = 0 lands.
    pub d: f64,
}
// doc-region-end mapping

impl Mapping {
    /// [`between`](Self::between), for rectangles that may be empty or not finite.
    ///
    /// ```
    /// use plane::{Mapping, Rect};
    ///
    /// let viewport = Rect::from([40.0, 400.0, 60.0, 300.0]);
    /// let mapping = Mapping::new(Rect::from([0.0, 2.0, 0.0, 1.0]), viewport);
    /// assert_eq!(mapping, Ok(Mapping { a: 180.0, b: 240.0, c: 40.0, d: 60.0 }));
    /// assert!(Mapping::new(Rect::from([2.0, 2.0, 0.0, 1.0]), viewport).is_err());
    /// ```
    pub fn new(window: Rect, viewport: Rect) -> Result<Mapping, BadInput> {
        window.check("world window")?;
        viewport.check("viewport")?;
        Ok(Mapping::between(window, viewport))
    }

    // doc-region-begin between
    /// The mapping that takes each edge of `window` to the same edge of `viewport`.
    pub fn between(window: Rect, viewport: Rect) -> Mapping {
        let a = (viewport.right - viewport.left) / (window.right - window.left);
        let b = (viewport.top - viewport.bottom) / (window.top - window.bottom);
        let c = viewport.left - a * window.left;
        let d = viewport.bottom - b * window.bottom;
        Mapping { a, b, c, d }
    }

    /// Where `point` lands.
    pub fn apply(self, point: Vertex) -> Vertex {
        Vertex { x: self.a * point.x + self.c, y: self.b * point.y + self.d }
    }
    // doc-region-end between

    // doc-region-begin mapping chain
    /// The same function as two steps, which a vertex can be traced through.
    pub fn chain(self) -> Chain {
        Chain::default()
            .scale(vec2(self.a, self.b))
            .translate(vec2(self.c, self.d))
    }
    // doc-region-end mapping chain

    /// The mapping back again, which finds what the pointer is over.
    #[must_use]
    pub fn inverse(self) -> Mapping {
        let Mapping { a, b, c, d } = self;
        Mapping { a: 1.0 / a, b: 1.0 / b, c: -c / a, d: -d / b }
    }
}
