//! Chapter 13b: lengths, journeys and angles.

mod angles;
mod journeys;

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("vector-length", journeys::vector_length),
    live!("lerp-line", journeys::lerp_line),
    live!("two-poses", journeys::two_poses),
    live!("vector-angle", angles::vector_angle),
    live!("turn-back", angles::turn_back),
    live!("dot-product", angles::dot_product),
    live!("reflection", angles::reflection),
    live!("chord", angles::chord),
];

const ORIGIN: Point = vec2(0.0, 0.0);
