//! Chapter 30: a model viewer.

use std::f64::consts::{FRAC_PI_6, PI, TAU};

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("triangle-shadow", triangle_shadow),
    still!("vertex-normals", vertex_normals),
    still!("fit-ball", fit_ball),
    still!("framing-distance", framing_distance),
    still!("orbit-camera", orbit_camera),
];

/// A house from the side, in a box 4 wide and 3 high that is centred on the origin.
const HOUSE: [Point; 5] = [
    vec2(-2.0, -1.5),
    vec2(2.0, -1.5),
    vec2(2.0, 0.3),
    vec2(0.0, 1.5),
    vec2(-2.0, 0.3),
];

fn triangle_shadow() -> Drawn {
    let mut figure = Figure::new("A tilted triangle and its shadow, edge on.");
    let (tilt, middle) = (0.6, vec2(0.0, 1.5));
    let (left, right) = (middle - polar(1.3, tilt), middle + polar(1.3, tilt));
    let feet = [vec2(right.x, 0.0), vec2(left.x, 0.0)];
    let mut panel = Panel::sized(300.0, [-2.0, 2.6, -0.75, 3.1]);
    panel.polygon([left, right, feet[0], feet[1]], MUTED.borderless());
    panel.line((-1.8, 0.0), (2.4, 0.0), INK.thin());
    panel.label((1.8, 0.0), LabelSide::Above, "$xy$ plane", MUTED);
    panel.line(feet[0], feet[1], INK.thick());
    panel.brace((right.x, -0.06), (left.x, -0.06), "$A cos θ$", INK);
    panel.line(left, right, SECOND.thick());
    panel.label((middle + right) / 2.0, LabelSide::BelowRight, "$A$", SECOND);
    for (angle, name, style) in [(PI / 2.0, "$z$", Z), (PI / 2.0 + tilt, "$n$", ACCENT)]
    {
        let tip = middle + polar(1.2, angle);
        panel.arrow(middle, tip, style);
        panel.label(tip, LabelSide::Above, name, style);
    }
    panel.angle(middle, PI / 2.0, PI / 2.0 + tilt, "$θ$", INK);
    figure.panel(panel);
    Ok(figure)
}

fn vertex_normals() -> Drawn {
    let mut figure = Figure::new("Normals at a gentle bend and a sharp one.");
    for (title, slope) in
        [("A gentle bend: share", 0.35), ("A sharp edge: split", PI / 4.0)]
    {
        let mut panel = Panel::sized(280.0, [-1.9, 1.9, -1.4, 1.2]);
        panel.title(title);
        let (ridge, sharp) = (vec2(0.0, 0.0), slope > 0.5);
        let ends = [polar(1.7, PI + slope), polar(1.7, -slope)];
        let feet = [vec2(ends[1].x, -1.35), vec2(ends[0].x, -1.35)];
        panel.polygon([ends[0], ridge, ends[1], feet[0], feet[1]], MUTED.borderless());
        panel.polyline([ends[0], ridge, ends[1]], INK);
        for (end, turn) in ends.into_iter().zip([slope, -slope]) {
            let normal = polar(1.0, PI / 2.0 + turn);
            panel.arrow(end * 0.6, end * 0.6 + normal * 0.8, SECOND);
            if sharp {
                panel.arrow(ridge, normal, ACCENT.thick());
            }
        }
        if !sharp {
            panel.arrow(ridge, (0.0, 1.0), ACCENT.thick());
        }
        panel.dot(ridge, ACCENT);
        figure.panel(panel);
    }
    Ok(figure)
}

fn fit_ball() -> Drawn {
    let mut figure = Figure::new("A model, its box and its ball.");
    let center = vec2(12.0, 3.5);
    let mut file = Panel::sized(280.0, [8.2, 15.8, 0.5, 6.5]);
    file.title("In the file");
    file.polygon(HOUSE.map(|corner| center + corner), ACCENT);
    file.rect([10.0, 14.0, 2.0, 5.0], INK.hollow().dashed().thin());
    file.circle(center, 2.5, SECOND.hollow());
    file.line(center, (14.0, 5.0), SECOND);
    file.label((13.0, 4.25), LabelSide::BelowRight, "2.5", SECOND);
    file.point(center, LabelSide::Below, &pair(center), INK);
    file.point((10.0, 2.0), LabelSide::BelowLeft, "(10, 2)", INK);
    file.point((14.0, 5.0), LabelSide::AboveRight, "(14, 5)", INK);
    let mut fitted = Panel::sized(280.0, [-1.9, 1.9, -1.5, 1.5]);
    fitted.title("Fitted");
    fitted.paper(1.0);
    fitted.polygon(HOUSE.map(|corner| corner / 2.5), ACCENT);
    fitted.circle((0.0, 0.0), 1.0, SECOND.hollow());
    fitted.point((0.8, 0.6), LabelSide::AboveRight, "(0.8, 0.6)", INK);
    figure.panel(file);
    figure.panel(fitted);
    Ok(figure)
}

fn framing_distance() -> Drawn {
    let mut figure = Figure::new("A ball that just fits in a camera's view.");
    let half = FRAC_PI_6;
    let (eye, center) = (vec2(0.0, 0.0), vec2(1.0 / half.sin(), 0.0));
    let touch = polar(1.0 / half.tan(), half);
    let mut panel = Panel::new([-0.8, 3.3, -1.6, 1.6]);
    panel.circle(center, 1.0, SECOND);
    panel.polyline([polar(3.1, half), eye, polar(3.1, -half)], INK);
    panel.polygon([eye, center, touch], ACCENT);
    panel.right_angle(touch, eye, center, ACCENT);
    panel.angle(eye, 0.0, half, "$α$", ACCENT);
    panel.label(center * 0.4, LabelSide::Below, "$d$", ACCENT);
    panel.label((center + touch) / 2.0, LabelSide::Right, "1", ACCENT);
    panel.point(eye, LabelSide::Left, "camera", INK);
    panel.dot(center, INK);
    figure.panel(panel);
    Ok(figure)
}

fn orbit_camera() -> Drawn {
    let mut figure = Figure::new("A camera at three places in its orbit.");
    let mut panel = Panel::sized(320.0, [-3.0, 3.0, -2.9, 2.4]);
    let target = vec2(0.0, 0.0);
    panel.circle(target, 2.0, MUTED.hollow().dashed().thin());
    panel.circle(target, 0.5, SECOND);
    for (yaw, style) in [(0.0, MUTED), (1.0, ACCENT), (2.6, MUTED)] {
        let heading = yaw - TAU / 4.0;
        let at = polar(2.0, heading);
        let edge = |turn: f64| at - polar(0.7, heading + turn);
        panel.polygon([at, edge(0.39), edge(-0.39)], style);
        panel.line(at, target, style.dotted());
        panel.dot(at, style);
    }
    panel.arc_arrow(target, 1.0, -TAU / 4.0, 1.0 - TAU / 4.0, ACCENT);
    panel.text(polar(1.35, 0.5 - TAU / 4.0), "yaw", ACCENT);
    panel.label((0.0, -2.0), LabelSide::Below, "first $T$(0, 0, $d$)", INK);
    panel.label(
        polar(2.0, 1.0 - TAU / 4.0),
        LabelSide::BelowRight,
        "then $R_y$",
        ACCENT,
    );
    panel.dot(target, INK);
    panel.label((-0.5, 0.0), LabelSide::Left, "target", SECOND);
    figure.panel(panel);
    Ok(figure)
}
