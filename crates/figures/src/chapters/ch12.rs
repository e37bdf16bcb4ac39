//! Chapter 12: one rotation, in three places.

use spaces::Transform;

use super::props::{Model, rod, send, slide, turn};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] =
    &[FigureSpec::live("where-to-turn", where_to_turn)];

fn where_to_turn<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "A rotation in three places in a chain.");
    let spin = figure.slider("spin", "$Q$", -1.57..=1.57, 0.01, 0.6)?;
    let (paddle, square) =
        (Model::of(request, "paddle 1")?, Model::of(request, "square")?);
    // Nearer the origin than in the demo, so that all three pivots fit.
    let (rod, paddle_to_world) = (rod(request)?, slide((-55.0, 0.0)));
    let square_to_world = rod.clone().follow(&paddle_to_world);
    let places = [
        ("First", turn(0.0), &square_to_world),
        ("After the offset", rod, &paddle_to_world),
        ("Last", square_to_world.clone(), &turn(0.0)),
    ];
    for (title, before, after) in places {
        let mut panel = Panel::sized(220.0, [-70.0, 12.0, -43.0, 43.0]);
        panel.title(title);
        panel.grid(10.0);
        panel.axes("", "");
        paddle.draw(&mut panel, &paddle_to_world, PADDLE1);
        square.draw(&mut panel, &square_to_world, MUTED.hollow().dashed());
        let turned = before.rotate(spin).follow(after);
        square.draw(&mut panel, &turned, SQUARE);
        let pivot = send(after, (0.0, 0.0));
        panel.line(pivot, send(&turned, (0.0, 0.0)), ACCENT);
        panel.circle(pivot, 1.6, ACCENT.hollow().thick());
        figure.panel(panel);
    }
    Ok(figure)
}
