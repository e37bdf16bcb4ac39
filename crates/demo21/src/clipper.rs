//! Cohen and Sutherland's line clipper, in ordinary floating point.

use common::plane::Rect;
use common::prelude::*;

// doc-region-begin outcode
const LEFT: u8 = 0b1000;
const ABOVE: u8 = 0b0100;
const RIGHT: u8 = 0b0010;
const BELOW: u8 = 0b0001;

fn outcode(point: Vertex, window: Rect) -> u8 {
    let mut code = 0;
    if point.x < window.left {
        code |= LEFT;
    }
    if point.y > window.top {
        code |= ABOVE;
    }
    if point.x > window.right {
        code |= RIGHT;
    }
    if point.y < window.bottom {
        code |= BELOW;
    }
    code
}
// doc-region-end outcode

// doc-region-begin crossing
/// Where the line from `p` to `q` crosses one border of `window`.
fn crossing(p: Vertex, q: Vertex, border: u8, window: Rect) -> Vertex {
    if border == LEFT || border == RIGHT {
        let x = if border == LEFT {
            window.left
        } else {
            window.right
        };
        let t = (x - p.x) / (q.x - p.x);
        Vertex { x, y: p.y + t * (q.y - p.y) }
    } else {
        let y = if border == ABOVE {
            window.top
        } else {
            window.bottom
        };
        let t = (y - p.y) / (q.y - p.y);
        Vertex { x: p.x + t * (q.x - p.x), y }
    }
}
// doc-region-end crossing

// doc-region-begin clip line
/// The part of the line from `p` to `q` that is inside `window`, if any is.
pub fn clip_line(mut p: Vertex, mut q: Vertex, window: Rect) -> Option<[Vertex; 2]> {
    for border in [LEFT, ABOVE, RIGHT, BELOW] {
        let (code_p, code_q) = (outcode(p, window), outcode(q, window));
        if (code_p | code_q) == 0 {
            break; // Accept: both ends are inside.
        }
        if (code_p & code_q) != 0 {
            return None; // Reject: both ends are outside one border.
        }
        if (code_p & border) != 0 {
            p = crossing(p, q, border, window);
        } else if (code_q & border) != 0 {
            q = crossing(q, p, border, window);
        }
    }
    Some([p, q])
}
// doc-region-end clip line
