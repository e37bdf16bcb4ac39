//! The calculators' sums, written out as a student would.
//!
//! ```
//! use plane::{Rect, working};
//! use spaces::Vertex;
//!
//! let line = [Vertex { x: 0.0, y: 0.0 }, Vertex { x: 2.0, y: 1.0 }];
//! assert!(working::line(Rect::NDC, line).contains("y = 1 + 0.5 × (0 - 1) = 0.5"));
//! ```

mod line;
mod mapping;
mod polygon;
mod projection;

pub use line::{line, line_status};
pub use mapping::mapping;
pub use numerals::format::significant as number;
use numerals::format::{beside, bracketed, full};
pub use polygon::{polygon, polygon_status};
pub use projection::projection;
use spaces::Vertex;

use crate::fraction::{exact, is_typed};
use crate::{Border, Rect};

/// A number that was given, with the places that it was given to. One that keys have
/// left with many more is a [`number`].
fn given(given: f64) -> String {
    if is_typed(given) {
        full(given)
    } else {
        number(given)
    }
}

/// A [`number`] that can follow an operator: in brackets if it is negative.
pub fn term(term: f64) -> String {
    operand(number(term))
}

fn given_term(term: f64) -> String {
    operand(given(term))
}

fn operand(text: String) -> String {
    if text.starts_with('-') {
        format!("({text})")
    } else {
        text
    }
}

/// `(1, -2.5, 3)`.
pub fn list(numbers: &[f64]) -> String {
    bracketed(numbers, &number)
}

/// `(1, -2.5)`.
pub fn point(Vertex { x, y }: Vertex) -> String {
    list(&[x, y])
}

/// A point's x and y, which never seem to be on a border that they are not on.
fn coordinates(Vertex { x, y }: Vertex, window: Rect) -> [String; 2] {
    [beside(x, &[window.left, window.right]), beside(y, &[window.bottom, window.top])]
}

fn point_in(point: Vertex, window: Rect) -> String {
    format!("({})", coordinates(point, window).join(", "))
}

/// `left 0, right 2, bottom 0, top 1`.
pub fn rect(rect: Rect) -> String {
    let [left, right, bottom, top] = <[f64; 4]>::from(rect).map(given);
    format!("left {left}, right {right}, bottom {bottom}, top {top}")
}

/// `the top border, y = 8`.
pub fn border(Border { side, at }: Border) -> String {
    let axis = if side.is_vertical() { 'x' } else { 'y' };
    format!("the {} border, {axis} = {}", side.name(), given(at))
}

/// How far along an edge its `crossing` with `border` is, and where: two lines.
pub fn crossing(border: Border, edge: [Vertex; 2], crossing: Vertex) -> [String; 2] {
    crossing_in(Rect::from([border.at; 4]), border, edge, crossing)
}

fn crossing_in(
    window: Rect,
    border: Border,
    [from, to]: [Vertex; 2],
    crossing: Vertex,
) -> [String; 2] {
    let (known, other) = if border.side.is_vertical() {
        (0, 1)
    } else {
        (1, 0)
    };
    let [start, end] = [from, to].map(|at| [at.x, at.y][known]);
    let t = (exact(border.at) - exact(start)) / (exact(end) - exact(start));
    let t = beside(t.round(), &[0.0, 1.0]);
    let [from, to, crossing] = [from, to, crossing].map(|at| coordinates(at, window));
    let [start, first] = [known, other].map(|n| operand(from[n].clone()));
    let name = ['x', 'y'][other];
    [
        format!(
            "t = ({} - {start}) / ({} - {start}) = {t}",
            given(border.at),
            to[known]
        ),
        format!(
            "{name} = {} + {t} × ({} - {first}) = {}",
            from[other], to[other], crossing[other]
        ),
    ]
}
