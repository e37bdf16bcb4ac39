//! Clipping polygons.

mod concave;
mod one_border;
mod stages;

use pipeline::plane::Rect;
use spaces::Vertex;

use super::windows::vertex;
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::still("edges-alone", one_border::edges_alone),
    FigureSpec::still("edge-kinds", one_border::edge_kinds),
    FigureSpec::live("edge-walk", one_border::edge_walk),
    FigureSpec::live("clip-polygon", stages::stage_by_stage),
    FigureSpec::still("clip-stream", stages::stream),
    FigureSpec::still("spurious-edges", concave::spurious_edges),
    FigureSpec::still("rejoin", concave::rejoin),
    FigureSpec::live("parity-fill", concave::parity_fill),
];

const WINDOW: Rect = Rect { left: 0.0, right: 10.0, bottom: 0.0, top: 10.0 };
const VIEW: [f64; 4] = [-5.5, 14.5, -4.0, 15.2];
const KITE: [(f64, f64); 4] = [(-3.0, 4.0), (6.0, -2.0), (12.0, 7.0), (3.0, 13.0)];

fn letter(n: usize) -> String {
    format!("${}$", char::from(b'A' + n as u8))
}

/// The corners that the reader can drag, which are the arguments `p0`, `p1` and so on.
fn dragged(request: &Request, defaults: &[(f64, f64)]) -> Result<Vec<Vertex>, String> {
    let corner = |(n, &at)| request.point(&format!("p{n}"), at).map(vertex);
    defaults.iter().enumerate().map(corner).collect()
}

fn add_handles(panel: &mut Panel, corners: &[Vertex]) {
    for (n, &corner) in corners.iter().enumerate() {
        panel.handle(
            &format!("p{n}"),
            &format!("corner {}", n + 1),
            corner,
            0.5,
            MUTED,
        );
    }
}
