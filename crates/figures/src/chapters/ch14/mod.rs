//! Chapter 14: the third axis, and rotation about each.

mod hands;
mod turns;

use super::solid::{ground, triple};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::live("three-axes", three_axes),
    FigureSpec::still("handedness", hands::handedness),
    FigureSpec::still("three-planes", turns::three_planes),
    FigureSpec::live("about-an-axis", turns::about_an_axis),
    FigureSpec::still("two-quarter-turns", turns::two_quarter_turns),
    FigureSpec::still("z-turns-round", z_turns_round),
];

fn three_axes<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "Three axes, and the way to a point along each.");
    let view = View { yaw: 0.4, pitch: 0.35 }.or_given(request)?;
    let z = figure.slider("z", "$z$", -4.0..=4.0, 0.5, -3.0)?;
    let mut panel = Panel::new([-5.6, 5.6, -2.6, 4.6]);
    ground(&mut panel, view, 4, 1.0);
    let wall = [(0.0, 0.0, 0.0), (4.0, 0.0, 0.0), (4.0, 3.0, 0.0), (0.0, 3.0, 0.0)];
    panel.polygon(wall.map(|corner| view.at(corner)), MUTED.borderless());
    view.axes(&mut panel, 4.4);

    let point = (3.0, 2.0, z);
    let way = [(0.0, 0.0, 0.0), (3.0, 0.0, 0.0), (3.0, 2.0, 0.0), point]
        .map(|at| view.at(at));
    panel.polyline([way[1], view.at((3.0, 0.0, z)), way[3]], MUTED.dashed().thin());
    for (leg, style) in way.windows(2).zip([X, Y, Z]) {
        panel.arrow(leg[0], leg[1], style.thick());
    }
    panel.point(way[3], Side::Auto, &triple(point), ACCENT);
    view.orbit(&mut panel);
    figure.panel(panel);
    figure.hint("Drag the picture to look from another side.");
    Ok(figure)
}

fn z_turns_round<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "Camera z and NDC z, on lines that point opposite ways.");
    let mut panel = Panel::stretched(350.0, 150.0, [-1.75, 1.3, -0.8, 0.8]);
    let (high, low) = (0.45, -0.45);
    panel.arrow((1.15, high), (-1.2, high), Z);
    panel.arrow((-1.15, low), (1.2, low), Z);
    panel.label((-1.17, high), Side::Left, "$z_{camera}$", Z);
    panel.label((-1.17, low), Side::Left, "$z_{NDC}$", Z);
    for camera in [100.0, 50.0, 0.0, -50.0, -100.0] {
        let ndc = camera * -0.01;

        panel.point((ndc, high), Side::Above, &num(camera), INK);
        panel.point((ndc, low), Side::Below, &num(ndc), INK);
    }
    panel.line((0.0, -0.25), (0.0, 0.25), PADDLE1.thick());
    panel.line((0.1, -0.1), (0.1, 0.1), SQUARE.thick());
    panel.label((0.0, 0.0), Side::Left, "paddle", PADDLE1);
    panel.label((0.1, 0.0), Side::Right, "square", SQUARE);
    panel.text((-1.0, 0.0), "near", INK);
    panel.text((1.0, 0.0), "far", INK);
    figure.panel(panel);
    Ok(figure)
}
