//! Chapter 9: two orders, and two readings.

use std::f64::consts::FRAC_PI_2;

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{
    apply, axes, flag, labelled_flag, rotation, small_paper, translation,
};
use crate::trace::{ScenePanel, TracingPaper};

pub(crate) const FIGURES: &[FigureSpec] =
    &[still!("both-orders", both_orders), still!("two-readings", two_readings)];

fn both_orders() -> Drawn {
    let mut figure = Figure::new("The same two steps in both orders.");
    let (rotate, translate) = (rotation(FRAC_PI_2), translation((4.0, 0.0)));
    let orders = [
        ("Rotate, then translate", &rotate, &translate),
        ("Translate, then rotate", &translate, &rotate),
    ];
    for (title, first, second) in orders {
        let mut panel = Panel::sized(300.0, [-2.8, 7.2, -1.2, 7.2]);
        panel.title(title);
        panel.paper(1.0);
        let mut chain = rotation(0.0);
        let mut tip = flag(&mut panel, |at| at, MUTED);
        for (step, style) in [(first, SECOND), (second, ACCENT)] {
            if *step == rotate {
                let start = tip.y.atan2(tip.x);
                panel.arc_arrow(
                    (0.0, 0.0),
                    tip.magnitude(),
                    start,
                    start + FRAC_PI_2,
                    style.dashed(),
                );
            } else {
                panel.arrow(tip, apply(step, tip), style.dashed());
            }
            tip = apply(step, tip);
            chain = chain.follow(step);
            labelled_flag(&mut panel, &chain, style);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn two_readings() -> Drawn {
    let mut figure = Figure::new("One chain, top down and bottom up.");
    let bounds = [-2.5, 6.8, -2.6, 3.8];
    let (rotate, translate) = (rotation(FRAC_PI_2), translation((4.0, 0.0)));
    let whole = rotate.clone().follow(&translate);

    figure.note("Top down: the point moves");
    for (title, chain) in
        [("Plot", &rotation(0.0)), ("Rotate", &rotate), ("Translate", &whole)]
    {
        let mut panel = small_paper(title, bounds, 1.0);
        labelled_flag(&mut panel, chain, ACCENT);
        figure.panel(panel);
    }
    figure.note("Bottom up: the paper moves");
    for (title, chain) in
        [("Translate", &translate), ("Rotate", &whole), ("Plot", &whole)]
    {
        let mut panel = ScenePanel::on(small_paper(title, bounds, 1.0), None);
        TracingPaper { unit: 1.0, squares: 2 }.sheet(&mut panel, &chain.matrix());
        if title == "Plot" {
            labelled_flag(&mut panel, chain, ACCENT);
        }
        axes(&mut panel, chain, 2.0);
        panel.text(apply(chain, (1.6, 0.45)), "$x$", X);
        panel.text(apply(chain, (-0.45, 1.6)), "$y$", Y);
        figure.panel(panel.panel);
    }
    Ok(figure)
}
