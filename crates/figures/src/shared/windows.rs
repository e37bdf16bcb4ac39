//! What the figures of windows and clipping have in common.

use pipeline::plane::{Border, Rect};
use spaces::Vertex;

use crate::prelude::*;

pub(crate) fn vertex(point: impl At) -> Vertex {
    let Point { x, y } = point.at();
    Vertex { x, y }
}

/// A panel with `window` in it, and its four borders running right across.
pub(crate) fn with_borders(width: f64, view: [f64; 4], window: Rect) -> Panel {
    let mut panel = Panel::sized(width, view);
    panel.frame();
    for border in window.borders() {
        draw_border(&mut panel, border, MUTED.thin().dashed());
    }
    panel.rect(window.into(), SECOND.thin().faint());
    panel.rect(window.into(), SECOND.hollow());
    panel
}

pub(crate) fn draw_border(panel: &mut Panel, border: Border, style: Style) {
    let [from, to] = border.ends_within(panel.bounds().into());
    panel.line(from, to, style);
}

/// Writes each border's x or y at the edge of the panel.
pub(crate) fn number_borders(panel: &mut Panel, window: Rect) {
    for border in window.borders() {
        let [start, _] = border.ends_within(panel.bounds().into());
        // Clear of the border, whose dash would cross it or look like a minus.
        panel.label(start, LabelSide::AboveRight, &num(border.at), MUTED);
    }
}

/// `the top border, y = 8`.
pub(crate) fn border_name(Border { side, at }: Border) -> String {
    let axis = if side.is_vertical() { 'x' } else { 'y' };
    format!("the {} border, ${axis}$ = {}", side.name(), num(at))
}
