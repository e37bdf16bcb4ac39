//! Chapter 10: the inverse of a chain.

use std::f64::consts::FRAC_PI_2;

use pipeline::Color;
use spaces::Transform;

use crate::prelude::*;
use crate::shared::chains::{apply, axes, rotation, small_paper, translation};
use crate::shared::screen::paint;

pub(crate) const FIGURES: &[FigureSpec] =
    &[live!("camera-pan", camera_pan), live!("undo-chain", undo_chain)];

const SKY: Color = Color::rgb(0.62, 0.83, 0.97);
const SEA: Color = Color::rgb(0.13, 0.45, 0.68);
const HILL: Color = Color::rgb(0.36, 0.66, 0.38);
const WHITE: Color = Color::WHITE;
const RED: Color = Color::rgb(0.85, 0.27, 0.22);

/// A coast to tell the camera's motion by, in world space, the farthest shape first.
#[rustfmt::skip]
const COAST: &[(Color, &[(f64, f64)])] = &[
    (SKY, &[(-300.0, -200.0), (300.0, -200.0), (300.0, 200.0), (-300.0, 200.0)]),
    (WHITE, &[(-90.0, 110.0), (20.0, 110.0), (0.0, 130.0), (-35.0, 142.0), (-70.0, 128.0)]),
    (HILL, &[(-300.0, -40.0), (-60.0, -40.0), (-170.0, 70.0), (-230.0, 20.0), (-300.0, 60.0)]),
    (HILL, &[(90.0, -40.0), (300.0, -40.0), (300.0, 20.0), (130.0, 0.0)]),
    (WHITE, &[(145.0, 0.0), (175.0, 0.0), (169.0, 90.0), (151.0, 90.0)]),
    (RED, &[(145.0, 90.0), (175.0, 90.0), (160.0, 112.0)]),
    (SEA, &[(-300.0, -200.0), (300.0, -200.0), (300.0, -40.0), (-300.0, -40.0)]),
    (RED, &[(-25.0, -66.0), (25.0, -66.0), (40.0, -48.0), (-40.0, -48.0)]),
    (WHITE, &[(-22.0, -44.0), (30.0, -44.0), (0.0, 25.0)]),
];

state! { struct CameraPanArgs { camera: Point = vec2(100.0, 40.0) } }

fn camera_pan(args: &CameraPanArgs) -> Drawn {
    let mut figure = Figure::new("A camera's square on a coast, and what it sees.");
    let camera =
        vec2(args.camera.x.clamp(-200.0, 200.0), args.camera.y.clamp(-100.0, 100.0));
    let mut world = Panel::sized(360.0, [-300.0, 300.0, -200.0, 200.0]);
    let mut window = Panel::sized(240.0, [-100.0, 100.0, -100.0, 100.0]);
    for (panel, offset) in [(&mut world, vec2(0.0, 0.0)), (&mut window, -camera)] {
        for &(color, corners) in COAST {
            panel.polygon(corners.iter().map(|&at| at.at() + offset), paint(color));
        }
    }
    let Point { x, y } = camera;
    world.rect([x - 100.0, x + 100.0, y - 100.0, y + 100.0], ACCENT.hollow().thick());
    world.handle(&args.camera, "the camera", camera, 10.0, ACCENT);
    world.title("The world");
    world.caption(&format!("The camera is at {}.", pair(camera)));
    window.title("The window");
    window.caption(&format!("Everything has moved by {}.", pair(-camera)));
    figure.panel(world);
    figure.panel(window);
    Ok(figure)
}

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
        // A square looks the same after a quarter turn, so it gets a viewfinder on top.
        let viewfinder = [(-1.4, 3.5), (1.4, 3.5), (0.8, 4.4), (-0.8, 4.4)];
        panel.polygon(viewfinder.map(|at| apply(&camera, at)), SECOND.solid());
        axes(&mut panel, &camera, 1.5);
        let point = apply(&undone, (3.0, 4.0));
        panel.point(point, LabelSide::Auto, &pair(point), ACCENT);
        figure.panel(panel);
    }
    Ok(figure)
}
