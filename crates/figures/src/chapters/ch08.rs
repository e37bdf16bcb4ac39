//! Chapter 8: a pivot.

use std::f64::consts::{FRAC_PI_2, PI};

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{
    apply, draw_object, flag, labelled_flag, rotation, translation,
};

pub(crate) const FIGURES: &[FigureSpec] =
    &[live!("swing-or-spin", swing_or_spin), live!("about-a-point", about_a_point)];

state! { struct SwingOrSpinArgs { angle: f64 = 0.6, chains: bool = false } }

fn swing_or_spin(args: &SwingOrSpinArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("Paddles turned about the origin, and on the spot.");
    let angle = figure.slider(&args.angle, "angle", -PI..=PI, 0.01)?;
    let graph = playback.scene()?;
    let paddles = [graph.object("paddle 1")?, graph.object("paddle 2")?];
    let titles = match *args.chains {
        true => ["Translate, then rotate", "Rotate, then translate"],
        false => ["What we have", "What we want"],
    };
    for (title, swings) in titles.into_iter().zip([true, false]) {
        let mut panel = Panel::sized(280.0, [-135.0, 135.0, -135.0, 135.0]);
        panel.title(title);
        panel.grid(20.0);
        for paddle in paddles {
            let position = apply(&graph.chain(paddle.space, graph.world()), (0.0, 0.0));
            let moved = translation(position);
            draw_object(&mut panel, paddle, &moved, MUTED.hollow().dashed().thin());
            let (chain, pivot) = match swings {
                true => (moved.rotate(angle), vec2(0.0, 0.0)),
                false => (rotation(angle).follow(&moved), position),
            };
            draw_object(&mut panel, paddle, &chain, paddle.style.solid());
            panel.line(pivot, apply(&chain, (0.0, 0.0)), ACCENT.dotted());
            panel.dot(pivot, INK.hollow().large());
        }
        figure.panel(panel);
    }
    Ok(figure)
}

state! { struct AboutAPointArgs { angle: f64 = FRAC_PI_2 } }

fn about_a_point(args: &AboutAPointArgs) -> Drawn {
    let mut figure = Figure::new("A pivot is brought to the origin and put back.");
    let angle = figure.slider(&args.angle, "$θ$", 0.0..=PI, PI / 36.0)?;
    let pivot = vec2(3.0, 1.0);
    let steps = [
        ("Start", translation(pivot)),
        ("1. Bring it here: $T$(−3, −1)", translation(-pivot)),
        ("2. Do it: $R(θ)$", rotation(angle)),
        ("3. Put it back: $T$(3, 1)", translation(pivot)),
    ];
    let mut chain = rotation(0.0);
    for (n, (title, step)) in steps.into_iter().enumerate() {
        let mut panel = Panel::sized(280.0, [-2.8, 6.5, -1.8, 4.0]);
        panel.title(title);
        panel.paper(1.0);
        if n > 0 {
            flag(&mut panel, |at| apply(&chain, at), MUTED.faint());
        }
        chain = chain.follow(&step);
        labelled_flag(&mut panel, &chain, ACCENT);
        panel.circle(apply(&chain, (0.0, 0.0)), 0.2, INK.hollow());
        figure.panel(panel);
    }
    Ok(figure)
}
