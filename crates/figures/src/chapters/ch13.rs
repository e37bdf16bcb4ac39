//! Chapter 13: orbits, and an arm.

use std::f64::consts::{FRAC_PI_4, PI};

use spaces::Transform;

use super::props::{Model, axes, rod, send, turn};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::still("orbit-faces", orbit_faces),
    FigureSpec::live("robot-arm", robot_arm),
];

fn orbit_faces<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "An orbit with no spin, and with a backward one.");
    let (square, rod) = (Model::of(request, "square")?, rod(request)?);
    let &[low, _, _, high] = square.corners() else {
        return Err("the square has no four corners".into());
    };
    for (title, spin) in [("$Q$ = 0", 0.0), ("$Q$ = −$E$", -1.0)] {
        let mut panel = Panel::sized(220.0, [-30.0, 30.0, -30.0, 30.0]);
        panel.title(title);
        panel.circle(
            (0.0, 0.0),
            send(&rod, (0.0, 0.0)).magnitude(),
            MUTED.hollow().dotted(),
        );
        panel.dot((0.0, 0.0), PADDLE1);
        for orbit in (0..8).map(|n| f64::from(n) * FRAC_PI_4) {
            let chain = turn(spin * orbit).follow(&rod).rotate(orbit);
            square.draw(&mut panel, &chain, SQUARE);
            panel.line(send(&chain, low), send(&chain, high), ACCENT.thick());
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn robot_arm<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "An arm with three joints.");
    let mut panel = Panel::sized(360.0, [-6.5, 9.0, -3.5, 9.0]);
    panel.paper(1.0);
    let parts = [
        ("shoulder", 1.0, 4.0, PADDLE1),
        ("elbow", -0.8, 3.0, PADDLE2),
        ("wrist", -0.7, 1.5, SQUARE),
    ];
    let (mut to_world, mut parent_length) = (turn(0.0), 0.0);
    for (joint, start, length, style) in parts {
        let angle = figure.slider(joint, joint, -PI..=PI, 0.01, start)?;
        to_world = turn(angle)
            .translate(vec2(parent_length, 0.0))
            .follow(&to_world);
        parent_length = length;
        let outline = [(0.0, -0.4), (length, -0.3), (length, 0.3), (0.0, 0.4)];
        panel.polygon(outline.map(|corner| send(&to_world, corner)), style);
        axes(&mut panel, &to_world, 1.2);
        panel.point(send(&to_world, (0.0, 0.0)), Side::Auto, joint, INK);
    }
    figure.panel(panel);
    figure.note(&format!("The wrist is at {}.", pair(send(&to_world, (0.0, 0.0)))));
    Ok(figure)
}
