//! Filling any polygon, convex or not, a row of pixels at a time.

use spaces::Vertex;

use crate::edges;
use crate::{PixelRect, Size};

/// The runs of pixels inside a polygon whose corners are given in pixels.
///
/// A pixel is inside if an odd number of edges pass to the left of its centre. So a
/// spurious edge, which is really two, changes nothing, and edges may cross.
///
/// ```
/// use plane::{Rect, fill};
/// use plane::{PixelRect, Size};
///
/// let strip = Rect::from([1.0, 4.0, 2.0, 3.0]).corners();
/// let runs = fill(&strip, Size { width: 8, height: 8 });
/// assert_eq!(runs, [PixelRect { x: 1, y: 2, width: 3, height: 1 }]);
/// ```
pub fn fill(corners: &[Vertex], screen: Size) -> Vec<PixelRect> {
    let mut runs = Vec::new();
    // Whether an odd number of edges pass between this column's centre and the last.
    let mut flips = vec![false; screen.width.max(0) as usize + 1];
    for row in 0..screen.height {
        let y = f64::from(row) + 0.5;
        for [p, q] in edges(corners).filter(|[p, q]| (p.y <= y) != (q.y <= y)) {
            let (low, high) = if p.y < q.y { (p, q) } else { (q, p) };
            let x = low.x + (y - low.y) / (high.y - low.y) * (high.x - low.x);
            let column = ((x - 0.5).ceil() as usize).min(flips.len() - 1);
            flips[column] = !flips[column];
        }
        let mut columns = (0..).zip(&flips).filter(|(_, flip)| **flip);
        while let (Some((x, _)), Some((end, _))) = (columns.next(), columns.next()) {
            runs.push(PixelRect { x, y: row, width: end - x, height: 1 });
        }
        flips.fill(false);
    }
    runs
}
