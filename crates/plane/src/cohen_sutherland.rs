//! Cohen and Sutherland's line clipper.

use spaces::Vertex;

use crate::boundary::Boundary;
use crate::check::check_points;
use crate::{BadInput, Border, Outcode, Rect};

/// One end of a line being moved in to one border.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chop {
    /// Where the line was cut.
    pub border: Border,
    /// Which end moved: 0 or 1.
    pub end: usize,
    /// The line that is left.
    pub after: [Vertex; 2],
}

/// The part of a line that is inside a window, and how it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct ClippedLine {
    /// At most four, in the order made.
    pub chops: Vec<Chop>,
    /// The ends in the order given, or `None` if the line misses the window.
    pub clipped: Option<[Vertex; 2]>,
}

impl ClippedLine {
    /// The last of the first `count` chops.
    pub fn last_chop(&self, count: usize) -> Option<Chop> {
        self.chops.iter().take(count).next_back().copied()
    }
}

/// Clips the line between two points to `window`, whose edges count as inside.
///
/// ```
/// use plane::{Rect, clip_line};
/// use spaces::Vertex;
///
/// let line = [Vertex { x: 7.0, y: 9.0 }, Vertex { x: 11.0, y: 4.0 }];
/// let result = clip_line(Rect::from([4.0, 10.0, 4.0, 8.0]), line)?;
/// assert_eq!(result.chops.len(), 2);
/// assert_eq!(result.clipped.unwrap()[1], Vertex { x: 10.0, y: 5.25 });
/// # Ok::<(), plane::BadInput>(())
/// ```
pub fn clip_line(window: Rect, ends: [Vertex; 2]) -> Result<ClippedLine, BadInput> {
    window.check_for_clipping()?;
    check_points("line", &ends)?;
    Ok(cohen_sutherland(window, ends))
}

/// [`clip_line`], for numbers that are known to be good.
pub fn cohen_sutherland(window: Rect, line: [Vertex; 2]) -> ClippedLine {
    let mut ends = line;
    let mut chops = Vec::new();
    for border in window.borders() {
        let codes = ends.map(|end| Outcode::of(end, window));
        if (codes[0].0 | codes[1].0) == 0 {
            break; // Accept: neither end is outside anything.
        }
        if (codes[0].0 & codes[1].0) != 0 {
            // Reject: both ends are outside one border.
            return ClippedLine { chops, clipped: None };
        }
        if let Some(end) = codes.iter().position(|code| code.has(border.side)) {
            let other = ends[1 - end];
            let touches = border.inside_by(other) == 0.0;
            ends[end] = if touches { other } else { border.meet(line) };
            chops.push(Chop { border, end, after: ends });
        }
    }
    ClippedLine { chops, clipped: Some(ends) }
}
