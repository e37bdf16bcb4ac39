//! The sign of the edge function: sides of a line, and sides of a face.

use pipeline::raster::{Edge, faces_away};
use spaces::Vertex3;

use super::vertex;
use crate::prelude::*;

state! { pub(super) struct EdgeFunctionArgs { p: Point = vec2(2.0, 3.0) } }

pub(super) fn edge_function(args: &EdgeFunctionArgs) -> Drawn {
    let mut figure = Figure::new("An edge and a point, before and after a turn.");
    let (a, b) = (vec2(1.0, 1.0), vec2(5.0, 4.0));
    let p = *args.p;
    let value = Edge { from: vertex(a), to: vertex(b) }.function(vertex(p));
    let (length, angle) = ((b - a).magnitude(), (b - a).y.atan2((b - a).x));
    let style = if value > 0.0 {
        GOOD
    } else if value < 0.0 {
        BAD
    } else {
        INK
    };

    let draw = |title, bounds, [a, b, p]: [Point; 3]| {
        let mut panel = Panel::new(bounds);
        panel.title(title);
        panel.paper(1.0);
        let along = (b - a) / length;
        let left = vec2(-along.y, along.x);
        let (back, ahead) = (a - along * 20.0, b + along * 20.0);
        let half = [back, ahead, ahead + left * 20.0, back + left * 20.0];
        panel.polygon(half, GOOD.faint().borderless());
        panel.line(back, ahead, MUTED.dashed().thin());
        panel.polygon([a, b, p], style.thin());
        panel.line(p - left * (value / length), p, style.thick());
        panel.arrow(a, b, INK.thick());
        panel.label(a, LabelSide::Auto, "$a$", INK);
        panel.label(b, LabelSide::Auto, "$b$", INK);
        panel.label(p, LabelSide::Auto, &format!("$p$ = {}", pair(p)), style);
        panel
    };
    let mut window = draw("In the window", [-0.8, 7.2, -0.8, 5.6], [a, b, p]);
    window.handle(&args.p, "the point", p, 0.5, style);
    let level = [a, b, p].map(|at| vertex(at).translate(-a).rotate(-angle).at());
    let mut turned = draw("In the edge's own space", [-1.5, 6.5, -3.0, 3.4], level);
    turned.dot(level[2], style);

    figure.panel(window);
    figure.panel(turned);
    let sum = format!("{} × {}", num(length), term(value / length, 4));
    figure.note(&equation(&format!("$E(p)$ = length × height = {sum}"), value));
    figure.hint("Drag the point across the edge");
    Ok(figure)
}

state! {
    pub(super) struct BackFacesArgs { view: View = View { yaw: 0.6, pitch: 0.45 } }
}

pub(super) fn back_faces(args: &BackFacesArgs) -> Drawn {
    use std::f64::consts::FRAC_PI_2;

    let mut figure = Figure::new("A cube's front faces, and its back faces.");
    let view = *args.view;
    let turns =
        [(0.0, 0.0), (1.0, 0.0), (2.0, 0.0), (3.0, 0.0), (0.0, 1.0), (0.0, 3.0)];
    let sides =
        [("Counter-clockwise: kept", false, GOOD), ("Clockwise: culled", true, BAD)];
    for (title, away, style) in sides {
        let mut panel = Panel::sized(240.0, [-1.9, 1.9, -1.9, 1.9]);
        panel.title(title);
        panel.orbit(&args.view);
        for (round, over) in turns {
            let on_face = |at: Point| {
                let at = Vertex3 { x: at.x, y: at.y, z: 1.0 };
                view.at(at.rotate_y(round * FRAC_PI_2).rotate_x(over * FRAC_PI_2))
            };
            let face = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            let face = face.map(|corner| on_face(corner.at()));
            if faces_away([face[0], face[1], face[2]].map(vertex)) == away {
                panel.polygon(face, style);
                let circle =
                    (0..=24).map(|n| on_face(polar(0.55, f64::from(n) * 0.21)));
                panel.arrow_along(circle, INK);
            }
        }
        figure.panel(panel);
    }
    figure.hint("Drag to turn the cube");
    Ok(figure)
}
