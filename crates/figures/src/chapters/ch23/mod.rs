//! The viewing volume.

mod clip_space;
mod volumes;

use pipeline::{ClipVertex, Color};
use spaces::{Step, Vertex3};

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("near-and-far", volumes::near_and_far),
    live!("ortho-volume", volumes::ortho),
    live!("frustum-volume", volumes::frustum),
    live!("behind-the-camera", clip_space::behind_the_camera),
    live!("clip-wedge", clip_space::wedge),
];

fn project(projection: Step, at: impl At3) -> ClipVertex {
    let (x, y, z) = at.at3().into();
    let position = projection.apply(Vertex3 { x, y, z }.into());
    ClipVertex { position, color: Color::WHITE }
}

/// The x and y of the divide, whatever the sign of w.
fn divided(ClipVertex { position, .. }: ClipVertex) -> Point {
    vec2(position.x, position.y) / position.w
}
