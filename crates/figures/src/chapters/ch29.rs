//! Chapter 29: light.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_3, TAU};

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("beam-spread", beam_spread),
    still!("halfway-vector", halfway_vector),
    still!("stretched-normal", stretched_normal),
];

const ORIGIN: Point = vec2(0.0, 0.0);

/// An arrow with its name at the tip.
fn named(panel: &mut Panel, from: Point, vector: Point, name: &str, style: Style) {
    panel.arrow(from, from + vector, style);
    panel.label_near(from + vector, LabelSide::towards(vector), name, style);
}

fn ground(panel: &mut Panel) {
    let [left, right, ..] = panel.bounds();
    panel.rect([left, right, -0.12, 0.0], MUTED.borderless());
    panel.line((left, 0.0), (right, 0.0), INK);
}

fn beam_spread() -> Drawn {
    let mut figure = Figure::new("A slanting beam covers more ground.");
    for (title, angle) in
        [("From straight above", 0.0), ("From 60° to one side", FRAC_PI_3)]
    {
        let mut panel = Panel::sized(320.0, [-2.4, 1.5, -0.65, 2.2]);
        panel.title(title);
        ground(&mut panel);
        let (to_light, half) = (polar(1.0, FRAC_PI_2 + angle), 0.5 / angle.cos());
        let across = polar(0.5, angle);
        let (left, right) = (vec2(-half, 0.0), vec2(half, 0.0));
        let (from, to) = (to_light * 1.7 - across, to_light * 1.7 + across);
        panel.polygon([left, right, to, from], PADDLE2.borderless().faint());
        panel.arrow(from, left, PADDLE2);
        panel.arrow(to, right, PADDLE2);
        panel.brace(from, to, "1", INK);
        panel.brace((half, -0.15), (-half, -0.15), &num(2.0 * half), INK);
        named(&mut panel, ORIGIN, vec2(0.0, 1.0), "$n$", SECOND);
        if angle > 0.0 {
            named(&mut panel, ORIGIN, to_light, "$l$", ACCENT);
            panel.angle(ORIGIN, FRAC_PI_2, FRAC_PI_2 + angle, "$θ$", INK);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn halfway_vector() -> Drawn {
    let mut figure = Figure::new("The vector halfway between lamp and eye.");
    let to_light = vec2(-0.8, 0.6);
    let eyes =
        [("In the reflection", vec2(0.8, 0.6)), ("Away from it", vec2(0.28, 0.96))];
    for (title, to_eye) in eyes {
        let mut panel = Panel::sized(320.0, [-1.3, 1.3, -0.15, 1.5]);
        panel.title(title);
        ground(&mut panel);
        let halfway = (to_light + to_eye).normalize();
        named(&mut panel, ORIGIN, to_light, "$l$", INK);
        named(&mut panel, ORIGIN, to_eye, "$e$", INK);
        let [l, h, e] = [to_light, halfway, to_eye].map(|v| v.y.atan2(v.x));
        panel.arc(ORIGIN, 0.35, h, l, ACCENT.thin());
        panel.arc(ORIGIN, 0.42, e, h, ACCENT.thin());
        if halfway.x == 0.0 {
            named(&mut panel, ORIGIN, halfway, "$h = n$", ACCENT);
        } else {
            named(&mut panel, ORIGIN, vec2(0.0, 1.0), "$n$", SECOND);
            named(&mut panel, ORIGIN, halfway, "$h$", ACCENT);
        }
        panel.caption(&equation("$n · h$", halfway.y));
        figure.panel(panel);
    }
    Ok(figure)
}

fn stretched_normal() -> Drawn {
    let mut figure = Figure::new("A circle's normals, after a stretch.");
    let ways = [
        ("Before", 1.0, 1.0, SECOND),
        ("Normals: $x$ doubled", 2.0, 2.0, BAD),
        ("Normals: $x$ halved", 2.0, 0.5, GOOD),
    ];
    for (title, stretch, for_normals, style) in ways {
        let mut panel = Panel::sized(220.0, [-0.3, 2.9, -0.3, 2.1]);
        panel.title(title);
        let place = |p: Point| vec2(p.x * stretch, p.y);
        let rim = (0..=32).map(|n| place(polar(1.0, TAU * f64::from(n) / 128.0)));
        panel.polygon(rim.chain([ORIGIN]), MUTED);
        for step in 0..=4 {
            let before = polar(1.0, TAU * f64::from(step) / 16.0);
            let (at, along) =
                (place(before), place(vec2(-before.y, before.x)).normalize());
            let normal = vec2(before.x * for_normals, before.y).normalize();
            if step != 2 {
                panel.arrow(at, at + normal * 0.75, style.thin().faint());
                continue;
            }
            panel.line(at - along * 0.8, at + along * 0.8, INK.thin());
            panel.arrow(at, at + normal * 0.95, style.thick());
            if normal.dot(along).abs() < 1e-9 {
                panel.right_angle(at, at + normal, at + along, INK);
            }
            panel.caption(&tuple(&[for_normals, 1.0]));
        }
        figure.panel(panel);
    }
    Ok(figure)
}
