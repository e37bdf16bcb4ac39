//! Chapter 24: from triangles to pixels.

mod edges;
mod grid;

use crate::prelude::*;
use crate::shared::windows::vertex;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("staircase", grid::staircase),
    live!("line-pixels", grid::line_pixels),
    live!("covered-pixels", grid::covered_pixels),
    still!("row-span", grid::row_span),
    still!("fill-rule", grid::fill_rule),
    live!("edge-function", edges::edge_function),
    live!("back-faces", edges::back_faces),
];
