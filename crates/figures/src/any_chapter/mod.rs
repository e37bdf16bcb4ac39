//! The figures that any chapter can use, since they are drawn from its trace.

mod cayley;
mod outside;
mod paper;
mod paper_walk;
mod reading_direction;
mod scene;
mod table;

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("cayley", cayley::cayley),
    still!("paper", paper::paper),
    live!("paper-walk", paper_walk::paper_walk),
    live!("reading-direction", reading_direction::reading_direction),
    still!("table", table::table),
    live!("scene", scene::scene),
    live!("outside", outside::outside),
];
