//! What the figures of three dimensions share: flat views, cameras and curves.

use cgmath::Vector3;
use spaces::Vertex3;

use crate::prelude::*;

/// An axis's label and colour.
pub(crate) type AxisLabel = (&'static str, Style);

/// One of the steps that a row of panels shows.
pub(crate) type PointMap<'a> = &'a dyn Fn(Vertex3) -> Vertex3;

pub(crate) const AXES: [AxisLabel; 3] = [("$x$", X), ("$y$", Y), ("$z$", Z)];

/// Graph paper for any two axes. Bounds given backwards turn an axis round.
pub(crate) fn flat_view(
    width: f64,
    bounds: [f64; 4],
    across: AxisLabel,
    up: AxisLabel,
) -> Panel {
    let [left, right, bottom, top] = bounds;
    let mut panel = Panel::sized(width, bounds);
    let tips = [(left.max(right), 0.0), (0.0, bottom.max(top))];
    panel.grid(1.0);
    panel.arrow((left.min(right), 0.0), tips[0], across.1.thin());
    panel.arrow((0.0, bottom.min(top)), tips[1], up.1.thin());
    let sides = [
        [LabelSide::AboveRight, LabelSide::AboveLeft][usize::from(left < right)],
        [LabelSide::AboveRight, LabelSide::BelowRight][usize::from(bottom < top)],
    ];
    panel.label(tips[0], sides[0], across.0, across.1);
    panel.label(tips[1], sides[1], up.0, up.1);
    panel.numbers(1.0, 1.0);
    panel
}

/// A small camera in a flat view, facing along a unit vector.
pub(crate) fn camera(panel: &mut Panel, at: impl At, facing: impl At) {
    let back = -facing.at();
    panel.camera(at, [vec2(back.y, -back.x), vec2(0.0, 0.0), back], INK.solid().thin());
}

/// The path of a point as a number runs from 0 to `end`.
pub(crate) fn sweep(
    view: View,
    end: f64,
    point: &dyn Fn(f64) -> Vertex3,
) -> Vec<Point> {
    (0..=40)
        .map(|n| view.at(point(end * f64::from(n) / 40.0)))
        .collect()
}

/// A level grid round the origin, `reach` squares each way.
pub(crate) fn ground(panel: &mut Panel, view: View, reach: i32, square: f64) {
    let (end, mut lines) = (f64::from(reach) * square, Vec::new());
    for n in -reach..=reach {
        let at = f64::from(n) * square;
        lines.push([view.at((at, 0.0, -end)), view.at((at, 0.0, end))]);
        lines.push([view.at((-end, 0.0, at)), view.at((end, 0.0, at))]);
    }
    panel.rules(lines, GRID);
}

pub(crate) const fn vertex(x: f64, y: f64, z: f64) -> Vertex3 {
    Vertex3 { x, y, z }
}

pub(crate) fn triple(point: impl At3) -> String {
    let Vector3 { x, y, z } = point.at3();
    tuple(&[x, y, z])
}
