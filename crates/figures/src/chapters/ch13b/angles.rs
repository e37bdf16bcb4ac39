//! The angle of one vector, the angle between two, and what the second is good for.

use std::f64::consts::{FRAC_PI_2, PI};

use cgmath::Rad;

use super::ORIGIN;
use crate::prelude::*;

fn angle_of(v: Point) -> f64 {
    v.y.atan2(v.x)
}

fn degrees(angle: f64) -> String {
    format!("{}°", rounded(angle.to_degrees(), 0))
}

state! { pub(super) struct VectorAngleArgs { v: Point = vec2(-4.0, 3.0) } }

pub(super) fn vector_angle(args: &VectorAngleArgs) -> Drawn {
    let mut figure = Figure::new("The angle of a vector, by atan2 and by atan.");
    let v = *args.v;
    let mut panel = Panel::new([-5.0, 5.0, -3.8, 3.8]);
    panel.paper(1.0);
    panel.angle(ORIGIN, 0.0, angle_of(v), "", ACCENT);
    panel.arrow(ORIGIN, v, ACCENT.thick());
    panel.handle(&args.v, "the tip of the vector", v, 0.5, ACCENT);
    let label = format!("atan2: {}", degrees(angle_of(v)));
    panel.label_near(v, LabelSide::AboveRight, &label, ACCENT);
    if v.x < 0.0 {
        panel.arrow(ORIGIN, -v, BAD.dashed());
        let label = format!("atan: {}", degrees((v.y / v.x).atan()));
        panel.label_near(-v, LabelSide::BelowLeft, &label, BAD);
    }
    figure.panel(panel);
    Ok(figure)
}

state! { pub(super) struct TurnBackArgs { amount: Playhead = Playhead::at(1.0) } }

pub(super) fn turn_back(args: &TurnBackArgs) -> Drawn {
    let mut figure = Figure::new("Two unit vectors, turned until one lies along x.");
    let amount = figure.slider(&args.amount, "turn", 0.0..=1.0, 0.01)?;
    figure.play(&args.amount, 0.0..=1.0, 2.0);
    let (alpha, beta) = (angle_of(vec2(0.8, 0.6)), angle_of(vec2(0.28, 0.96)));
    for (title, back) in [("As they are", 0.0), ("Both turned back", alpha * amount)] {
        let [a, b] = [alpha, beta].map(|angle| polar(1.0, angle - back));
        let mut panel = Panel::sized(270.0, [-0.25, 1.45, -0.25, 1.2]);
        panel.grid(0.2);
        panel.axes("$x$", "$y$");
        panel.arc(ORIGIN, 1.0, 0.0, FRAC_PI_2, MUTED.thin());
        panel.angle(ORIGIN, alpha - back, beta - back, "$θ$", INK);
        for (tip, name, style) in [(a, "$a$", SECOND), (b, "$b$", ACCENT)] {
            panel.arrow(ORIGIN, tip, style.thick());
            let label = format!("{name} {}", pair(tip));
            panel.label(tip, LabelSide::AboveRight, &label, style);
        }
        if back == alpha {
            panel.line(b, (b.x, 0.0), ACCENT.dotted());
            panel.brace((b.x, 0.0), ORIGIN, "$cos θ$", ACCENT);
        }
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}

state! {
    pub(super) struct DotProductArgs {
        a: Point = vec2(4.0, 3.0),
        b: Point = vec2(-1.0, 4.0),
    }
}

pub(super) fn dot_product(args: &DotProductArgs) -> Drawn {
    let mut figure = Figure::new("Two vectors, their dot product and their angle.");
    let (a, b) = (*args.a, *args.b);
    let has_angle = a != ORIGIN && b != ORIGIN;
    let mut panel = Panel::sized(360.0, [-5.4, 5.4, -3.4, 5.0]);
    panel.paper(1.0);
    if a != ORIGIN {
        let across = vec2(-a.y, a.x).normalize() * 20.0;
        let ahead = a.normalize() * 20.0;
        let half = [across, across + ahead, ahead - across, -across];
        panel.beneath(|panel| panel.polygon(half, SECOND.borderless().faint()));
        panel.line(across, -across, SECOND.dashed().thin());
    }
    let Rad(turn) = a.angle(b);
    if has_angle {
        panel.angle(ORIGIN, angle_of(a), angle_of(a) + turn, "$θ$", INK);
    }
    for (arg, name, style) in [(&args.a, "a", SECOND), (&args.b, "b", ACCENT)] {
        let tip = **arg;
        panel.arrow(ORIGIN, tip, style.thick());
        panel.handle(arg, &format!("the tip of {name}"), tip, 0.5, style);
        let label = format!("${name}$ = {}", pair(tip));
        panel.label_near(tip, LabelSide::towards(tip), &label, style);
    }
    figure.panel(panel);
    let [ax, ay, bx, by] = [a.x, a.y, b.x, b.y].map(|it| term(it, 2));
    figure.note(&equation(&format!("$a · b$ = {ax} × {bx} + {ay} × {by}"), a.dot(b)));
    figure.note(&if has_angle {
        let cosine = equation("$cos θ$", turn.cos());
        format!("Divide by both lengths: {cosine}, so $θ$ is {}.", degrees(turn.abs()))
    } else {
        "A vector with no length makes no angle.".into()
    });
    Ok(figure)
}

state! {
    pub(super) struct ReflectionArgs {
        v: Point = vec2(1.0, -3.0),
        tilt: f64 = 0.0,
        bounce: bool = true,
    }
}

pub(super) fn reflection(args: &ReflectionArgs) -> Drawn {
    let mut figure =
        Figure::new("A vector in two parts, along a normal and across it.");
    let tilt = figure.slider(&args.tilt, "tilt", -45.0..=45.0, 1.0)?;
    let bounces = figure.toggle(&args.bounce, "Bounce");
    let (v, n) = (*args.v, polar(1.0, FRAC_PI_2 + tilt.to_radians()));
    let (along, wall) = (n * v.dot(n), vec2(n.y, -n.x) * 9.0);
    let mut panel = Panel::new([-4.6, 5.6, -3.8, 3.8]);
    panel.grid(1.0);
    panel.polygon([wall, -wall, -wall - n * 9.0, wall - n * 9.0], MUTED.borderless());
    panel.line(wall, -wall, INK);
    panel.line(v, along, MUTED.dotted());
    panel.arrow(ORIGIN, along, Y.thick());
    panel.arrow(ORIGIN, v - along, X.thick());
    panel.line(v - along, v, MUTED.dotted());
    panel.arrow(ORIGIN, n, INK.thick());
    panel.arrow(ORIGIN, v, SECOND.thick());
    panel.handle(&args.v, "the tip of v", v, 0.5, SECOND);
    panel.label(v, LabelSide::AboveRight, &format!("$v$ = {}", pair(v)), SECOND);
    panel.label_near(n, LabelSide::Left, "$n$", INK);
    panel.label_near(along / 2.0, LabelSide::Left, "$(v · n) n$", Y);
    if bounces {
        let after = v - along * 2.0;
        panel.arrow(-v, ORIGIN, SECOND.dashed());
        panel.arrow(v, after, Y.dashed());
        panel.arrow(ORIGIN, after, ACCENT.thick());
        panel.label_near(after, LabelSide::Right, &pair(after), ACCENT);
    }
    figure.panel(panel);
    let shadow = equation("$v · n$", v.dot(n.map(|it| as_printed(it, 2))));
    figure.note(&format!("$n$ is {}, and {shadow}", pair(n)));
    Ok(figure)
}

state! { pub(super) struct ChordArgs { aim: f64 = 53.0 } }

pub(super) fn chord(args: &ChordArgs) -> Drawn {
    let mut figure = Figure::new("A beam that crosses a round mirror, and bounces.");
    let aim = figure.slider(&args.aim, "aim", 25.0..=80.0, 1.0)?;
    let (start, direction) = (vec2(0.0, -1.0), polar(1.0, aim * PI / 180.0));
    let middle = start + direction * (-start).dot(direction);
    let end = middle * 2.0 - start;
    let onwards = direction - end * (2.0 * direction.dot(end));
    let mut panel = Panel::sized(320.0, [-1.3, 1.5, -1.25, 1.15]);
    panel.circle(ORIGIN, 1.0, MUTED.hollow().thick());
    panel.arrow(start, ORIGIN, SECOND);
    panel.line(ORIGIN, middle, MUTED.dotted());
    panel.right_angle(middle, ORIGIN, end, MUTED);
    panel.line(start, middle, Y.thick());
    panel.arrow(middle, end, ACCENT);
    panel.arrow(end, end + onwards * 0.7, ACCENT.dashed());
    panel.arrow(end, end * 0.6, INK);
    panel.point(start, LabelSide::Below, "start", INK);
    panel.point(ORIGIN, LabelSide::Left, "centre", INK);
    panel.point(middle, LabelSide::BelowRight, "halfway", Y);
    panel.point(end, LabelSide::towards(end), "end", INK);
    panel.label_near(end * 0.6, LabelSide::AboveLeft, "$n$", INK);
    figure.panel(panel);
    Ok(figure)
}
