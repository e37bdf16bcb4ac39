//! The mapping from a world window to a viewport.

use pipeline::plane::{Mapping, Rect};

use super::{WINDOW, WORLD, scene, show, world};
use crate::prelude::*;
use crate::shared::windows::vertex;

const VIEWPORT: Rect = Rect { left: 40.0, right: 400.0, bottom: 60.0, top: 300.0 };

pub fn three_rectangles() -> Drawn {
    let mut figure = Figure::new("A world window, and a viewport on a screen.");
    let mut left = Panel::new(WORLD);
    left.title("World space");
    left.frame();
    for (corners, style) in scene() {
        left.polygon(corners, style);
    }
    left.rect(WINDOW.into(), SECOND.hollow().thick());
    left.label((1.0, 0.0), LabelSide::Below, "world window: what to draw", SECOND);
    figure.panel(left);

    let mut right = Panel::pixels(340.0, 255.0);
    right.title("Screen space");
    right.rect([6.0, 334.0, 4.0, 225.0], INK.hollow());
    right.rect([6.0, 334.0, 225.0, 251.0], INK);
    right.text((170.0, 238.0), "interface window", INK.borderless());
    show(&mut right, WINDOW, [60.0, 310.0, 65.0, 190.0].into())?;
    right.label((185.0, 65.0), LabelSide::Below, "viewport: where to draw it", ACCENT);
    figure.panel(right);
    Ok(figure)
}

pub fn same_fraction() -> Drawn {
    let mut figure = Figure::new("A point keeps its fraction of the way across.");
    let mut panel = Panel::pixels(350.0, 215.0);
    let (x, mapping) = (1.5, Mapping::between(WINDOW, VIEWPORT));
    let sx = mapping.apply(vertex((x, 0.0))).x;
    let rows = [
        (
            WINDOW,
            x,
            [95.0, 255.0],
            165.0,
            ["$W_l$", "$x$", "$W_r$"],
            SECOND,
            LabelSide::Above,
        ),
        (
            VIEWPORT,
            sx,
            [35.0, 315.0],
            50.0,
            ["$V_l$", "$sx$", "$V_r$"],
            ACCENT,
            LabelSide::Below,
        ),
    ];
    let [upper, lower] = rows.map(|(rect, at, [from, to], y, names, style, side)| {
        let on_page = Mapping::between(rect, [from, to, 0.0, 1.0].into());
        let values = [rect.left, at, rect.right];
        let places = values.map(|value| (on_page.apply(vertex((value, 0.0))).x, y));
        panel.line(places[0], places[2], style);
        panel.line(places[0], places[1], style.thick());
        for n in 0..3 {
            panel.point(
                places[n],
                side,
                &format!("{}\n{}", names[n], num(values[n])),
                style,
            );
        }
        places
    });
    for (from, to) in upper.into_iter().zip(lower) {
        panel.arrow((from.0, from.1 - 6.0), (to.0, to.1 + 6.0), MUTED.thin().dashed());
    }
    panel.brace(upper[1], upper[0], "¾ of the way", SECOND);
    panel.brace(lower[0], lower[1], "¾ of the way", ACCENT);
    figure.panel(panel);
    Ok(figure)
}

/// The rectangle between two handles.
fn between([low, high]: [&Arg<Point>; 2]) -> Rect {
    [low.x, high.x, low.y, high.y].into()
}

fn add_handles(
    panel: &mut Panel,
    name: &str,
    ends: [&Arg<Point>; 2],
    snap: f64,
    style: Style,
) {
    for (end, edges) in ends.into_iter().zip(["left and bottom", "right and top"]) {
        panel.handle(end, &format!("the {name}'s {edges}"), **end, snap, style);
    }
}

state! {
    pub(super) struct WindowToViewportArgs {
        window_low: Point = vec2(WINDOW.left, WINDOW.bottom),
        window_high: Point = vec2(WINDOW.right, WINDOW.top),
        viewport_low: Point = vec2(VIEWPORT.left, VIEWPORT.bottom),
        viewport_high: Point = vec2(VIEWPORT.right, VIEWPORT.top),
        p: Point = vec2(1.5, 0.25),
    }
}

pub(super) fn window_to_viewport(args: &WindowToViewportArgs) -> Drawn {
    let mut figure = Figure::new("A world window, its viewport, and A, B, C, D.");
    let window_ends = [&args.window_low, &args.window_high];
    let viewport_ends = [&args.viewport_low, &args.viewport_high];
    let (window, viewport) = (between(window_ends), between(viewport_ends));
    let p = *args.p;

    let mut left = world(window);
    add_handles(&mut left, "window", window_ends, 0.25, SECOND);
    left.handle(&args.p, "the point", p, 0.25, INK);
    left.label(p + vec2(0.0, 0.05), LabelSide::Above, &pair(p), INK);
    left.caption(&format!("$W$ = {}", tuple(&<[f64; 4]>::from(window))));

    let mut right = Panel::new([-60.0, 500.0, -50.0, 370.0]);
    right.title("Screen space");
    right.grid(50.0);
    right.axes("$sx$", "$sy$");
    right.numbers(100.0, 100.0);
    add_handles(&mut right, "viewport", viewport_ends, 10.0, ACCENT);
    right.caption(&format!("$V$ = {}", tuple(&<[f64; 4]>::from(viewport))));

    let note = match Mapping::new(window, viewport) {
        Ok(mapping @ Mapping { a, b, c, d }) => {
            show(&mut right, window, viewport)?;
            let image = mapping.apply(vertex(p));
            right.dot(image, INK);
            right.label(image, LabelSide::Above, &pair(image), INK);
            let named = [("$A$", a), ("$B$", b), ("$C$", c), ("$D$", d)];
            named
                .map(|(name, value)| equation(name, value))
                .join(",\u{2003}")
        }
        Err(_) => "An empty rectangle has no mapping that can be undone.".to_owned(),
    };
    figure.panel(left);
    figure.panel(right);
    figure.note(&note);
    figure.hint("Drag the point, or a marked corner of either rectangle.");
    Ok(figure)
}

pub fn two_halves() -> Drawn {
    let mut figure = Figure::new("A point goes from the world to NDC to pixels.");
    let (window, p) = (Rect::from([2.0, 7.0, 0.0, 4.0]), vertex((3.0, 3.0)));
    for (title, rect, style, caption) in [
        (
            "World space",
            window,
            SECOND,
            "`gluOrtho2D(2, 7, 0, 4)` sends this rectangle…",
        ),
        ("NDC", Rect::NDC, INK, "…to this square, and then…"),
        (
            "Screen space",
            VIEWPORT,
            ACCENT,
            "…`glViewport(40, 60, 360, 240)` sends the square here.",
        ),
    ] {
        let view = rect.zoom(1.45, rect.center()).smallest_around(1.15);
        let mut panel = Panel::sized(215.0, view.into());
        let at = Mapping::between(window, rect).apply(p);
        let [low, _, high, _] = rect.corners();
        panel.frame();
        panel.title(title);
        panel.caption(caption);
        panel.rect(rect.into(), style.hollow().thick());
        panel.label(low, LabelSide::Below, &pair(low), style);
        panel.label(high, LabelSide::Above, &pair(high), style);
        panel.point(at, LabelSide::BelowRight, &pair(at), INK);
        figure.panel(panel);
    }
    Ok(figure)
}
