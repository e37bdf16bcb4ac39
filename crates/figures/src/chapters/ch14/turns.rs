//! Rotations about the three axes.

use std::f64::consts::{FRAC_PI_2, TAU};

use spaces::Vertex3;

use crate::prelude::*;
use crate::shared::solid::{AXES, flat_view, sweep, triple, vertex};

const TURNS: [fn(Vertex3, f64) -> Vertex3; 3] =
    [Vertex3::rotate_x, Vertex3::rotate_y, Vertex3::rotate_z];

/// The plane that turns about an axis, seen from that axis's tip.
fn plane(axis: usize, width: f64, reach: f64) -> Panel {
    let (across, up) = (AXES[(axis + 1) % 3], AXES[(axis + 2) % 3]);
    let mut panel = flat_view(width, [-reach, reach, -reach, reach], across, up);
    panel.circle((0.0, 0.0), 7.0 * panel.pixel(), AXES[axis].1);
    panel.dot((0.0, 0.0), AXES[axis].1);
    panel.title(&format!("From the tip of {}", AXES[axis].0));
    panel
}

pub(super) fn three_planes() -> Drawn {
    let mut figure = Figure::new("The view from the tip of each axis.");
    for axis in [2, 0, 1] {
        let mut panel = plane(axis, 200.0, 1.7);
        panel.arc_arrow((0.0, 0.0), 1.0, 0.0, FRAC_PI_2, ACCENT.thick());
        let [from, to] = [1, 2].map(|next| AXES[(axis + next) % 3].0);
        panel.caption(&format!("{from} turns towards {to}"));
        figure.panel(panel);
    }
    Ok(figure)
}

choices! {
    enum TurnAxis { X = "x", Y = "y", Z = "z" }
}

state! {
    pub(super) struct AboutAnAxisArgs {
        axis: TurnAxis = TurnAxis::Y,
        angle: f64 = 1.57,
        view: View = View { yaw: 0.55, pitch: 0.4 },
    }
}

pub(super) fn about_an_axis(args: &AboutAnAxisArgs) -> Drawn {
    let mut figure = Figure::new("A point going round an axis, seen two ways.");
    let axes = [(TurnAxis::Y, "$y$"), (TurnAxis::Z, "$z$"), (TurnAxis::X, "$x$")];
    let axis = figure.choice(&args.axis, "about", &axes)? as usize;
    let angle = figure.slider(&args.angle, "$θ$", 0.0..=6.3, 0.01)?;
    let view = *args.view;
    let start = vertex(-1.0, 2.0, 3.0);
    let turned = |angle| TURNS[axis](start, angle);

    let mut solid = Panel::sized(300.0, [-4.7, 4.7, -4.7, 4.7]);
    let mut hub = vec3(0.0, 0.0, 0.0);
    hub[axis] = start.at3()[axis];
    solid.polygon(sweep(view, TAU, &turned), MUTED.thin().faint());
    view.axes(&mut solid, 4.3);
    solid.dot(view.at(hub), AXES[axis].1);
    solid.arrow_along(sweep(view, angle, &turned), ACCENT);
    solid.title("In three dimensions");

    let mut flat = plane(axis, 300.0, 4.7);
    let seen =
        |point: Vertex3| vec2(point.at3()[(axis + 1) % 3], point.at3()[(axis + 2) % 3]);
    let from = seen(start).y.atan2(seen(start).x);
    flat.arc_arrow((0.0, 0.0), seen(start).magnitude(), from, from + angle, ACCENT);
    for (point, style) in [(start, INK), (turned(angle), ACCENT)] {
        solid.line(view.at(hub), view.at(point), style.dashed().thin());
        solid.dot(view.at(point), style);
        let outwards = LabelSide::towards(view.at(point) - view.at(hub));
        solid.label_near(view.at(point), outwards, &triple(point), style);
        flat.line((0.0, 0.0), seen(point), style.dashed().thin());
        flat.point(seen(point), LabelSide::Auto, &pair(seen(point)), style);
    }
    solid.orbit(&args.view);
    figure.panel(solid);
    figure.panel(flat);
    Ok(figure)
}

pub(super) fn two_quarter_turns() -> Drawn {
    let mut figure = Figure::new("Two quarter turns, in each order.");
    let view = View { yaw: 0.6, pitch: 0.4 };
    for order in [[2, 0], [0, 2]] {
        let mut panel = Panel::sized(270.0, [-1.4, 1.7, -0.85, 1.5]);
        view.axes(&mut panel, 1.45);
        let mut point = vertex(1.0, 0.0, 0.0);
        panel.point(view.at(point), LabelSide::BelowLeft, "start", INK);
        for (axis, style) in order.into_iter().zip([SECOND, ACCENT]) {
            let turned = |angle| TURNS[axis](point, angle);
            let (name, middle) =
                (format!("$R_{}$", ["x", "y", "z"][axis]), view.at(turned(0.8)));
            if turned(FRAC_PI_2) == point {
                panel.label(
                    middle,
                    LabelSide::AboveRight,
                    &format!("{name} does\nnothing"),
                    style,
                );
            } else {
                panel.arrow_along(sweep(view, FRAC_PI_2, &turned), style.thick());
                panel.label(middle, LabelSide::towards(middle), &name, style);
            }
            point = turned(FRAC_PI_2);
        }
        panel.point(view.at(point), LabelSide::Auto, &triple(point), ACCENT);
        let [first, second] = order.map(|axis| AXES[axis].0);
        panel.title(&format!("About {first}, then about {second}"));
        figure.panel(panel);
    }
    Ok(figure)
}
