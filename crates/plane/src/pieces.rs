//! Removing the spurious edges that clipping leaves along a window's borders.

use spaces::Vertex;

use crate::boundary::Boundary;
use crate::{Border, Rect};

/// The separate polygons that make up a clipped one, without its spurious edges.
///
/// ```
/// use plane::{Rect, clip_polygon, pieces};
///
/// let chevron = [(-1.0, 0.0), (0.0, 2.0), (1.0, 0.0), (0.0, 4.0)];
/// let chevron = chevron.map(|(x, y)| spaces::Vertex { x, y });
/// let clipped = clip_polygon(Rect::NDC, &chevron)?;
/// assert_eq!(pieces(Rect::NDC, &clipped).len(), 2);
/// # Ok::<(), plane::BadInput>(())
/// ```
pub fn pieces(window: Rect, clipped: &[Vertex]) -> Vec<Vec<Vertex>> {
    let count = clipped.len();
    let mut next: Vec<usize> = (1..=count).map(|n| n % count).collect();
    for border in window.borders() {
        rejoin(border, clipped, &mut next);
    }

    let mut visited = vec![false; count];
    let mut pieces = Vec::new();
    for mut corner in 0..count {
        let mut piece = Vec::new();
        while !std::mem::replace(&mut visited[corner], true) {
            piece.push(clipped[corner]);
            corner = next[corner];
        }
        piece.dedup();
        if piece.first() == piece.last() {
            piece.pop();
        }
        if piece.len() >= 3 {
            pieces.push(piece);
        }
    }
    pieces
}

/// Joins up afresh the edges that lie along `border`, so that none doubles back over
/// another. An edge runs from each corner `n` to the corner `next[n]`.
fn rejoin(border: Border, corners: &[Vertex], next: &mut [usize]) {
    let on_border = |n: usize| border.inside_by(corners[n]) == 0.0;
    let along = |n: usize| match border.side.is_vertical() {
        true => corners[n].y,
        false => corners[n].x,
    };
    let (mut starts, mut ends): (Vec<usize>, Vec<usize>) = (0..corners.len())
        .map(|n| (n, next[n]))
        .filter(|&(start, end)| on_border(start) && on_border(end))
        .unzip();
    for list in [&mut starts, &mut ends] {
        list.sort_unstable_by(|&m, &n| along(m).total_cmp(&along(n)).then(m.cmp(&n)));
    }
    for (start, end) in starts.into_iter().zip(ends) {
        next[start] = end;
    }
}
