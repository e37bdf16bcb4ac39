//! Outcodes, written on the board. A frame has no text, but 0 and 1 are easy shapes.

use common::Board;
use common::plane::{Outcode, Rect, edges};
use common::prelude::*;

const DIM: Color = Color::rgb(0.25, 0.32, 0.4);
const LIT: Color = Color::rgb(0.85, 0.9, 0.95);

/// Writes each region's outcode in it, brightly where one of `ends` lies.
pub fn label_regions(gl: &mut Frame, board: &Board, window: Rect, ends: [Vertex; 2]) {
    let (view, middle) = (board.view, window.center());
    let unit = view.width() / 100.0;
    // A small window has no room for its own code, nor its neighbours for theirs.
    if window.width() < 10.0 * unit || window.height() < 5.0 * unit {
        return;
    }
    let xs =
        [view.left.midpoint(window.left), middle.x, view.right.midpoint(window.right)];
    let ys =
        [view.bottom.midpoint(window.bottom), middle.y, view.top.midpoint(window.top)];
    for center in ys.into_iter().flat_map(|y| xs.map(|x| Vertex { x, y })) {
        let code = Outcode::of(center, window);
        let lit = ends.iter().any(|&end| Outcode::of(end, window) == code);
        board.strokes(gl, if lit { LIT } else { DIM }, 1.5, digits(code, center, unit));
    }
}

fn digits(code: Outcode, center: Vertex, unit: f64) -> Vec<[Vertex; 2]> {
    let mut strokes = Vec::new();
    for (place, digit) in [-1.5, -0.5, 0.5, 1.5]
        .into_iter()
        .zip(code.to_string().chars())
    {
        let center = Vertex { x: center.x + place * 2.3 * unit, y: center.y };
        if digit == '0' {
            strokes.extend(edges(
                &Rect::centered(center, 1.3 * unit, 2.6 * unit).corners(),
            ));
        } else {
            strokes.push(
                [-1.3, 1.3].map(|up| Vertex { y: center.y + up * unit, ..center }),
            );
        }
    }
    strokes
}
