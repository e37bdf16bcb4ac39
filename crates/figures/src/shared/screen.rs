//! A chapter's objects in NDC and in its window, for the diagrams of Part I.

use pipeline::raster::stretch;
use pipeline::{Call, Color, Frame, PixelRect, Size};

use crate::prelude::*;
use crate::trace::{SceneGraph, SceneModel};

/// What a frame of one pass draws.
pub(crate) fn scene_of(frame: &Frame) -> Result<SceneGraph, String> {
    SceneModel::read(frame)?.pass(None)
}

/// The colours that a frame clears to, in turn.
pub(crate) fn clear_colors(frame: &Frame) -> impl Iterator<Item = Color> {
    frame.calls().iter().filter_map(|call| match call {
        Call::ClearColor(color) => Some(*color),
        _ => None,
    })
}

/// Each object's corners in NDC, and its style. There is at least one.
pub(crate) fn in_ndc(graph: &SceneGraph) -> Vec<(Vec<Point>, Style)> {
    let objects = graph.objects.iter();
    objects
        .map(|it| (graph.points_in(it, SceneGraph::NDC), it.style))
        .collect()
}

/// Draws every object as it lands in a viewport.
pub(crate) fn draw_in_window(
    panel: &mut Panel,
    graph: &SceneGraph,
    viewport: PixelRect,
    restyle: fn(Style) -> Style,
) {
    for (corners, style) in in_ndc(graph) {
        panel.polygon(
            corners.into_iter().map(|it| in_window(it, viewport)),
            restyle(style),
        );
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
