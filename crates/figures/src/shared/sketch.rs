//! A chapter's shapes and window, for the diagrams of Part I.

use pipeline::raster::stretch;
use pipeline::{Color, Frame, PixelRect, Size};

use crate::kit::*;

/// One begin/end of a frame whose vertices all have w = 1.
pub(crate) struct Shape {
    pub ndc: Vec<Point>,
    pub style: Style,
}

impl Shape {
    pub fn all(frame: &Frame) -> Vec<Shape> {
        let shapes = frame.primitives().filter_map(|primitive| {
            let vertices = &frame.vertices()[primitive.range.clone()];
            let ndc = vertices.iter().map(|it| vec2(it.position.x, it.position.y));
            Some(Shape {
                ndc: ndc.collect(),
                style: Style::of(vertices.first()?.color),
            })
        });
        shapes.collect()
    }

    pub fn first(frame: &Frame) -> Result<Shape, String> {
        Shape::all(frame)
            .into_iter()
            .next()
            .ok_or("the chapter draws no shape".into())
    }

    pub fn in_window(&self, viewport: PixelRect) -> impl Iterator<Item = Point> {
        self.ndc
            .iter()
            .map(move |&corner| in_window(corner, viewport))
    }
}

pub(crate) fn in_window(ndc: Point, viewport: PixelRect) -> Point {
    let PixelRect { x, y, width, height } = viewport;
    vec2(stretch(ndc.x, x, width), stretch(ndc.y, y, height))
}

pub(crate) fn edges(rect: impl Into<PixelRect>) -> [f64; 4] {
    rect.into().edges().map(f64::from)
}

/// A panel `width` wide that a window of this size nearly fills.
pub(crate) fn window_panel(width: f64, size: Size) -> Panel {
    let [_, right, _, top] = edges(size);
    let margin = right / 80.0;
    Panel::sized(width, [-margin, right + margin, -margin, top + margin])
}

/// Graph paper with the NDC square outlined.
pub(crate) fn ndc_panel(width: f64) -> Panel {
    let mut panel = Panel::sized(width, [-1.25, 1.25, -1.25, 1.25]);
    panel.grid(0.1);
    panel.rect([-1.0, 1.0, -1.0, 1.0], INK.hollow().thin());
    panel.axes("$x$", "$y$");
    panel.numbers(0.5, 0.5);
    panel
}

/// A fill of exactly this colour.
pub(crate) fn paint(color: Color) -> Style {
    Style::of(color).solid().borderless()
}
