//! Chapter 24: from triangles to pixels.

mod depth;
mod edges;
mod grid;
mod perspective;

use super::windows::vertex;
use crate::FigureSpec;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::live("covered-pixels", grid::covered_pixels),
    FigureSpec::live("corner-weights", grid::corner_weights),
    FigureSpec::still("row-span", grid::row_span),
    FigureSpec::still("fill-rule", grid::fill_rule),
    FigureSpec::live("edge-function", edges::edge_function),
    FigureSpec::live("back-faces", edges::back_faces),
    FigureSpec::live("screen-halfway", perspective::screen_halfway),
    FigureSpec::still("tiled-floor", perspective::tiled_floor),
    FigureSpec::live("z-fighting", depth::z_fighting),
];
