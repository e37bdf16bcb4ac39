//! Clipping a polygon to a window.

use spaces::Vertex;

use crate::boundary::{Boundary, crossing};
use crate::check::check_polygon;
use crate::sutherland_hodgman::clip;
use crate::{BadInput, Border, Rect};

/// A polygon on its way through the stages.
///
/// ```
/// use plane::{Polygon, Rect};
///
/// let [left, ..] = Rect::NDC.borders();
/// let wide = Rect::from([-2.0, 1.0, -1.0, 1.0]).corners();
/// let kept = Polygon::new(&wide).clip([left]).corners();
/// assert_eq!(Rect::around(kept), Some(Rect::NDC));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Polygon(Vec<ExactCorner>);

/// A crossing has been rounded, so it remembers the edge that it was cut from, and any
/// later cut is made on that edge's own numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ExactCorner {
    at: Vertex,
    cut_from: Option<[Vertex; 2]>,
}

/// A border that cuts each edge as it was given.
#[derive(Clone, Copy)]
struct ExactBorder(Border);

impl Boundary for ExactBorder {
    type Corner = ExactCorner;

    fn inside_by(self, corner: ExactCorner) -> f64 {
        self.0.inside_by(corner.at)
    }

    fn cut(self, from: ExactCorner, to: ExactCorner, t: f64) -> ExactCorner {
        // An edge that a stage laid along its border is no part of a given one.
        let is_upright = from.at.x == to.at.x || from.at.y == to.at.y;
        let given = from.cut_from.or(to.cut_from).filter(|_| !is_upright);
        let [p, q] = given.unwrap_or([from.at, to.at]);
        ExactCorner { at: self.0.cut(p, q, t), cut_from: Some([p, q]) }
    }
}

impl Polygon {
    /// The polygon with these corners, which must be finite.
    pub fn new(corners: &[Vertex]) -> Polygon {
        Polygon(
            corners
                .iter()
                .map(|&at| ExactCorner { at, cut_from: None })
                .collect(),
        )
    }

    /// What is left after a stage for each of `borders`.
    #[must_use]
    pub fn clip<const N: usize>(&self, borders: [Border; N]) -> Polygon {
        let mut kept = Vec::new();
        clip(borders.map(ExactBorder), self.0.iter().copied(), |corner| {
            kept.push(corner)
        });
        Polygon(kept)
    }

    /// Its corners, in order.
    pub fn corners(&self) -> Vec<Vertex> {
        self.0.iter().map(|corner| corner.at).collect()
    }

    /// Where each of its [`edges`] crosses `border`, if it does.
    pub(crate) fn crossings(
        &self,
        border: Border,
    ) -> impl Iterator<Item = Option<Vertex>> {
        edges(&self.0).map(move |[start, end]| {
            crossing(ExactBorder(border), start, end).map(|corner| corner.at)
        })
    }
}

/// The part of a polygon that is inside `window`, as one polygon.
///
/// It is empty if fewer than three corners are left. Where a concave polygon falls
/// into [`pieces`](crate::pieces), spurious edges along the borders join them.
pub fn clip_polygon(window: Rect, corners: &[Vertex]) -> Result<Vec<Vertex>, BadInput> {
    window.check_for_clipping()?;
    check_polygon(corners)?;
    let kept = Polygon::new(corners).clip(window.borders()).corners();
    Ok(if kept.len() < 3 { Vec::new() } else { kept })
}

/// The polygon as it was given, and then as it leaves each of the four stages.
///
/// ```
/// use plane::{Rect, stages};
///
/// let diamond = [(-1.5, 0.0), (0.0, -1.5), (1.5, 0.0), (0.0, 1.5)];
/// let diamond = diamond.map(|(x, y)| spaces::Vertex { x, y });
/// assert_eq!(stages(Rect::NDC, &diamond)?.map(|stage| stage.len()), [4, 5, 6, 7, 8]);
/// # Ok::<(), plane::BadInput>(())
/// ```
pub fn stages(window: Rect, corners: &[Vertex]) -> Result<[Vec<Vertex>; 5], BadInput> {
    window.check_for_clipping()?;
    check_polygon(corners)?;
    let mut polygon = Polygon::new(corners);
    let [left, top, right, bottom] = window.borders().map(|border| {
        polygon = polygon.clip([border]);
        polygon.corners()
    });
    Ok([corners.to_vec(), left, top, right, bottom])
}

/// Each corner with the next, ending with the last and the first.
pub fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = [T; 2]> {
    let ends = corners.iter().skip(1).chain(corners.first());
    corners.iter().zip(ends).map(|(&start, &end)| [start, end])
}

/// A polygon's area: positive if its corners run counter-clockwise.
///
/// ```
/// use plane::{Rect, area};
///
/// assert_eq!(area(&Rect::NDC.corners()), 4.0);
/// ```
pub fn area(corners: &[Vertex]) -> f64 {
    // Heights are taken from a corner, since the x axis may be a long way off.
    let base = corners.first().map_or(0.0, |corner| corner.y);
    edges(corners)
        .map(|[p, q]| (p.x - q.x) * ((p.y - base) + (q.y - base)) / 2.0)
        .sum()
}

/// How an edge lies with respect to one border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeKind {
    /// Both ends are inside: keep the end.
    Inside,
    /// Only the start is inside: keep the crossing.
    Leaving,
    /// Both ends are outside: keep nothing.
    Outside,
    /// Only the end is inside: keep the crossing and the end.
    Entering,
}

impl EdgeKind {
    /// The kind of the edge from one point to another.
    pub fn of(edge: [Vertex; 2], border: Border) -> EdgeKind {
        match edge.map(|end| border.inside_by(end) >= 0.0) {
            [true, true] => EdgeKind::Inside,
            [true, false] => EdgeKind::Leaving,
            [false, false] => EdgeKind::Outside,
            [false, true] => EdgeKind::Entering,
        }
    }

    /// `"inside"`, `"leaving"`, `"outside"` or `"entering"`.
    pub fn name(self) -> &'static str {
        ["inside", "leaving", "outside", "entering"][self as usize]
    }
}

impl Border {
    /// The corners that this border's stage passes on for one edge.
    pub fn keeps(self, [start, end]: [Vertex; 2]) -> Vec<Vertex> {
        self.keeps_of(crossing(self, start, end), end)
    }

    pub(crate) fn keeps_of(self, crossing: Option<Vertex>, end: Vertex) -> Vec<Vertex> {
        let end = (self.inside_by(end) >= 0.0).then_some(end);
        crossing.into_iter().chain(end).collect()
    }
}
