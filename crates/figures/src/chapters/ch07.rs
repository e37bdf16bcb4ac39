//! Chapter 7: the rotation formula, in three steps.

use std::f64::consts::{FRAC_PI_2, TAU};

use crate::prelude::*;
use crate::shared::chains::{apply, rotation};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("unit-circle", unit_circle),
    live!("quarter-turn", quarter_turn),
    live!("rotation-formula", rotation_formula),
];

/// Draws the way to `p` turned by `angle`: along `p`, then sideways. Both the first
/// and the last figure use it, since the chapter's argument is that they are the same.
fn two_components(panel: &mut Panel, p: Point, angle: f64, names: [&str; 2]) -> Point {
    let (origin, knee, turned) =
        (vec2(0.0, 0.0), p * angle.cos(), apply(&rotation(angle), p));
    let start = p.y.atan2(p.x);
    panel.circle(origin, p.magnitude(), MUTED.hollow().thin());
    panel.angle(origin, start, start + angle, "$θ$", ACCENT);
    panel.line(origin, turned, ACCENT);
    panel.arrow(origin, knee, X.thick());
    panel.arrow(knee, turned, Y.thick());
    panel.label_near(knee * 0.6, LabelSide::towards(knee - turned), names[0], X);
    panel.label_near((knee + turned) / 2.0, LabelSide::towards(knee), names[1], Y);
    panel.dot(turned, ACCENT);
    turned
}

state! { struct UnitCircleArgs { angle: f64 = 0.8_f64.acos() } }

fn unit_circle(args: &UnitCircleArgs) -> Drawn {
    let mut figure = Figure::new("The point (1, 0), turned.");
    let angle = figure.slider(&args.angle, "$θ$", 0.0..=TAU, 0.01)?;
    let mut panel = Panel::sized(320.0, [-1.45, 1.45, -1.25, 1.25]);
    panel.grid(0.25);
    panel.axes("$x$", "$y$");
    let turned =
        two_components(&mut panel, vec2(1.0, 0.0), angle, ["$cos θ$", "$sin θ$"]);
    panel.arc_arrow((0.0, 0.0), 1.0, 0.0, angle, ACCENT.thick());
    panel.point((1.0, 0.0), LabelSide::towards((1.0, -1.0)), "(1, 0)", INK);
    panel.label(turned, LabelSide::towards(turned), &pair(turned), ACCENT);
    figure.panel(panel);
    figure.note(&format!(
        "{} radians is about {}°.",
        num(angle),
        rounded(angle.to_degrees(), 0)
    ));
    Ok(figure)
}

state! { struct QuarterTurnArgs { p: Point = vec2(5.0, 2.0) } }

fn quarter_turn(args: &QuarterTurnArgs) -> Drawn {
    let mut figure = Figure::new("A point and its quarter turn.");
    let p = args.p.map(|n| n.clamp(-5.0, 5.0));
    let mut panel = Panel::sized(320.0, [-6.5, 6.5, -6.0, 6.5]);
    panel.grid(1.0);
    panel.axes("$x$", "$y$");
    for (chain, style) in [(rotation(0.0), INK), (rotation(FRAC_PI_2), ACCENT)] {
        let [origin, knee, end] =
            [vec2(0.0, 0.0), vec2(p.x, 0.0), p].map(|at| apply(&chain, at));
        panel.polygon([origin, knee, end], style.thin().faint());
        panel.arrow(origin, knee, X.thick());
        panel.arrow(knee, end, Y.thick());
        panel.label_near(
            knee / 2.0,
            LabelSide::towards(knee - end),
            &num(p.x.abs()),
            X,
        );
        panel.label_near(
            (knee + end) / 2.0,
            LabelSide::towards(knee),
            &num(p.y.abs()),
            Y,
        );
        panel.point(end, LabelSide::towards(end - knee), &pair(end), style);
    }
    let start = p.y.atan2(p.x);
    panel.arc_arrow(
        (0.0, 0.0),
        p.magnitude() / 2.0,
        start,
        start + FRAC_PI_2,
        ACCENT.dashed(),
    );
    panel.handle(&args.p, "the point", p, 1.0, INK);
    figure.panel(panel);
    Ok(figure)
}

state! {
    struct RotationFormulaArgs {
        angle: f64 = 0.8_f64.acos(),
        p: Point = vec2(5.0, 2.0),
    }
}

fn rotation_formula(args: &RotationFormulaArgs) -> Drawn {
    let mut figure = Figure::new("A turned point, as part of p and part of q.");
    let angle = figure.slider(&args.angle, "$θ$", 0.0..=TAU, 0.01)?;
    let p = *args.p;
    let q = apply(&rotation(FRAC_PI_2), p);
    let mut panel = Panel::sized(360.0, [-7.0, 7.5, -6.0, 6.5]);
    panel.grid(1.0);
    panel.rules(
        [[(-7.0, 0.0), (7.5, 0.0)], [(0.0, -6.0), (0.0, 6.5)]]
            .map(|ends| ends.map(Point::from)),
        MUTED.thin(),
    );
    for (name, tip) in [("$p$", p), ("$q$", q)] {
        panel.arrow((0.0, 0.0), tip, INK);
        panel.label(tip, LabelSide::towards(tip), name, INK);
    }
    let turned = two_components(&mut panel, p, angle, ["$(cos θ) p$", "$(sin θ) q$"]);
    // Two places of each would not give two of the answer.
    let [cos, sin] = [angle.cos(), angle.sin()].map(|it| as_printed(it, 4));
    let answer = p * cos + q * sin;
    panel.label(turned, LabelSide::towards(turned), &pair(answer), ACCENT);
    panel.handle(&args.p, "the point p", p, 1.0, INK);
    figure.panel(panel);
    figure.note(&format!(
        "{} × {} + {} × {} {} {}",
        rounded(cos, 4),
        pair(p),
        term(sin, 4),
        pair(q),
        equals(&[answer.x, answer.y], 2),
        pair(answer)
    ));
    Ok(figure)
}
