//! Chapter 13: orbits, and an arm.

use std::f64::consts::{FRAC_PI_4, PI};

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{PaddleAndSquare, apply, axes, draw_object, rotation};

pub(crate) const FIGURES: &[FigureSpec] =
    &[still!("orbit-faces", orbit_faces), live!("robot-arm", robot_arm)];

fn orbit_faces(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("An orbit with no spin, and with a backward one.");
    let graph = playback.scene()?;
    let PaddleAndSquare { paddle, square, square_to_paddle, .. } =
        PaddleAndSquare::of(&graph)?;
    let radius = apply(&square_to_paddle, (0.0, 0.0)).magnitude();
    let reach = radius + 2.0 * square.reach();
    let [low, _, _, high] = square.points().collect::<Vec<_>>()[..] else {
        return Err("the square has no four corners".into());
    };
    for (title, spin) in [("$Q$ = 0", 0.0), ("$Q$ = −$E$", -1.0)] {
        let mut panel = Panel::sized(220.0, [-reach, reach, -reach, reach]);
        panel.title(title);
        panel.circle((0.0, 0.0), radius, MUTED.hollow().dotted());
        panel.dot((0.0, 0.0), paddle.style);
        for orbit in (0..8).map(|n| f64::from(n) * FRAC_PI_4) {
            let chain = rotation(spin * orbit)
                .follow(&square_to_paddle)
                .rotate(orbit);
            draw_object(&mut panel, square, &chain, square.style);
            panel.line(apply(&chain, low), apply(&chain, high), ACCENT.thick());
        }
        figure.panel(panel);
    }
    Ok(figure)
}

state! {
    struct RobotArmArgs { shoulder: f64 = 1.0, elbow: f64 = -0.8, wrist: f64 = -0.7 }
}

fn robot_arm(args: &RobotArmArgs) -> Drawn {
    let mut figure = Figure::new("An arm with three joints.");
    let mut panel = Panel::sized(360.0, [-8.8, 8.8, -8.8, 8.8]);
    panel.paper(1.0);
    let parts = [
        (&args.shoulder, 4.0, PADDLE1),
        (&args.elbow, 3.0, PADDLE2),
        (&args.wrist, 1.5, SQUARE),
    ];
    let (mut to_world, mut parent_length) = (rotation(0.0), 0.0);
    for (joint, length, style) in parts {
        let angle = figure.slider(joint, &joint.name(), -PI..=PI, 0.01)?;
        to_world = rotation(angle)
            .translate(vec2(parent_length, 0.0))
            .follow(&to_world);
        parent_length = length;
        let outline = [(0.0, -0.4), (length, -0.3), (length, 0.3), (0.0, 0.4)];
        panel.polygon(outline.map(|corner| apply(&to_world, corner)), style);
        axes(&mut panel, &to_world, 1.2);
        panel.point(apply(&to_world, (0.0, 0.0)), LabelSide::Auto, &joint.name(), INK);
    }
    figure.panel(panel);
    figure.note(&format!("The wrist is at {}.", pair(apply(&to_world, (0.0, 0.0)))));
    Ok(figure)
}
