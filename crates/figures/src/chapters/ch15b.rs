//! Chapter 15b: the faces of a solid, and the light on them.

use std::f64::consts::FRAC_PI_2;

use common::solids::{cube, normal, shade};
use pipeline::Color;

use crate::prelude::*;
use crate::shared::solid::{ground, triple};

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("cube-faces", cube_faces),
    live!("signed-area", signed_area),
    live!("cross-product", cross_product),
    live!("sunbeam", sunbeam),
];

const ORIGIN: Point = vec2(0.0, 0.0);

state! { struct CubeFacesArgs { face: usize = 0, view: View = View { yaw: 0.55, pitch: 0.25 } } }

fn cube_faces(args: &CubeFacesArgs) -> Drawn {
    let mut figure =
        Figure::new("A cube's numbered corners, and one face's triangles.");
    let names = ["front", "right", "back", "left", "top", "bottom"];
    let options: Vec<_> = names.into_iter().enumerate().collect();
    let face = figure.choice(&args.face, "", &options)?;
    let (view, triangles) = (*args.view, cube());
    let quad = |face: usize| {
        let ([a, b, c], [.., d]) = (triangles[2 * face], triangles[2 * face + 1]);
        [a, b, c, d]
    };
    let front = quad(0).map(At3::at3);
    let back = front.map(|corner| vec3(corner.x, corner.y, -corner.z));
    let corners = [front, back].concat();

    let mut panel = Panel::sized(320.0, [-2.1, 2.1, -2.0, 2.0]);
    panel.orbit(&args.view);
    view.cage(&mut panel, [front, back], MUTED.thin());
    let is_outside = normal(triangles[2 * face]).dot(view.towards_reader()) > 0.0;
    let style = if is_outside { GOOD } else { BAD };
    for triangle in &triangles[2 * face..][..2] {
        let seen = triangle.map(|corner| view.at(corner));
        let middle = (seen[0] + seen[1] + seen[2]) / 3.0;
        panel.polygon(seen, style.thin());
        let [a, b, c] = seen.map(|corner| middle + (corner - middle) * 0.55);
        panel.arrow_along([a, b, c, c + (a - c) * 0.7], style);
    }
    for (n, &corner) in corners.iter().enumerate() {
        let at = view.at(corner);
        panel.point(at, LabelSide::towards(at), &n.to_string(), INK);
    }
    figure.panel(panel);
    let numbers = quad(face).map(|corner| {
        let number = corners.iter().position(|&it| it == corner.at3());
        number.unwrap_or_default().to_string()
    });
    let seen = if is_outside {
        "its outside, and they run counter-clockwise"
    } else {
        "its inside, and they run clockwise"
    };
    figure.note(&format!("Corners {}. You see {seen}.", numbers.join(", ")));
    Ok(figure)
}

state! { struct SignedAreaArgs { p: Point = vec2(4.0, 1.0), q: Point = vec2(1.0, 3.0) } }

fn signed_area(args: &SignedAreaArgs) -> Drawn {
    let mut figure =
        Figure::new("The parallelogram of two vectors, and its signed area.");
    let (p, q) = (*args.p, *args.q);
    let (turned, area) = (vec2(-p.y, p.x), p.perp_dot(q));
    let mut panel = Panel::sized(360.0, [-3.6, 6.6, -2.6, 5.0]);
    panel.paper(1.0);
    panel.polygon([ORIGIN, p, p + q, q], if area < 0.0 { BAD } else { GOOD }.thin());
    if p != ORIGIN {
        let height = turned * (area / p.magnitude2());
        panel.arrow(ORIGIN, turned, SECOND.dashed());
        panel.line(ORIGIN, height, INK.thick());
        panel.line(height, q, MUTED.dotted());
        panel.label_near(turned, LabelSide::Left, "$p$, turned", SECOND);
        panel.label_near(height / 2.0, LabelSide::Left, "height", INK);
    }
    for (arg, name, style) in [(&args.p, "p", SECOND), (&args.q, "q", ACCENT)] {
        panel.arrow(ORIGIN, **arg, style.thick());
        panel.handle(arg, &format!("the tip of {name}"), **arg, 0.5, style);
        panel.label_near(**arg, LabelSide::BelowRight, &format!("${name}$"), style);
    }
    figure.panel(panel);
    let [px, py, qx, qy] = [p.x, p.y, q.x, q.y].map(|it| term(it, 2));
    figure.note(&equation(&format!("area = {px} × {qy} − {py} × {qx}"), area));
    Ok(figure)
}

state! {
    struct CrossProductArgs {
        angle: f64 = 90.0,
        lean: f64 = 0.0,
        view: View = View { yaw: 0.6, pitch: 0.4 },
    }
}

fn cross_product(args: &CrossProductArgs) -> Drawn {
    let mut figure = Figure::new("Two vectors, and their cross product.");
    let angle = figure.slider(&args.angle, "swing $q$", -180.0..=180.0, 5.0)?;
    let lean = figure.slider(&args.lean, "lift $q$", -1.0..=1.0, 0.1)?;
    let (view, (sin, cos)) = (*args.view, angle.to_radians().sin_cos());
    let p = vec3(0.0, 0.0, 2.0);
    let q = vec3(sin, lean, cos).map(|it| as_printed(it, 2));
    let crossed = p.cross(q);

    let mut panel = Panel::sized(360.0, [-2.7, 2.7, -2.1, 2.4]);
    panel.frame();
    panel.orbit(&args.view);
    ground(&mut panel, view, 2, 1.0);
    let sheet = [p * 0.0, p, p + q, q].map(|corner| view.at(corner));
    panel.polygon(sheet, MUTED.thin());
    if crossed.magnitude() > 0.3 {
        for side in [p, q] {
            let [a, b] = [side, crossed].map(|it| it.normalize() * 0.25);
            panel.polyline([a, a + b, b].map(|it| view.at(it)), INK.thin());
        }
    }
    for (tip, name, style) in
        [(p, "p", SECOND), (q, "q", ACCENT), (crossed, "p × q", Y)]
    {
        let at = view.at(tip);
        panel.arrow(ORIGIN, at, style.thick());
        let label = format!("${name}$ {}", triple(tip));
        panel.label_near(at, LabelSide::towards(at), &label, style);
    }
    figure.panel(panel);
    let area = equation("area", crossed.magnitude());
    figure.note(&format!(
        "The parallelogram has {area}. That's the green arrow's length."
    ));
    Ok(figure)
}

state! { struct SunbeamArgs { angle: f64 = 60.0 } }

fn sunbeam(args: &SunbeamArgs) -> Drawn {
    const RAYS: i32 = 20;
    let mut figure =
        Figure::new("A board catches fewer rays as it turns from the sun.");
    let angle = figure
        .slider(&args.angle, "$θ$", 0.0..=120.0, 1.0)?
        .to_radians();
    let (facing, end) = (polar(1.0, FRAC_PI_2 - angle), polar(1.0, -angle));
    let mut panel = Panel::sized(340.0, [-1.7, 1.9, -1.25, 1.75]);
    let (mut caught, mut missed) = (Vec::new(), Vec::new());
    for n in 0..RAYS {
        let x = (f64::from(2 * n + 1) - f64::from(RAYS)) / f64::from(RAYS);
        if x.abs() < end.x.abs() {
            caught.push([vec2(x, 1.45), end * (x / end.x)]);
        } else {
            missed.push([vec2(x, 1.45), vec2(x, -1.2)]);
        }
    }
    let count = if facing.y > 0.0 { caught.len() } else { 0 };
    panel.rules(missed, MUTED.faint());
    panel.rules(caught, PADDLE2.thin());
    let color =
        shade(Color::rgb(0.95, 0.35, 0.25), facing.extend(0.0), vec3(0.0, 1.0, 0.0));
    let back = -facing * 0.16;
    panel.polygon([end, -end, back - end, back + end], Style::of(color).solid());
    panel.angle(ORIGIN, FRAC_PI_2 - angle, FRAC_PI_2, "$θ$", INK);
    panel.arrow(ORIGIN, (0.0, 1.0), INK.thick());
    panel.arrow(ORIGIN, facing, SECOND.thick());
    panel.label((0.0, 1.0), LabelSide::AboveLeft, "$s$", INK);
    panel.label_near(facing, LabelSide::Right, "$n$", SECOND);
    panel.label((0.0, 1.45), LabelSide::Above, "sunlight", MUTED);
    figure.panel(panel);
    let cosine = equation("$n · s$", facing.y);
    figure.note(&format!("Its face catches {count} of the {RAYS} rays, and {cosine}"));
    Ok(figure)
}
