//! The sums behind the mapping, written out.

use numerals::format::beside;

use super::{given, given_term, number, rect, term};
use crate::fraction::{exact, is_typed};
use crate::{Mapping, Rect, Size};

/// Finding A, B, C and D. With no `viewport`, it starts by choosing one.
pub fn mapping(window: Rect, viewport: Option<Rect>, screen: Size) -> String {
    let (v, Mapping { a, b, c, d }) = crate::exact::mapping(window, viewport, screen);
    let w = window;
    let mut lines = vec![format!("World window W: {}", rect(w))];
    if viewport.is_none() {
        lines.extend(choose_viewport(w, v, screen.into()));
    }
    lines.extend([format!("Viewport V: {}", rect(v)), String::new()]);

    let ratio = |v1, v0, w1, w0| {
        format!(
            "({} - {}) / ({} - {})",
            given(v1),
            given_term(v0),
            given(w1),
            given_term(w0)
        )
    };
    let offset =
        |v0, scale, w0| format!("{} - {} × {}", given(v0), term(scale), given_term(w0));
    for (formula, numbers, result) in [
        ("A = (V.r - V.l) / (W.r - W.l)", ratio(v.right, v.left, w.right, w.left), a),
        ("B = (V.t - V.b) / (W.t - W.b)", ratio(v.top, v.bottom, w.top, w.bottom), b),
        ("C = V.l - A × W.l", offset(v.left, a, w.left), c),
        ("D = V.b - B × W.b", offset(v.bottom, b, w.bottom), d),
    ] {
        lines.push(format!("{formula} = {numbers} = {}", number(result)));
    }
    lines.push(format!("\nsx = {} x + {}", number(a), term(c)));
    lines.push(format!("sy = {} y + {}", number(b), term(d)));
    if let Some(viewport) = viewport
        && stretch(window, viewport) != 1.0
    {
        let stretch = beside(stretch(window, viewport), &[1.0]);
        lines.push(format!(
            "Distorted: a square comes out {stretch} times as wide as high."
        ));
    }
    lines.join("\n")
}

/// How many times wider for its height `to` is than `from`.
fn stretch(from: Rect, to: Rect) -> f64 {
    let aspect = |Rect { left, right, bottom, top }| {
        ((exact(right) - exact(left)) / (exact(top) - exact(bottom))).abs()
    };
    let stretch = (aspect(to) / aspect(from)).round();
    // Zooming rounds each edge, which distorts nothing.
    let is_zoomed = !<[f64; 4]>::from(from).into_iter().all(is_typed);
    if is_zoomed && (stretch - 1.0).abs() < 1e-9 {
        1.0
    } else {
        stretch
    }
}

fn choose_viewport(window: Rect, viewport: Rect, screen: Rect) -> [String; 3] {
    let stretch = stretch(window, screen);
    let ratio = |rect: Rect, other: Rect| {
        let [width, height, aspect] = crate::exact::proportions(rect);
        let [.., other] = crate::exact::proportions(other);
        let aspect = if stretch == 1.0 {
            number(aspect)
        } else {
            beside(aspect, &[other])
        };
        format!("{} / {} = {aspect}", given(width), given(height))
    };
    let rule = if stretch < 1.0 {
        "R is larger, so use the full width, and a height of width / R"
    } else {
        "R is no larger, so use the full height, and a width of height × R"
    };
    [
        format!("    The window's aspect ratio is R = {}", ratio(window, screen)),
        format!("    The screen's is {}", ratio(screen, window)),
        format!(
            "    {rule}: {} by {}",
            number(viewport.width()),
            number(viewport.height())
        ),
    ]
}
