//! Chapter 24: from triangles to pixels.

mod depth;
mod edges;
mod grid;
mod perspective;

use crate::prelude::*;
use crate::shared::windows::vertex;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("covered-pixels", grid::covered_pixels),
    live!("corner-weights", grid::corner_weights),
    still!("row-span", grid::row_span),
    still!("fill-rule", grid::fill_rule),
    live!("edge-function", edges::edge_function),
    live!("back-faces", edges::back_faces),
    live!("screen-halfway", perspective::screen_halfway),
    still!("tiled-floor", perspective::tiled_floor),
    live!("z-fighting", depth::z_fighting),
];
