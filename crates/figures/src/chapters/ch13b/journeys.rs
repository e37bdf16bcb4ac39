//! How far it is from one place to another, and the places on the way.

use spaces::Vertex;

use super::ORIGIN;
use crate::prelude::*;

state! { pub(super) struct VectorLengthArgs { v: Point = vec2(4.0, 3.0) } }

pub(super) fn vector_length(args: &VectorLengthArgs) -> Drawn {
    let mut figure = Figure::new("A vector, its length, and its unit vector.");
    let (v, length) = (*args.v, args.v.magnitude());
    let mut panel = Panel::sized(360.0, [-3.6, 5.6, -2.6, 4.6]);
    panel.paper(1.0);
    panel.circle(ORIGIN, 1.0, MUTED.hollow().thin());
    panel.line(ORIGIN, (v.x, 0.0), X.thick());
    panel.line((v.x, 0.0), v, Y.thick());
    panel.arrow(ORIGIN, v, SECOND);
    panel.handle(&args.v, "the tip of the vector", v, 0.5, SECOND);
    panel.label_near(v, LabelSide::AboveLeft, &format!("$v$ = {}", pair(v)), SECOND);
    let division = if length > 0.0 {
        panel.arrow(ORIGIN, v / length, ACCENT.thick());
        panel.label_near(v / length, LabelSide::AboveLeft, "unit vector", ACCENT);
        let (shown, unit) = (rounded(length, 2), v / as_printed(length, 2));
        let sign = equals(&[unit.x, unit.y], 2);
        format!("{} / {shown} {sign} {}", pair(v), pair(unit))
    } else {
        "With no length, it has no direction.".into()
    };
    figure.panel(panel);
    let [x, y] = [v.x, v.y].map(|it| term(it, 2));
    let squares = equation(&format!("{x} × {x} + {y} × {y}"), v.magnitude2());
    figure.note(&format!("{squares}, so {}", equation("$|v|$", length)));
    figure.note(&division);
    Ok(figure)
}

state! {
    pub(super) struct LerpLineArgs {
        from: Point = vec2(1.0, 1.0),
        to: Point = vec2(9.0, 5.0),
        t: f64 = 0.25,
    }
}

pub(super) fn lerp_line(args: &LerpLineArgs) -> Drawn {
    let mut figure = Figure::new("A point part of the way from A to B.");
    let t = as_printed(figure.slider(&args.t, "$t$", -0.25..=1.25, 0.05)?, 2);
    let (from, to) = (*args.from, *args.to);
    let at = |t: f64| from + (to - from) * t;
    let mut panel = Panel::sized(360.0, [-1.6, 11.6, -0.9, 6.8]);
    panel.paper(1.0);
    panel.line(at(-0.25), at(1.25), MUTED.dotted());
    panel.arrow(from, to, SECOND);
    panel.arrow(from, at(t), ACCENT.thick());
    for quarter in [0.25, 0.5, 0.75] {
        panel.dot(at(quarter), MUTED.hollow());
    }
    panel.handle(&args.from, "the start", from, 1.0, INK);
    panel.handle(&args.to, "the end", to, 1.0, INK);
    panel.point(at(t), LabelSide::BelowRight, &pair(at(t)), ACCENT);
    panel.label_near(from, LabelSide::AboveLeft, "$A$", INK);
    panel.label_near(to, LabelSide::AboveLeft, "$B$", INK);
    figure.panel(panel);
    let sum = format!("{} + {} × {}", pair(from), term(t, 2), pair(to - from));
    figure.note(&format!("{sum} {} {}", equals(&[at(t).x, at(t).y], 2), pair(at(t))));
    Ok(figure)
}

state! {
    pub(super) struct TwoPosesArgs {
        t: Playhead = Playhead::at(0.5),
        eased: bool = false,
        short: bool = false,
    }
}

pub(super) fn two_poses(args: &TwoPosesArgs) -> Drawn {
    const BOAT: [(f64, f64); 5] =
        [(1.0, 0.0), (0.3, 0.4), (-0.8, 0.35), (-0.8, -0.35), (0.3, -0.4)];
    let mut figure = Figure::new("A boat on its way from one pose to another.");
    let t = figure.slider(&args.t, "$t$", 0.0..=1.0, 0.01)?;
    figure.play(&args.t, 0.0..=1.0, 2.5);
    let is_eased = figure.toggle(&args.eased, "Ease");
    let is_short = figure.toggle(&args.short, "Short way round");

    let (from, to) = (vec2(1.4, 1.3), vec2(10.6, 2.7));
    let (start, end) = (330.0, if is_short { 390.0 } else { 30.0 });
    let pose = |t: f64| {
        let t = if is_eased { t * t * (3.0 - 2.0 * t) } else { t };
        (from + (to - from) * t, start + (end - start) * t)
    };
    let boat = |t: f64| {
        let (position, degrees): (Point, f64) = pose(t);
        BOAT.map(|(x, y)| {
            Vertex { x, y }
                .rotate(degrees.to_radians())
                .translate(position)
        })
    };
    let mut panel = Panel::sized(360.0, [0.0, 12.0, -0.4, 4.2]);
    panel.frame();
    for n in 0..=10 {
        panel.polygon(boat(f64::from(n) / 10.0), MUTED.hollow().thin());
    }
    panel.polygon(boat(t), ACCENT.solid());
    panel.label((from.x, 0.3), LabelSide::Below, "330°", INK);
    panel.label((to.x, 1.7), LabelSide::Below, "30°", INK);
    figure.panel(panel);
    figure.note(&format!("The boat's angle is {}°.", rounded(pose(t).1, 0)));
    Ok(figure)
}
