//! Chapter 8: a pivot.

use std::f64::consts::{FRAC_PI_2, PI};

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{apply, flag, labelled_flag, rotation, translation};

pub(crate) const FIGURES: &[FigureSpec] = &[live!("about-a-point", about_a_point)];

state! { struct AboutAPointArgs { angle: f64 = FRAC_PI_2 } }

fn about_a_point(args: &AboutAPointArgs) -> Drawn {
    let mut figure = Figure::new("A pivot is brought to the origin and put back.");
    let angle = figure.slider(&args.angle, "$θ$", 0.0..=PI, PI / 36.0)?;
    let pivot = vec2(3.0, 1.0);
    let steps = [
        ("Start", translation(pivot)),
        ("1. Bring it here: $T$(−3, −1)", translation(-pivot)),
        ("2. Do it: $R(θ)$", rotation(angle)),
        ("3. Put it back: $T$(3, 1)", translation(pivot)),
    ];
    let mut chain = rotation(0.0);
    for (n, (title, step)) in steps.into_iter().enumerate() {
        let mut panel = Panel::sized(280.0, [-2.8, 6.5, -1.8, 4.0]);
        panel.title(title);
        panel.paper(1.0);
        if n > 0 {
            flag(&mut panel, |at| apply(&chain, at), MUTED.faint());
        }
        chain = chain.follow(&step);
        labelled_flag(&mut panel, &chain, ACCENT);
        panel.circle(apply(&chain, (0.0, 0.0)), 0.2, INK.hollow());
        figure.panel(panel);
    }
    Ok(figure)
}
