//! Chapter 8: a pivot.

use std::f64::consts::{FRAC_PI_2, PI};

use spaces::Transform;

use super::props::{flag, labelled_flag, send, slide, turn};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] =
    &[FigureSpec::live("about-a-point", about_a_point)];

fn about_a_point<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "A pivot is brought to the origin and put back.");
    let angle = figure.slider("angle", "$θ$", 0.0..=PI, PI / 36.0, FRAC_PI_2)?;
    let pivot = vec2(3.0, 1.0);
    let steps = [
        ("Start", slide(pivot)),
        ("1. Bring it here: $T$(−3, −1)", slide(-pivot)),
        ("2. Do it: $R(θ)$", turn(angle)),
        ("3. Put it back: $T$(3, 1)", slide(pivot)),
    ];
    let mut chain = turn(0.0);
    for (n, (title, step)) in steps.into_iter().enumerate() {
        let mut panel = Panel::sized(280.0, [-2.8, 6.5, -1.8, 4.0]);
        panel.title(title);
        panel.paper(1.0);
        if n > 0 {
            flag(&mut panel, |at| send(&chain, at), MUTED.faint());
        }
        chain = chain.follow(&step);
        labelled_flag(&mut panel, &chain, ACCENT);
        panel.circle(send(&chain, (0.0, 0.0)), 0.2, INK.hollow());
        figure.panel(panel);
    }
    Ok(figure)
}
