//! Chapter 10: the inverse of a chain.

use std::f64::consts::FRAC_PI_2;

use spaces::Transform;

use super::props::{axes, send, sheet, slide, turn};
use crate::kit::*;

pub(crate) const FIGURES: &[FigureSpec] = &[FigureSpec::live("undo-chain", undo_chain)];

fn undo_chain<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "A placed camera is carried home, step by step.");
    let orders = [("last", "last step first"), ("first", "first step first")];
    let order = figure.choice("order", "Undo", &orders)?;
    let (rotate, translate) = (turn(FRAC_PI_2), slide((4.0, 1.0)));
    let placement = rotate.clone().follow(&translate);
    let mut steps = [
        ("The camera, placed", turn(0.0)),
        ("Undo the translation", translate.inverse()),
        ("Undo the rotation", rotate.inverse()),
    ];
    if order == "first" {
        steps.swap(1, 2);
    }
    let lowest = if order == "first" { -9.0 } else { -4.0 };
    let mut undone = turn(0.0);
    for (title, step) in steps {
        undone = undone.follow(&step);
        let camera = placement.clone().follow(&undone);
        let mut panel = sheet(title, [lowest / 2.0 - 2.5, 8.0, lowest, 5.3], 1.0);
        let corners = [(-3.5, -3.5), (3.5, -3.5), (3.5, 3.5), (-3.5, 3.5)];
        panel.polygon(corners.map(|corner| send(&camera, corner)), SECOND.dashed());
        axes(&mut panel, &camera, 1.5);
        let point = send(&undone, (3.0, 4.0));
        panel.point(point, Side::Auto, &pair(point), ACCENT);
        figure.panel(panel);
    }
    Ok(figure)
}
