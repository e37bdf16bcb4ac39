//! Clipping polygons.

mod concave;
mod one_border;
mod stages;

use pipeline::plane::{Border, Rect};
use pipeline::sutherland_hodgman::Boundary;
use spaces::Vertex;

use crate::prelude::*;
use crate::shared::windows::vertex;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("edges-alone", one_border::edges_alone),
    still!("edge-kinds", one_border::edge_kinds),
    live!("edge-walk", one_border::edge_walk),
    live!("clip-polygon", stages::stage_by_stage),
    still!("clip-stream", stages::stream),
    still!("spurious-edges", concave::spurious_edges),
    still!("rejoin", concave::rejoin),
    live!("parity-fill", concave::parity_fill),
];

const WINDOW: Rect = Rect { left: 0.0, right: 10.0, bottom: 0.0, top: 10.0 };
const VIEW: [f64; 4] = [-5.5, 14.5, -4.0, 15.2];
const KITE: [(f64, f64); 4] = [(-3.0, 4.0), (6.0, -2.0), (12.0, 7.0), (3.0, 13.0)];

fn letter(n: usize) -> String {
    format!("${}$", char::from(b'A' + n as u8))
}

/// Whether all that a stage has kept lies along its border, and so encloses nothing.
fn only_touches(kept: &[Vertex], border: Border) -> bool {
    !kept.is_empty() && kept.iter().all(|&corner| border.inside_by(corner) == 0.0)
}

state! {
    /// A polygon whose corners the reader can drag, and how far its clipping has got.
    struct PolygonArgs {
        p0: Point = KITE[0].into(),
        p1: Point = KITE[1].into(),
        p2: Point = KITE[2].into(),
        p3: Point = KITE[3].into(),
        step: usize = 0,
    }
}

impl PolygonArgs {
    fn handles(&self) -> [&Arg<Point>; 4] {
        [&self.p0, &self.p1, &self.p2, &self.p3]
    }

    fn corners(&self) -> Vec<Vertex> {
        self.handles().map(|arg| vertex(**arg)).into()
    }

    fn add_handles(&self, panel: &mut Panel) {
        for (n, arg) in (1..).zip(self.handles()) {
            panel.handle(arg, &format!("corner {n}"), **arg, 0.5, MUTED);
        }
    }
}
