//! A right hand and a left hand, each along its three axes.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::prelude::*;

/// A flat hand, with its first finger up, its thumb right and the rest folded.
#[rustfmt::skip]
const OUTLINE: [(f64, f64); 24] = [
    (-0.17, 0.5), (-0.17, 1.45), (-0.12, 1.66), (0.12, 1.66), (0.17, 1.45),
    (0.19, 0.4), (0.35, 0.16), (1.1, 0.17), (1.33, 0.12), (1.33, -0.12),
    (1.1, -0.18), (0.6, -0.27), (0.2, -0.7), (0.12, -1.2), (0.1, -1.25),
    (-0.75, -1.25), (-0.77, -1.2), (-0.8, -0.75), (-1.08, -0.2), (-1.08, 0.55),
    (-0.82, 0.58), (-0.76, 0.42), (-0.7, 0.72), (-0.42, 0.72),
];

pub(super) fn handedness() -> Drawn {
    let mut figure = Figure::new("A right hand and a left hand, with their axes.");
    for (title, caption, z) in [
        (
            "Right hand, palm towards you",
            "$z$ comes out of the page",
            vec2(-1.0, -0.62),
        ),
        ("Left hand, palm away", "$z$ goes into the page", vec2(0.85, 0.72)),
    ] {
        let mut panel = Panel::sized(270.0, [-2.0, 2.3, -1.5, 2.3]);
        panel.polygon(rounded_off(&rounded_off(&OUTLINE.map(At::at))), MUTED.thin());
        // A finger that points away starts behind the hand.
        let knuckle = if z.y < 0.0 { z * 0.0 } else { z * 0.45 };
        panel.polygon(finger(knuckle, z), MUTED.thin());
        for (tip, name, side, style) in [
            (vec2(1.75, 0.0), "$x$: thumb", LabelSide::Below, X),
            (vec2(0.0, 2.05), "$y$: first finger", LabelSide::Right, Y),
            (
                z * 1.4,
                "$z$: second\nfinger",
                if z.y < 0.0 {
                    LabelSide::Below
                } else {
                    LabelSide::AboveRight
                },
                Z,
            ),
        ] {
            panel.arrow((0.0, 0.0), tip, style.thick());
            panel.label(tip, side, name, style);
        }
        panel.title(title);
        panel.caption(caption);
        figure.panel(panel);
    }
    Ok(figure)
}

/// The outline with each corner cut off.
fn rounded_off(outline: &[Point]) -> Vec<Point> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges
        .flat_map(|(a, b)| [0.25, 0.75].map(|t| a + (b - a) * t))
        .collect()
}

fn finger(knuckle: Point, tip: Point) -> Vec<Point> {
    let start = tip.y.atan2(tip.x) - FRAC_PI_2;
    let rim = |n: i32| polar(0.17, start + PI * f64::from(n) / 8.0);
    let end = (0..=8).map(|n| tip + rim(n));
    end.chain((8..=16).map(|n| knuckle + rim(n))).collect()
}
