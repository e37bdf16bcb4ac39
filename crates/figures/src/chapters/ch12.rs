//! Chapter 12: one rotation, in three places.

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{
    PaddleAndSquare, apply, draw_object, rotation, translation,
};

pub(crate) const FIGURES: &[FigureSpec] = &[live!("where-to-turn", where_to_turn)];

state! { struct WhereToTurnArgs { spin: f64 = 0.6 } }

fn where_to_turn(args: &WhereToTurnArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("A rotation in three places in a chain.");
    let spin = figure.slider(&args.spin, "$Q$", -1.57..=1.57, 0.01)?;
    let graph = playback.scene()?;
    let PaddleAndSquare { paddle, square, square_to_paddle, .. } =
        PaddleAndSquare::of(&graph)?;
    // Nearer the origin than in the demo, so that all three pivots fit.
    let paddle_to_world = translation((-55.0, 0.0));
    let square_to_world = square_to_paddle.clone().follow(&paddle_to_world);
    let places = [
        ("First", rotation(0.0), &square_to_world),
        ("After the offset", square_to_paddle, &paddle_to_world),
        ("Last", square_to_world.clone(), &rotation(0.0)),
    ];
    for (title, before, after) in places {
        let mut panel = Panel::sized(220.0, [-70.0, 12.0, -43.0, 43.0]);
        panel.title(title);
        panel.grid(10.0);
        panel.axes("", "");
        draw_object(&mut panel, paddle, &paddle_to_world, paddle.style);
        draw_object(&mut panel, square, &square_to_world, MUTED.hollow().dashed());
        let turned = before.rotate(spin).follow(after);
        draw_object(&mut panel, square, &turned, square.style);
        let pivot = apply(after, (0.0, 0.0));
        panel.line(pivot, apply(&turned, (0.0, 0.0)), ACCENT);
        panel.circle(pivot, 1.6, ACCENT.hollow().thick());
        figure.panel(panel);
    }
    Ok(figure)
}
