//! A right hand and a left hand, each along its three axes.

use std::f64::consts::{FRAC_PI_2, PI};

use pipeline::Color;

use crate::prelude::*;

const SKIN: Style = Style::of(Color::rgb(0.85, 0.66, 0.52)).solid();
const NAIL: Style = Style::of(Color::rgb(0.97, 0.87, 0.82)).solid().thin();

/// The wrist and the palm, with the thumb's side to the right.
#[rustfmt::skip]
const PALM: [(f64, f64); 12] = [
    (-0.85, -1.6), (0.0, -1.6), (0.02, -1.0), (0.35, -0.65), (0.5, -0.1), (0.22, 0.15),
    (0.18, 0.55), (-0.5, 0.58), (-1.1, 0.4), (-1.14, -0.2), (-1.05, -0.7), (-0.86, -1.05),
];

pub(super) fn handedness() -> Drawn {
    let mut figure = Figure::new("A right hand and a left hand, with their axes.");
    for is_right in [true, false] {
        let mut panel = Panel::sized(290.0, [-2.5, 2.5, -1.5, 2.6]);
        let z = if is_right {
            right_hand(&mut panel)
        } else {
            left_hand(&mut panel)
        };
        for ([from, to], name, side, style) in [
            ([(1.45, -0.1), (2.3, -0.1)], "$x$: thumb", LabelSide::Below, X),
            ([(0.0, 1.8), (0.0, 2.5)], "$y$: first finger", LabelSide::Left, Y),
            (z, "$z$: second\nfinger", LabelSide::Below, Z),
        ] {
            panel.arrow(from, to, style.thick());
            panel.label(to.at() - vec2(0.0, 0.1), side, name, style);
        }
        let (title, caption) = match is_right {
            true => ("Right hand: you see the palm", "$z$ comes out of the page"),
            false => ("Left hand: you see the back", "$z$ goes into the page"),
        };
        panel.title(title);
        panel.caption(caption);
        figure.panel(panel);
    }
    Ok(figure)
}

/// Returns the arrow that carries on from the second finger.
fn right_hand(panel: &mut Panel) -> [(f64, f64); 2] {
    open_hand(panel);
    finger(panel, [(-0.97, 0.42), (-0.88, -0.12)], [0.15, 0.14], SKIN);
    finger(panel, [(-0.68, 0.55), (-0.58, -0.18)], [0.17, 0.16], SKIN);
    finger(panel, [(-0.58, -0.08), (-0.57, -0.2)], [0.09, 0.1], NAIL);
    // It comes towards the reader, so it widens and hides the folded ones.
    finger(panel, [(-0.33, 0.6), (-1.35, 0.2)], [0.17, 0.23], SKIN);
    [(-1.62, 0.09), (-2.2, -0.14)]
}

fn left_hand(panel: &mut Panel) -> [(f64, f64); 2] {
    // It goes away, so it narrows and the rest of the hand hides its root.
    finger(panel, [(-0.33, 0.6), (0.85, 1.06)], [0.17, 0.12], SKIN);
    for knuckle in [(-0.95, 0.45), (-0.66, 0.58), (-0.35, 0.62)] {
        panel.circle(knuckle, 0.17, SKIN);
    }
    open_hand(panel);
    finger(panel, [(0.0, 1.42), (0.0, 1.56)], [0.1, 0.1], NAIL);
    finger(panel, [(1.03, -0.07), (1.18, -0.07)], [0.09, 0.09], NAIL);
    for (knuckle, wrist) in [(-0.88, -0.68), (-0.6, -0.52), (-0.3, -0.36)] {
        panel.line((knuckle, 0.28), (wrist, -0.5), SKIN.thin().faint());
    }
    [(1.02, 1.13), (1.85, 1.45)]
}

/// The palm, first finger and thumb, which have one outline from either side.
fn open_hand(panel: &mut Panel) {
    for style in [SKIN.thick(), SKIN.borderless()] {
        panel.polygon(PALM, style);
        finger(panel, [(0.0, 0.2), (0.0, 1.55)], [0.19, 0.16], style);
        finger(panel, [(0.1, -0.3), (1.18, -0.1)], [0.32, 0.17], style);
    }
}

/// A rod with round ends, of a radius each.
fn finger(panel: &mut Panel, ends: [(f64, f64); 2], radii: [f64; 2], style: Style) {
    let [root, tip] = ends.map(At::at);
    let start = (tip - root).y.atan2((tip - root).x) - FRAC_PI_2;
    let rim = |radius, n: i32| polar(radius, start + PI * f64::from(n) / 8.0);
    let end = (0..=8).map(|n| tip + rim(radii[1], n));
    panel.polygon(end.chain((8..=16).map(|n| root + rim(radii[0], n))), style);
}
