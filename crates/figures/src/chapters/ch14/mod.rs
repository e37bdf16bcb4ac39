//! Chapter 14: the third axis, and rotation about each.

mod hands;
mod turns;

use crate::prelude::*;
use crate::shared::solid::{ground, triple};
use crate::trace::{IDENTITY, SceneGraph};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("three-axes", three_axes),
    still!("handedness", hands::handedness),
    still!("three-planes", turns::three_planes),
    live!("about-an-axis", turns::about_an_axis),
    still!("two-quarter-turns", turns::two_quarter_turns),
    still!("z-turns-round", z_turns_round),
];

state! {
    struct ThreeAxesArgs { z: f64 = -3.0, view: View = View { yaw: 0.4, pitch: 0.35 } }
}

fn three_axes(args: &ThreeAxesArgs) -> Drawn {
    let mut figure = Figure::new("Three axes, and the way to a point along each.");
    let view = *args.view;
    let z = figure.slider(&args.z, "$z$", -4.0..=4.0, 0.5)?;
    let mut panel = Panel::new([-5.6, 5.6, -2.6, 4.6]);
    ground(&mut panel, view, 4, 1.0);
    let wall = [(0.0, 0.0, 0.0), (4.0, 0.0, 0.0), (4.0, 3.0, 0.0), (0.0, 3.0, 0.0)];
    panel.polygon(wall.map(|corner| view.at(corner)), MUTED.borderless());
    view.axes(&mut panel, 4.4);

    let point = (3.0, 2.0, z);
    let way = [(0.0, 0.0, 0.0), (3.0, 0.0, 0.0), (3.0, 2.0, 0.0), point]
        .map(|at| view.at(at));
    panel.polyline([way[1], view.at((3.0, 0.0, z)), way[3]], MUTED.dashed().thin());
    for (ends, style) in way.windows(2).zip([X, Y, Z]) {
        panel.arrow(ends[0], ends[1], style.thick());
    }
    panel.point(way[3], LabelSide::Auto, &triple(point), ACCENT);
    panel.orbit(&args.view);
    figure.panel(panel);
    figure.hint("Drag the picture to look from another side.");
    Ok(figure)
}

fn z_turns_round(playback: &Playback) -> Drawn {
    let mut figure =
        Figure::new("Camera z and NDC z, on lines that point opposite ways.");
    let mut panel = Panel::stretched(350.0, 150.0, [-1.75, 1.3, -0.8, 0.8]);
    let (high, low) = (0.45, -0.45);
    panel.arrow((1.15, high), (-1.2, high), Z);
    panel.arrow((-1.15, low), (1.2, low), Z);
    panel.label((-1.17, high), LabelSide::Left, "$z_{camera}$", Z);
    panel.label((-1.17, low), LabelSide::Left, "$z_{NDC}$", Z);
    let graph = playback.scene()?;
    let camera = graph.camera().ok_or("this chapter has no camera")?;
    let to_camera = graph.matrix(SceneGraph::NDC, camera);
    for ndc in [-1.0, -0.5, 0.0, 0.5, 1.0] {
        let z = to_camera.z.z * ndc + to_camera.w.z;
        panel.point((ndc, high), LabelSide::Above, &num(z), INK);
        panel.point((ndc, low), LabelSide::Below, &num(ndc), INK);
    }
    for (name, label, half, side) in [
        ("paddle 1", "paddle", 0.25, LabelSide::Left),
        ("square", "square", 0.1, LabelSide::Right),
    ] {
        let object = graph.object(name)?;
        let z = graph.corners(object, SceneGraph::NDC, &IDENTITY)[0].z;
        panel.line((z, -half), (z, half), object.style.thick());
        panel.label((z, 0.0), side, label, object.style);
    }
    panel.text((-1.0, 0.0), "near", INK);
    panel.text((1.0, 0.0), "far", INK);
    figure.panel(panel);
    Ok(figure)
}
