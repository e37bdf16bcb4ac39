//! Sutherland and Hodgman's polygon clipper: a stage for each boundary, with corners
//! streaming from one stage to the next.

pub use crate::boundary::{Boundary, crossing};

// doc-region-begin stage
/// One boundary, and the only two corners that it has to remember.
struct Stage<B: Boundary> {
    boundary: B,
    first: Option<B::Corner>,
    previous: Option<B::Corner>,
}
// doc-region-end stage

// doc-region-begin feed
/// Gives a corner to the first of `stages`. What the last one keeps goes to `out`.
fn feed<B: Boundary>(
    stages: &mut [Stage<B>],
    end: B::Corner,
    out: &mut impl FnMut(B::Corner),
) {
    let [stage, later @ ..] = stages else {
        return out(end);
    };
    stage.first.get_or_insert(end);
    if let Some(start) = stage.previous.replace(end)
        && let Some(point) = crossing(stage.boundary, start, end)
    {
        feed(later, point, out);
    }
    if stage.boundary.inside_by(end) >= 0.0 {
        feed(later, end, out);
    }
}
// doc-region-end feed

// doc-region-begin clip
/// Gives `out` each corner of the part of a polygon that is inside every boundary.
///
/// A corner that is inside is passed on untouched, and nothing is allocated.
pub fn clip<B: Boundary, const N: usize>(
    boundaries: [B; N],
    corners: impl IntoIterator<Item = B::Corner>,
    mut out: impl FnMut(B::Corner),
) {
    let mut stages =
        boundaries.map(|boundary| Stage { boundary, first: None, previous: None });
    for corner in corners {
        feed(&mut stages, corner, &mut out);
    }
    // Each stage still has the edge from its last corner back to its first.
    let mut waiting = &mut stages[..];
    while let [stage, later @ ..] = waiting {
        if let (Some(last), Some(first)) = (stage.previous, stage.first)
            && let Some(point) = crossing(stage.boundary, last, first)
        {
            feed(later, point, &mut out);
        }
        waiting = later;
    }
}
// doc-region-end clip
