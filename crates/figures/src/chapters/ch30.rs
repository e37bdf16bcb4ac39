//! Chapter 30: a model viewer.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("vertex-normals", vertex_normals),
    still!("fit-ball", fit_ball),
    live!("framing-distance", framing_distance),
    live!("orbit-camera", orbit_camera),
];

/// A house from the side, in a box 4 wide and 3 high that is centred on the origin.
const HOUSE: [Point; 5] = [
    vec2(-2.0, -1.5),
    vec2(2.0, -1.5),
    vec2(2.0, 0.3),
    vec2(0.0, 1.5),
    vec2(-2.0, 0.3),
];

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

state! { struct FramingDistanceArgs { field: f64 = 60.0 } }

fn framing_distance(args: &FramingDistanceArgs) -> Drawn {
    let mut figure = Figure::new("A ball that just fits in a camera's view.");
    let field = figure.slider(&args.field, "Field of view", 36.0..=90.0, 1.0)?;
    let half = field.to_radians() / 2.0;
    let (eye, center) = (vec2(0.0, 0.0), vec2(1.0 / half.sin(), 0.0));
    let touch = polar(1.0 / half.tan(), half);
    let mut panel = Panel::sized(360.0, [center.x - 4.1, center.x + 1.2, -1.5, 1.5]);
    panel.circle(center, 1.0, SECOND);
    panel.polyline([polar(5.0, half), eye, polar(5.0, -half)], INK);
    panel.polygon([eye, center, touch], ACCENT);
    panel.right_angle(touch, eye, center, ACCENT);
    panel.angle(eye, 0.0, half, "$α$", ACCENT);
    panel.label(center * 0.35, LabelSide::Below, "$d$", ACCENT);
    panel.label((center + touch) / 2.0, LabelSide::Right, "1", ACCENT);
    panel.point(eye, LabelSide::Left, "camera", INK);
    panel.dot(center, INK);
    figure.panel(panel);
    let sine = as_printed(half.sin(), 3);
    let sum = equation(&format!("$d$ = 1 / {}", rounded(sine, 3)), 1.0 / sine);
    figure.note(&format!(
        "The sine of {}° is {}, so {sum}.",
        num(field / 2.0),
        rounded(sine, 3)
    ));
    Ok(figure)
}

state! { struct OrbitCameraArgs { yaw: f64 = 1.0, distance: f64 = 2.0 } }

fn orbit_camera(args: &OrbitCameraArgs) -> Drawn {
    let mut figure =
        Figure::new("A camera steps back from its target, and swings round.");
    let yaw = figure.slider(&args.yaw, "Yaw", -3.1..=3.1, 0.1)?;
    let distance = figure.slider(&args.distance, "$d$", 1.5..=2.4, 0.1)?;
    let mut panel = Panel::sized(320.0, [-3.2, 3.2, -3.2, 3.0]);
    let target = vec2(0.0, 0.0);
    panel.circle(target, distance, MUTED.hollow().dashed().thin());
    panel.circle(target, 0.5, SECOND);
    for (yaw, style) in [(0.0, MUTED), (yaw, ACCENT)] {
        let heading = yaw - FRAC_PI_2;
        let at = polar(distance, heading);
        let edge = |turn: f64| at - polar(0.8, heading + turn);
        panel.polygon([at, edge(0.39), edge(-0.39)], style);
        panel.line(at, target, style.dotted());
        panel.dot(at, style);
    }
    panel.arrow(target, (0.0, -distance), INK);
    panel.arc_arrow(target, distance, -FRAC_PI_2, yaw - FRAC_PI_2, ACCENT.thick());
    panel.label((0.0, -distance), LabelSide::Below, "first $T$(0, 0, $d$)", INK);
    let end = polar(distance, yaw - FRAC_PI_2);
    panel.label_near(end, LabelSide::towards(end), "then $R_y$", ACCENT);
    panel.dot(target, INK);
    panel.label((0.0, 0.5), LabelSide::Above, "target", SECOND);
    figure.panel(panel);
    Ok(figure)
}
