//! Chapter 24b: across the triangle.

mod depth;
mod perspective;
mod weights;

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("corner-weights", weights::corner_weights),
    live!("screen-halfway", perspective::screen_halfway),
    still!("tiled-floor", perspective::tiled_floor),
    live!("corrected-weights", weights::corrected_weights),
    live!("z-fighting", depth::z_fighting),
];
