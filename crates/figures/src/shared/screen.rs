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

/// The window in which the reader tries a pointer against the grey bars.
pub(crate) const WIDE_WINDOW: Size = Size { width: 800, height: 500 };

/// A frame as its wide window shows it: the bars, the viewport and the objects.
pub(crate) fn window_with_bars(
    frame: &Frame,
    graph: &SceneGraph,
    margin: f64,
) -> Panel {
    let ([left, right, ..], [_, width, _, height]) =
        (edges(graph.viewport), edges(frame.size()));
    let mut panel =
        Panel::sized(360.0, [-margin, width + margin, -margin, height + margin]);
    let mut colors = clear_colors(frame).map(paint);
    let [bar, background] = [(); 2].map(|()| colors.next().unwrap_or(MUTED));
    panel.rect([0.0, width, 0.0, height], background);
    draw_in_window(&mut panel, graph, graph.viewport, |it| it.solid().borderless());
    // The bars go on last, to cut off what is outside NDC.
    panel.rects(&[[0.0, left, 0.0, height], [right, width, 0.0, height]], bar);
    panel
}

/// The point of NDC that lands at a place in the window: [`in_window`] undone.
pub(crate) fn from_window(at: Point, viewport: PixelRect) -> Point {
    let [left, right, bottom, top] = edges(viewport);
    let fraction =
        vec2((at.x - left) / (right - left), (at.y - bottom) / (top - bottom));
    fraction.map(|it| 2.0 * it - 1.0)
}

/// A mouse pointer with its tip at a point.
pub(crate) fn draw_pointer(panel: &mut Panel, tip: Point) {
    let arrow = [(0.0, 0.0), (0.0, -24.0), (6.5, -18.0), (16.0, -18.0)];
    let pixel = panel.pixel();
    panel.polygon(arrow.map(|at| tip + at.at() * pixel), paint(Color::WHITE));
}
