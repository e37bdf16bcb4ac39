//! What every clipper needs to know: which side a point is on, and where to cut.

// doc-region-begin boundary
/// A line or plane with an inside and an outside.
pub trait Boundary: Copy {
    /// What polygons are made of.
    type Corner: Copy;

    /// How far inside `corner` is: zero on the boundary, negative outside.
    fn inside_by(self, corner: Self::Corner) -> f64;

    /// The point `t` of the way from `from` to `to`, set exactly on the boundary.
    fn cut(self, from: Self::Corner, to: Self::Corner, t: f64) -> Self::Corner;
}
// doc-region-end boundary

// doc-region-begin crossing
/// Where the edge between `a` and `b` passes through `boundary`, if it does.
pub fn crossing<B: Boundary>(
    boundary: B,
    a: B::Corner,
    b: B::Corner,
) -> Option<B::Corner> {
    let (by_a, by_b) = (boundary.inside_by(a), boundary.inside_by(b));
    if !(by_a.min(by_b) < 0.0 && by_a.max(by_b) > 0.0) {
        return None;
    }
    // Starting from the nearer end loses the least to rounding, and gives two
    // polygons that share this edge the very same point.
    Some(if (by_a.abs(), by_a) < (by_b.abs(), by_b) {
        boundary.cut(a, b, by_a / (by_a - by_b))
    } else {
        boundary.cut(b, a, by_b / (by_b - by_a))
    })
}
// doc-region-end crossing
