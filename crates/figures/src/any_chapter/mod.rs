//! The figures that any chapter can use, since they are drawn from its trace.

mod cayley;
mod outside;
mod paper;
mod scene;
mod table;

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("cayley", cayley::cayley),
    still!("paper", paper::paper),
    still!("table", table::table),
    live!("scene", scene::scene),
    live!("outside", outside::outside),
];
