//! Chapter 9: two orders, and two readings.

use std::f64::consts::FRAC_PI_2;

use spaces::Transform;

use super::props::{
    axes, flag, labelled_flag, send, sheet, slide, tracing_paper, turn,
};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::still("both-orders", both_orders),
    FigureSpec::still("two-readings", two_readings),
];

fn both_orders<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "The same two steps in both orders.");
    let (rotate, translate) = (turn(FRAC_PI_2), slide((4.0, 0.0)));
    let orders = [
        ("Rotate, then translate", &rotate, &translate),
        ("Translate, then rotate", &translate, &rotate),
    ];
    for (title, first, second) in orders {
        let mut panel = Panel::sized(300.0, [-2.8, 7.2, -1.2, 7.2]);
        panel.title(title);
        panel.paper(1.0);
        let mut chain = turn(0.0);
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
                panel.arrow(tip, send(step, tip), style.dashed());
            }
            tip = send(step, tip);
            chain = chain.follow(step);
            labelled_flag(&mut panel, &chain, style);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn two_readings<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "One chain, top down and bottom up.");
    let bounds = [-2.5, 6.8, -2.6, 3.8];
    let (rotate, translate) = (turn(FRAC_PI_2), slide((4.0, 0.0)));
    let whole = rotate.clone().follow(&translate);

    figure.note("Top down: the point moves");
    for (title, chain) in
        [("Plot", &turn(0.0)), ("Rotate", &rotate), ("Translate", &whole)]
    {
        let mut panel = sheet(title, bounds, 1.0);
        labelled_flag(&mut panel, chain, ACCENT);
        figure.panel(panel);
    }
    figure.note("Bottom up: the paper moves");
    for (title, chain) in
        [("Translate", &translate), ("Rotate", &whole), ("Plot", &whole)]
    {
        let mut panel = sheet(title, bounds, 1.0);
        let corners = [(-2.0, -2.0), (2.0, -2.0), (2.0, 2.0), (-2.0, 2.0)];
        panel.polygon(corners.map(|corner| send(chain, corner)), SECOND.faint());
        tracing_paper(&mut panel, chain, 1.0, 2);
        if title == "Plot" {
            labelled_flag(&mut panel, chain, ACCENT);
        }
        axes(&mut panel, chain, 2.0);
        panel.text(send(chain, (1.6, 0.45)), "$x$", X);
        panel.text(send(chain, (-0.45, 1.6)), "$y$", Y);
        figure.panel(panel);
    }
    Ok(figure)
}
