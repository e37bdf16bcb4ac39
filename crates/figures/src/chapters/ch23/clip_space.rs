//! Why clipping comes before the divide.

use pipeline::clip::{self, Plane};
use spaces::{Step, Vertex4};

use super::{divided, project};
use crate::prelude::*;

state! { pub(super) struct BehindTheCameraArgs { z: f64 = 2.0 } }

pub(super) fn behind_the_camera(args: &BehindTheCameraArgs) -> Drawn {
    let mut figure = Figure::new("A triangle reaches behind the camera.");
    let z = figure.slider(&args.z, "$z$ of $C$", -1.9..=3.0, 0.1)?;
    let projection = Step::Perspective([-1.0, 1.0, -1.0, 1.0, 1.0, 10.0].into());
    let corners = [(-1.0, -1.0, -2.0), (1.0, -1.0, -2.0), (0.0, -1.0, z)];
    let corners = corners.map(|corner| project(projection, corner));

    let mut side = Panel::sized(220.0, [3.4, -3.0, -3.2, 3.2]);
    side.title("From the side");
    side.frame();
    side.polygon([(-1.0, 1.0), (-4.0, 4.0), (-4.0, -4.0), (-1.0, -1.0)], SECOND);
    side.arrow((-3.0, 0.0), (3.4, 0.0), Z.thin());
    side.label((3.4, 0.0), LabelSide::AboveRight, "$z$", Z);
    side.line((-2.0, -1.0), (z, -1.0), ACCENT.thick());
    side.point((-2.0, -1.0), LabelSide::Below, "$A$, $B$", ACCENT);
    side.point((z, -1.0), LabelSide::Below, "$C$", ACCENT);
    side.point((0.0, 0.0), LabelSide::AboveLeft, "camera", INK);

    let ndc = |title: &str| {
        let mut panel = Panel::sized(220.0, [-1.5, 1.5, -1.5, 1.5]);
        panel.title(title);
        panel.frame();
        panel.rect([-1.0, 1.0, -1.0, 1.0], SECOND.hollow());
        panel.line((-1.0, 0.0), (1.0, 0.0), MUTED.thin().dashed());
        panel.label((-1.0, 0.0), LabelSide::AboveRight, "horizon", MUTED);
        panel
    };
    let mut first = ndc("Divided first");
    if z == 0.0 {
        first.caption("$w$ = 0: there is no answer");
    } else {
        let points @ [_, _, c] = corners.map(divided);
        let style = if z > 0.0 { BAD } else { GOOD };
        first.polygon(points, style);
        for (point, name) in points.into_iter().zip(["$A$", "$B$", "$C$"]) {
            if point.y.abs() < 1.5 {
                first.point(point, LabelSide::Auto, name, style);
            }
        }
        first.caption(&format!("$w$ = {}, so $C$ goes to {}", num(-z), pair(c)));
        let rearmost = if z > 0.0 { (z, -1.0) } else { (0.0, 0.0) };
        let foremost = if z < -1.0 { (z, -1.0) } else { (-1.0, c.y) };
        side.line(rearmost, foremost, style.dashed().thin());
        side.dot((-1.0, c.y), style);
    }

    let (mut second, mut kept) = (ndc("Clipped first"), Vec::new());
    clip::polygon(&corners, |corner| kept.push(divided(corner)));
    second.caption(&format!("{} corners are left", kept.len()));
    second.polygon(kept.clone(), GOOD);
    kept.into_iter().for_each(|corner| second.dot(corner, GOOD));
    for panel in [side, first, second] {
        figure.panel(panel);
    }
    Ok(figure)
}

state! { pub(super) struct WedgeArgs { p: Point = vec2(1.5, 3.0) } }

pub(super) fn wedge(args: &WedgeArgs) -> Drawn {
    let mut figure = Figure::new("The visible part of clip space is a wedge.");
    let p = *args.p;
    let mut panel = Panel::new([-4.5, 4.5, -3.5, 4.0]);
    panel.grid(1.0);
    panel.polygon([(0.0, 0.0), (5.0, 5.0), (-5.0, 5.0)], GOOD);
    panel
        .polygon([(0.0, 0.0), (5.0, -5.0), (-5.0, -5.0)], BAD.dashed().hollow().thin());
    panel.axes("$x$", "$w$");
    panel.numbers(2.0, 2.0);
    panel.label((-2.6, 2.6), LabelSide::BelowLeft, "$x = -w$", GOOD);
    panel.label((2.6, 2.6), LabelSide::BelowRight, "$x = w$", GOOD);
    panel.text((0.0, -3.0), "behind the camera", BAD);
    panel.line((-4.5, 1.0), (4.5, 1.0), SECOND.thin().dashed());
    panel.line((-1.0, 1.0), (1.0, 1.0), SECOND.thick());
    panel.label((-4.5, 1.0), LabelSide::BelowRight, "NDC: $w$ = 1", SECOND);

    let at = Vertex4 { x: p.x, y: 0.0, z: 0.0, w: p.y };
    let mut table = Table::new(&["Plane", "Inside by", ""]);
    let (x, w) = (term(at.x, 4), rounded(at.w, 4));
    for (plane, name, sign) in
        [(Plane::Left, "left", '+'), (Plane::Right, "right", '−')]
    {
        let margin = plane.margin(at);
        let (word, style) = if margin >= 0.0 {
            ("in", GOOD)
        } else {
            ("out", BAD)
        };
        let sum = equation(&format!("$w {sign} x$ = {w} {sign} {x}"), margin);
        table.styled_row(&[name, &sum, word], style);
    }
    let mut note = "$w$ = 0: it cannot be divided.".to_owned();
    if at.w != 0.0 {
        let image = p / at.w;
        panel.polyline([vec2(0.0, 0.0), p, image], ACCENT.thin());
        panel.dot(image, ACCENT.hollow());
        note = equation(&format!("$x / w$ = {x} / {}", term(at.w, 4)), image.x) + ".";
    }
    panel.handle(&args.p, "the point", p, 0.5, ACCENT);
    panel.label(p, LabelSide::Auto, &pair(p), ACCENT);
    figure.panel(panel);
    figure.table(table);
    let verdict = if clip::visible(at) { "kept" } else { "clipped" };
    figure.note(&format!("{note} The point is {verdict}."));
    figure.hint("Drag the point.");
    Ok(figure)
}
