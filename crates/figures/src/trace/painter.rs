//! The painter's algorithm. SVG has no depth buffer, so a BSP tree puts what is drawn in
//! order, and cuts whatever no order would show rightly.

use cgmath::{InnerSpace, Vector3, Zero};

use crate::kit::Style;

/// How many faces are tried as the next splitting plane, for the one that cuts fewest.
const CANDIDATES: usize = 16;

/// A point, line or face in a panel's three coordinates, or a piece of one.
pub(crate) struct Facet {
    pub corners: Vec<Vector3<f64>>,
    pub style: Style,
    /// The corners from which the next edge is a cut, and so no part of the outline.
    pub cuts: Vec<usize>,
}

#[derive(Clone, Copy)]
struct FacePlane {
    /// Of length 1.
    normal: Vector3<f64>,
    offset: f64,
    /// Points nearer than this lie in it.
    thickness: f64,
}

impl FacePlane {
    /// The plane of the first point and the two that are farthest from lying in a line
    /// with it, if any are.
    fn through(points: &[Vector3<f64>]) -> Option<FacePlane> {
        let first = *points.first()?;
        let longest = |measure: &dyn Fn(Vector3<f64>) -> Vector3<f64>| {
            let all = points.iter().map(|point| measure(point - first));
            all.fold(Vector3::zero(), |a, b| {
                if b.magnitude2() > a.magnitude2() {
                    b
                } else {
                    a
                }
            })
        };
        let along = longest(&|away| away);
        let normal = longest(&|away| along.cross(away));
        (normal.magnitude() > 1e-9 * along.magnitude2()).then(|| {
            let normal = normal.normalize();
            let thickness = 1e-8 * (first.magnitude() + along.magnitude());
            FacePlane { normal, offset: normal.dot(first), thickness }
        })
    }

    /// How far a point is in front of it.
    fn height(&self, point: Vector3<f64>) -> f64 {
        let height = self.normal.dot(point) - self.offset;
        if height.abs() > self.thickness {
            height
        } else {
            0.0
        }
    }

    /// Whether any corner is behind it, and whether any is in front.
    fn sides(&self, facet: &Facet) -> [bool; 2] {
        let heights = facet.corners.iter().map(|&corner| self.height(corner));
        heights.fold([false; 2], |[behind, ahead], it| {
            [behind || it < 0.0, ahead || it > 0.0]
        })
    }

    /// The piece of a facet that is behind it (`side` is -1) or in front (1).
    fn piece(&self, facet: &Facet, side: f64) -> Facet {
        let (mut corners, mut cuts, count) =
            (Vec::new(), Vec::new(), facet.corners.len());
        for n in 0..count {
            let (from, to) = (facet.corners[n], facet.corners[(n + 1) % count]);
            let [start, end] = [from, to].map(|corner| self.height(corner) * side);
            let was_cut = facet.cuts.contains(&n);
            if start >= 0.0 {
                cuts.extend(
                    (was_cut || start == 0.0 && end < 0.0).then_some(corners.len()),
                );
                corners.push(from);
            }
            if start * end < 0.0 {
                cuts.extend((was_cut || end < 0.0).then_some(corners.len()));
                corners.push(from + (to - from) * (start / (start - end)));
            }
        }
        // A line was walked there and back.
        if count == 2 {
            corners.truncate(2);
        }
        Facet { corners, style: facet.style, cuts }
    }
}

pub(super) fn are_coplanar(points: &[Vector3<f64>]) -> bool {
    FacePlane::through(points).is_none_or(|plane| {
        let plane = FacePlane { thickness: plane.thickness * 100.0, ..plane };
        points.iter().all(|&point| plane.height(point) == 0.0)
    })
}

/// The face to split the others by, with its plane; none if there are only lines and points.
fn splitter(facets: &[Facet]) -> Option<(usize, FacePlane)> {
    let planes = facets.iter().enumerate();
    let planes =
        planes.filter_map(|(n, it)| Some((n, FacePlane::through(&it.corners)?)));
    let (mut best, mut fewest) = (None, usize::MAX);
    for (n, plane) in planes.step_by(facets.len() / CANDIDATES + 1) {
        let cut = facets
            .iter()
            .filter(|it| plane.sides(it) == [true; 2])
            .count();
        if cut < fewest {
            (best, fewest) = (Some((n, plane)), cut);
        }
        if cut == 0 {
            break;
        }
    }
    best
}

/// The facets, the farthest first. Those in one plane keep their order.
pub(super) fn back_to_front(
    facets: Vec<Facet>,
    towards_reader: Vector3<f64>,
) -> Vec<Facet> {
    // A convex solid makes a tree as deep as it has faces, so this does not recurse.
    let (mut ordered, mut pending) = (Vec::new(), vec![(facets, false)]);
    while let Some((facets, is_ordered)) = pending.pop() {
        let found = if is_ordered { None } else { splitter(&facets) };
        let Some((chosen, plane)) = found else {
            ordered.extend(facets);
            continue;
        };
        let (mut behind, mut within, mut ahead) = (Vec::new(), Vec::new(), Vec::new());
        for (n, facet) in facets.into_iter().enumerate() {
            // A twisted quad does not lie in its own plane.
            match plane.sides(&facet).map(|is_there| is_there && n != chosen) {
                [false, false] => within.push(facet),
                [true, false] => behind.push(facet),
                [false, true] => ahead.push(facet),
                [true, true] => {
                    behind.push(plane.piece(&facet, -1.0));
                    ahead.push(plane.piece(&facet, 1.0));
                }
            }
        }
        if plane.normal.dot(towards_reader) < 0.0 {
            std::mem::swap(&mut behind, &mut ahead);
        }
        pending.extend([(ahead, false), (within, true), (behind, false)]);
    }
    ordered
}
