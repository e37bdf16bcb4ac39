//! Lines of sight through a pane, and the frustum that they fill.

use spaces::Volume;

use super::{FRUSTUM, corners, side_view};
use crate::prelude::*;

state! {
    pub(super) struct SimilarTrianglesArgs {
        near: f64 = FRUSTUM.near,
        top: Point = vec2(6.0, 3.0),
    }
}

pub(super) fn similar_triangles(args: &SimilarTrianglesArgs) -> Drawn {
    let mut figure = Figure::new("A post, and its image on a pane nearer the eye.");
    let near = figure.slider(&args.near, "$n$", 1.0..=4.0, 0.5)?;
    let mut top = *args.top;
    top.x = top.x.max(0.5);
    let (eye, image) = (vec2(0.0, 0.0), vec2(near, near * top.y / top.x));

    let mut panel = side_view(340.0, [-1.0, 8.6, -1.9, 4.4]);
    panel.polygon([eye, vec2(top.x, 0.0), top], SECOND.thin());
    panel.polygon([eye, vec2(near, 0.0), image], ACCENT.thin());
    panel.line((near, -0.4), (near, 3.7), MUTED);
    panel.label((near, 3.7), LabelSide::Above, "pane", MUTED);
    for (tip, name, style) in [(top, "$y$", SECOND), (image, "$y'$", ACCENT)] {
        panel.line((tip.x, 0.0), tip, style.thick());
        panel.label(
            (tip.x, tip.y / 2.0),
            LabelSide::Right,
            &equation(name, tip.y),
            style,
        );
    }
    for (length, low, name, style) in
        [(near, -0.85, "$n$", ACCENT), (top.x, -1.45, "$d$", SECOND)]
    {
        panel.arrow((0.0, low), (length, low), style);
        panel.label((length, low), LabelSide::Right, &equation(name, length), style);
    }
    panel.dot(image, ACCENT);
    panel.point(eye, LabelSide::AboveLeft, "eye", INK);
    panel.handle(&args.top, "the top of the post", top, 0.5, SECOND);
    figure.panel(panel);
    let [n, y, d] = [near, top.y, top.x].map(|it| term(it, 4));
    figure.note(&equation(&format!("$y'$ = {n} × {y} / {d}"), image.y));
    Ok(figure)
}

pub(super) fn frustum_parts() -> Drawn {
    let mut figure = Figure::new(
        "A pyramid with its tip at the eye, cut off at the near and far planes.",
    );
    let view = View { yaw: 1.15, pitch: 0.25 };
    let Volume { left, right, bottom, top, near, far } = FRUSTUM;
    let faces = [near, far].map(|d| {
        [(left, bottom), (right, bottom), (right, top), (left, top)]
            .map(|(x, y)| vec3(x, y, -near) * d / near)
    });
    let mut panel = Panel::sized(300.0, [-1.6, 7.4, -3.4, 4.9]);
    panel.rules(
        faces[0].map(|corner| [vec2(0.0, 0.0), view.at(corner)]),
        MUTED.dashed(),
    );
    view.cage(&mut panel, faces, MUTED);
    for (face, style) in faces.into_iter().zip([ACCENT, SECOND]) {
        panel.polygon(face.map(|corner| view.at(corner)), style);
    }
    view.axes(&mut panel, 1.1);
    panel.point((0.0, 0.0), LabelSide::BelowLeft, "eye", INK);
    panel.point(view.at(faces[0][0]), LabelSide::BelowLeft, "$(l, b, -n)$", INK);
    panel.point(view.at(faces[0][2]), LabelSide::BelowRight, "$(r, t, -n)$", INK);
    panel.label(
        view.at(faces[0][3]),
        LabelSide::AboveLeft,
        "near face:\nthe pane",
        ACCENT,
    );
    panel.label(view.at(faces[1][3]), LabelSide::Above, "far face, $z = -f$", SECOND);
    figure.panel(panel);
    Ok(figure)
}

pub(super) fn field_of_view() -> Drawn {
    let mut figure =
        Figure::new("Half of the field of view, in a right-angled triangle.");
    let [low, high, ..] = corners();
    let (eye, middle) = (vec2(0.0, 0.0), (low + high) / 2.0);
    let mut panel = Panel::sized(230.0, [-0.5, 2.9, -1.3, 1.3]);
    panel.polygon([eye, middle, high], ACCENT.borderless());
    panel.polyline([low * 1.25, eye, high * 1.25], MUTED);
    panel.line(eye, middle, INK.dashed().thin());
    panel.line(low, high, ACCENT.thick());
    panel.right_angle(middle, eye, high, INK);
    panel.angle(eye, 0.0, high.y.atan2(high.x), "", INK);
    panel.text((0.78, 0.15), "$θ/2$", INK.borderless());
    panel.label(middle * 0.65, LabelSide::Below, "$n$", INK);
    panel.brace(high, middle, "$t$", INK);
    panel.point(eye, LabelSide::Left, "eye", INK);
    figure.panel(panel);
    Ok(figure)
}
