//! Choosing the world window, and choosing the viewport.

use pipeline::plane::{Mapping, Rect};

use super::{WINDOW, scene, show, world};
use crate::prelude::*;

state! { pub(super) struct PanAndZoomArgs { pan: f64 = 0.0, size: f64 = 1.8 } }

pub(super) fn pan_and_zoom(args: &PanAndZoomArgs) -> Drawn {
    let mut figure = Figure::new("A world window moves and grows.");
    let pan = figure.slider(&args.pan, "pan", -1.0..=1.0, 0.05)?;
    let size = figure.slider(&args.size, "size", 0.3..=1.9, 0.05)?;
    let window = WINDOW.zoom(size, WINDOW.center()).pan(vec2(pan, 0.0));

    let mut left = world(window);
    left.rect(WINDOW.into(), SECOND.hollow().dashed().thin());
    left.caption(&format!(
        "The window is {} by {}.",
        num(window.width()),
        num(window.height())
    ));
    figure.panel(left);

    let viewport = Rect::from([0.0, 360.0, 0.0, 180.0]);
    let mut right = Panel::new([-10.0, 370.0, -52.5, 232.5]);
    right.title("A viewport of 360 by 180");
    show(&mut right, window, viewport)?;
    let mapping @ Mapping { a, c, .. } = Mapping::between(window, viewport);
    let old = WINDOW.map_corners(|corner| viewport.clamp(mapping.apply(corner)));
    right.rect(old.into(), SECOND.hollow().dashed().thin());
    right.caption(&[equation("$A$", a), equation("$C$", c)].join(",\u{2003}"));
    figure.panel(right);
    Ok(figure)
}

pub fn bounding_box() -> Drawn {
    let mut figure = Figure::new("A world window fitted to a drawing.");
    let mut panel = Panel::new([-1.25, 2.95, -0.35, 1.95]);
    panel.frame();
    let corners = || scene().into_iter().flat_map(|(corners, _)| corners);
    let bounds = Rect::around(corners()).ok_or("the scene is empty")?;
    let window = bounds.zoom(1.15, bounds.center());
    for (corners, style) in scene() {
        panel.polygon(corners, style);
    }
    panel.rect(bounds.into(), ACCENT.hollow().dashed());
    panel.rect(window.into(), SECOND.hollow().thick());
    for at in corners() {
        if at.x == bounds.left || at.x == bounds.right || at.y == bounds.top {
            panel.dot(at, ACCENT);
        }
    }
    panel.label(
        (bounds.left, bounds.top),
        LabelSide::BelowRight,
        "bounding box",
        ACCENT,
    );
    panel.label(
        (window.left, window.top),
        LabelSide::AboveRight,
        "world window",
        SECOND,
    );
    figure.panel(panel);
    Ok(figure)
}

state! { pub(super) struct LargestViewportArgs { r1: f64 = 1.6, r2: f64 = 2.0 } }

pub(super) fn largest_viewport(args: &LargestViewportArgs) -> Drawn {
    let mut figure = Figure::new("The largest undistorted viewports on a screen.");
    let screen = Rect::from([0.0, 360.0, 0.0, 200.0]);
    for (arg, label) in [(&args.r1, "first $R$"), (&args.r2, "second $R$")] {
        let aspect = figure.slider(arg, label, 0.5..=4.0, 0.05)?;
        let viewport = screen.largest_inside(aspect);
        let mut panel = Panel::new([-4.0, 364.0, -4.0, 204.0]);
        panel.title(&format!("$R$ = {}", num(aspect)));
        let Rect { left, right, bottom, top } = viewport;
        let (bars, rule) = if aspect > screen.aspect() {
            (
                [[0.0, 360.0, 0.0, bottom], [0.0, 360.0, top, 200.0]],
                "$R$ > 1.8: full width",
            )
        } else {
            (
                [[0.0, left, 0.0, 200.0], [right, 360.0, 0.0, 200.0]],
                "$R$ ≤ 1.8: full height",
            )
        };
        for bar in bars {
            panel.rect(bar, MUTED.solid().faint().borderless());
        }
        panel.rect(screen.into(), INK.hollow().thin());
        show(&mut panel, Rect::centered(WINDOW.center(), aspect * 1.2, 1.2), viewport)?;
        let [width, height] = [viewport.width(), viewport.height()].map(num);
        panel.caption(&format!("{rule}, {width} by {height}"));
        figure.panel(panel);
    }
    Ok(figure)
}
