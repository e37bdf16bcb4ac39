//! Chapters 18 and 18b: perspective, mostly from the side.

mod depth;
mod lattice;
mod pane;
mod pictures;
mod waiting;

use spaces::Volume;

use crate::prelude::*;
use crate::shared::solid::{AXES, flat_view, vertex};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("similar-triangles", pane::similar_triangles),
    still!("depth-not-distance", pictures::depth_not_distance),
    live!("vanishing-point", pictures::vanishing_point),
    live!("dolly-zoom", pictures::dolly_zoom),
    live!("straight-or-bent", depth::straight_or_bent),
    live!("depth-slices", depth::depth_slices),
    still!("frustum-parts", pane::frustum_parts),
    still!("field-of-view", pane::field_of_view),
    live!("frustum-to-box", depth::frustum_to_box),
    still!("bent-ramp", depth::bent_ramp),
    live!("depth-by-distance", depth::depth_by_distance),
    still!("behind-the-eye", waiting::behind_the_eye),
    live!("same-point", waiting::same_point),
    live!("frustum-to-cube", lattice::frustum_to_cube),
];

/// The frustum of the chapter's worked example.
const FRUSTUM: Volume = Volume {
    left: -1.0,
    right: 1.0,
    bottom: -1.0,
    top: 1.0,
    near: 2.0,
    far: 6.0,
};

/// Paper on which a point is (distance, height).
fn side_view(width: f64, bounds: [f64; 4]) -> Panel {
    flat_view(width, bounds, ("$d$", Z), AXES[1])
}

/// Where a point of the frustum goes in the box, found by going on to NDC and back.
fn in_box(point: Point) -> Point {
    let clip = vertex(0.0, point.y, -point.x).perspective(FRUSTUM);
    let (factors, center) = (FRUSTUM.factors(), FRUSTUM.center());
    vec2(
        -(clip.z / clip.w / factors.z + center.z),
        clip.y / clip.w / factors.y + center.y,
    )
}

/// The outline of the frustum: up its near face, and down its far one.
fn corners() -> [Point; 4] {
    let Volume { top, near, far, .. } = FRUSTUM;
    let far_top = top * far / near;
    [vec2(near, -top), vec2(near, top), vec2(far, far_top), vec2(far, -far_top)]
}
