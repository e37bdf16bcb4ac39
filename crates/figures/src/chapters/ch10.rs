//! Chapter 10: the inverse of a chain.

use std::f64::consts::FRAC_PI_2;

use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{apply, axes, rotation, small_paper, translation};

pub(crate) const FIGURES: &[FigureSpec] = &[live!("undo-chain", undo_chain)];

choices! {
    enum UndoOrder { LastFirst = "last", FirstFirst = "first" }
}

state! { struct UndoChainArgs { order: UndoOrder = UndoOrder::LastFirst } }

fn undo_chain(args: &UndoChainArgs) -> Drawn {
    let mut figure = Figure::new("A placed camera is carried home, step by step.");
    let orders = [
        (UndoOrder::LastFirst, "last step first"),
        (UndoOrder::FirstFirst, "first step first"),
    ];
    let order = figure.choice(&args.order, "Undo", &orders)?;
    let (rotate, translate) = (rotation(FRAC_PI_2), translation((4.0, 1.0)));
    let placement = rotate.clone().follow(&translate);
    let mut steps = [
        ("The camera, placed", rotation(0.0)),
        ("Undo the translation", translate.inverse()),
        ("Undo the rotation", rotate.inverse()),
    ];
    if order == UndoOrder::FirstFirst {
        steps.swap(1, 2);
    }
    let lowest = if order == UndoOrder::FirstFirst {
        -9.0
    } else {
        -4.0
    };
    let mut undone = rotation(0.0);
    for (title, step) in steps {
        undone = undone.follow(&step);
        let camera = placement.clone().follow(&undone);
        let mut panel = small_paper(title, [lowest / 2.0 - 2.5, 8.0, lowest, 5.3], 1.0);
        let corners = [(-3.5, -3.5), (3.5, -3.5), (3.5, 3.5), (-3.5, 3.5)];
        panel.polygon(corners.map(|corner| apply(&camera, corner)), SECOND.dashed());
        axes(&mut panel, &camera, 1.5);
        let point = apply(&undone, (3.0, 4.0));
        panel.point(point, LabelSide::Auto, &pair(point), ACCENT);
        figure.panel(panel);
    }
    Ok(figure)
}
