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
    // The columns that an odd number of edges pass just to the left of, in order.
    let mut flips: Vec<i32> = Vec::new();
    for row in 0..screen.height {
        let y = f64::from(row) + 0.5;
        for [p, q] in edges(corners).filter(|[p, q]| (p.y <= y) != (q.y <= y)) {
            let (low, high) = if p.y < q.y { (p, q) } else { (q, p) };
            let x = low.x + (y - low.y) / (high.y - low.y) * (high.x - low.x);
            let column = ((x - 0.5).ceil() as i32).min(screen.width).max(0);
            match flips.binary_search(&column) {
                Ok(place) => _ = flips.remove(place),
                Err(place) => flips.insert(place, column),
            }
        }
        for ends in flips.chunks_exact(2) {
            let (x, width) = (ends[0], ends[1] - ends[0]);
            runs.push(PixelRect { x, y: row, width, height: 1 });
        }
        flips.clear();
    }
    runs
}
