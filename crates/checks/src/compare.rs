//! Decides whether two runs of a case differ in anything that counts.

use pipeline::ClipVertex;

use crate::guard::Panic;
use crate::value::same_place;
use crate::{Scene, Value};

/// A finished scene, or what the answer said as it panicked.
pub(crate) type CaseResult = Result<Scene, Panic>;

/// Whether nothing that counts differs.
pub fn agree(a: &CaseResult, b: &CaseResult) -> bool {
    match (a, b) {
        (Ok(a), Ok(b)) => {
            a.values.len() == b.values.len()
                && wrong_value(a, b).is_none()
                && missing_vertex(a, b).is_none()
                && wrong_pixels(a, b).nth(a.stray_pixels).is_none()
        }
        // The same mistake may be made on any line.
        (Err(a), Err(b)) => a.message == b.message,
        _ => false,
    }
}

/// The first two results that differ, each with its label.
pub fn wrong_value<'a>(
    expected: &'a Scene,
    yours: &'a Scene,
) -> Option<[&'a (String, Value); 2]> {
    let mut pairs = expected.values.iter().zip(&yours.values);
    pairs.find(|(a, b)| !a.1.agrees(&b.1)).map(Into::into)
}

/// The pixels that differ by more than two right answers can, if the picture counts.
pub fn wrong_pixels<'a>(
    expected: &'a Scene,
    yours: &'a Scene,
) -> impl Iterator<Item = (i32, i32)> {
    let counted = expected
        .picture_counts
        .then_some(expected.tolerance)
        .into_iter();
    counted.flat_map(|tolerance| tolerance.differences(expected.image(), yours.image()))
}

/// The first of the solution's vertices that `yours` lacks, if vertices count.
pub fn missing_vertex<'a>(
    expected: &'a Scene,
    yours: &Scene,
) -> Option<&'a ClipVertex> {
    let mut wanted = expected
        .frame
        .vertices()
        .iter()
        .filter(|_| expected.vertices_count);
    wanted.find(|vertex| !yours.has_vertex(vertex))
}

impl Scene {
    /// Whether any vertex is drawn in that place.
    pub(crate) fn has_vertex(&self, vertex: &ClipVertex) -> bool {
        let mut drawn = self.frame.vertices().iter();
        drawn.any(|other| same_place(vertex.position, other.position))
    }
}
