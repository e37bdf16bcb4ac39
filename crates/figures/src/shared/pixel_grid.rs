//! A few magnified pixels, with a triangle whose corners the reader can drag.

use pipeline::raster::{Footprint, center, snap};
use spaces::Vertex;

use crate::prelude::*;

pub(crate) const COLUMNS: i32 = 8;
pub(crate) const ROWS: i32 = 6;
pub(crate) const CORNERS: [(f64, f64); 3] = [(1.0, 1.0), (7.0, 3.0), (3.0, 5.0)];

/// The corners that the reader has dragged, on the grid and snapped as the pipeline does.
pub(crate) fn corners(args: [&Arg<Point>; 3]) -> [Vertex; 3] {
    let within =
        |n: f64, limit: i32| f64::from(snap(n.clamp(0.0, limit.into()) as f32));
    args.map(|at| Vertex { x: within(at.x, COLUMNS), y: within(at.y, ROWS) })
}

pub(crate) fn cells(columns: i32, rows: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

pub(crate) fn covers(footprint: &Footprint, (x, y): (i32, i32)) -> bool {
    footprint.rows().contains(&y) && footprint.span(y).contains(&x)
}

pub(crate) fn square((x, y): (i32, i32)) -> [f64; 4] {
    [x, x + 1, y, y + 1].map(f64::from)
}

pub(crate) fn empty_grid() -> Panel {
    Panel::new([-0.7, 8.4, -0.7, 6.4])
}

/// The pixels' borders and centres, with numbers along two sides.
pub(crate) fn rule(panel: &mut Panel, is_lit: impl Fn((i32, i32)) -> bool) {
    let bounds = [0, COLUMNS, 0, ROWS].map(f64::from);
    panel.grid_over(bounds, 1.0, MUTED.thin().faint());
    for n in 0..=COLUMNS {
        panel.text((f64::from(n), -0.4), &n.to_string(), MUTED);
        if n <= ROWS {
            panel.text((-0.4, f64::from(n)), &n.to_string(), MUTED);
        }
    }
    for (lit, radius, style) in [(false, 0.04, MUTED), (true, 0.07, INK)] {
        let cells = cells(COLUMNS, ROWS).filter(|&cell| is_lit(cell) == lit);
        panel.specks(cells.map(|(x, y)| center(x, y)), radius, style);
    }
}

pub(crate) fn handles(panel: &mut Panel, args: [&Arg<Point>; 3], styles: [Style; 3]) {
    let corners = corners(args);
    let middle = corners.iter().map(|corner| corner.at()).sum::<Point>() / 3.0;
    for ((arg, corner), style) in args.into_iter().zip(corners).zip(styles) {
        let name = arg.name();
        panel.handle(arg, &format!("corner {name}"), corner, 0.25, style);
        let outwards = corner.at() - middle;
        // Clear of the ring that a handle has when it is live.
        let at = corner.at() + outwards * (0.15 / outwards.magnitude().max(0.01));
        panel.label(at, LabelSide::towards(outwards), &format!("${name}$"), style);
    }
}
