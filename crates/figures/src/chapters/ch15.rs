//! Chapter 15: why sorting is not enough, and the depth test.

use std::f64::consts::{FRAC_PI_2, TAU};
use std::ops::Range;

use pipeline::{Color, DepthFunc};

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("no-right-order", no_right_order),
    live!("depth-row", depth_row),
    still!("two-buffers", two_buffers),
    live!("poster-fight", poster_fight),
];

fn no_right_order() -> Drawn {
    let mut figure = Figure::new("Three sticks, each lying across the next.");
    let styles = [PADDLE1, SQUARE, PADDLE2];
    let stick = |n: usize, from: f64, to: f64| {
        let out = polar(1.0, TAU * n as f64 / 3.0 - FRAC_PI_2);
        [(from, 0.45), (to, 0.45), (to, 0.75), (from, 0.75)]
            .map(|(along, away)| out * away + vec2(-out.y, out.x) * along)
    };
    for (title, woven) in
        [("The scene", true), ("Purple, then blue, then yellow", false)]
    {
        let mut panel = Panel::sized(260.0, [-1.8, 1.8, -1.3, 1.95]);
        for (n, style) in styles.into_iter().enumerate() {
            panel.polygon(stick(n, -1.6, 1.6), style.solid().borderless());
        }
        if woven {
            panel.polygon(stick(0, -1.6, 0.0), PADDLE1.solid().borderless());
        } else {
            panel.circle((-1.04, -0.6), 0.42, BAD.hollow().thick());
        }
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}

/// A flat surface, seen edge on from above a row of pixels.
struct EdgeOnSurface {
    name: &'static str,
    style: Style,
    columns: Range<usize>,
    /// The depth at its left end, and how much that grows in each column.
    depth: (f64, f64),
}

impl EdgeOnSurface {
    fn depth_at(&self, x: f64) -> f64 {
        self.depth.0 + self.depth.1 * (x - self.columns.start as f64)
    }
}

const SURFACES: [EdgeOnSurface; 3] = [
    EdgeOnSurface {
        name: "purple",
        style: PADDLE1,
        columns: 1..5,
        depth: (0.5, 0.0),
    },
    EdgeOnSurface {
        name: "blue",
        style: SQUARE,
        columns: 3..7,
        depth: (0.7, 0.0),
    },
    EdgeOnSurface {
        name: "yellow",
        style: PADDLE2,
        columns: 2..6,
        depth: (0.1, 0.2),
    },
];

state! {
    struct DepthRowArgs { backwards: bool = false, test: bool = true, drawn: usize = 3 }
}

fn depth_row(args: &DepthRowArgs) -> Drawn {
    let mut figure = Figure::new("Three surfaces drawn into one row of pixels.");
    let drawn = figure.stepper(&args.drawn, 3);
    let backwards = figure.toggle(&args.backwards, "Reverse the order");
    let tested = figure.toggle(&args.test, "Depth test");
    let mut panel = Panel::stretched(350.0, 290.0, [-2.0, 8.1, -0.56, 1.1]);
    for (depth, name) in [(0.0, "near: 0"), (0.5, "0.5"), (1.0, "far: 1")] {
        panel.label((0.0, depth), LabelSide::Left, name, MUTED);
    }
    let upright = (0..=8).map(|x| [vec2(f64::from(x), 0.0), vec2(f64::from(x), 1.0)]);
    let level = (0..=10).map(|y| [0.0, 8.0].map(|x| vec2(x, f64::from(y) / 10.0)));
    panel.rules(upright.chain(level), GRID);

    let (mut pixels, mut names) = ([(MUTED, 1.0); 8], String::from("Clear"));
    for n in 0..3 {
        let surface = &SURFACES[if backwards { 2 - n } else { n }];
        let ends = [surface.columns.start, surface.columns.end]
            .map(|x| (x as f64, surface.depth_at(x as f64)));
        if n >= drawn {
            panel.polyline(ends, surface.style.dashed());
            continue;
        }
        panel.polyline(ends, surface.style.thick());
        names += &format!(", then {}", surface.name);
        for column in surface.columns.clone() {
            let (x, stored) = (column as f64 + 0.5, pixels[column].1);
            let depth = surface.depth_at(x);
            let passes = !tested || DepthFunc::Less.passes(depth as f32, stored as f32);
            if passes {
                pixels[column] =
                    (surface.style.solid(), if tested { depth } else { stored });
            }
            panel.dot(
                (x, depth),
                if passes {
                    surface.style
                } else {
                    surface.style.hollow()
                },
            );
        }
    }
    for (column, (style, depth)) in pixels.into_iter().enumerate() {
        let x = column as f64;
        panel.text((x + 0.5, 1.06), &num(x), MUTED);
        panel.rect([x + 0.04, x + 0.96, -0.3, -0.11], style.borderless());
        panel.rect([x + 0.04, x + 0.96, -0.53, -0.34], MUTED.hollow().thin());
        panel.text((x + 0.5, -0.435), &num(depth), INK);
    }
    panel.label((0.0, -0.2), LabelSide::Left, "colours", INK);
    panel.label((0.0, -0.435), LabelSide::Left, "depths", INK);
    panel.caption(&names);
    figure.panel(panel);
    Ok(figure)
}

state! { struct TwoBuffersArgs { from: [f64; 2] = [0.0, 0.0] } }

fn two_buffers(args: &TwoBuffersArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The colours and depths of the same few pixels.");
    let (frame, [left, bottom]) = (playback.frame()?, *args.from);
    let [mut colors, mut depths] =
        [(); 2].map(|()| Panel::sized(270.0, [0.0, 7.0, 0.0, 7.0]));
    for (x, y) in (0..49).map(|n| (f64::from(n % 7), f64::from(n / 7))) {
        let pixel =
            pipeline::history(&frame, (left + x) as i32, (bottom + y) as i32).pixel();
        let [r, g, b] = pixel.color.map(|byte| f32::from(byte) / 255.0);
        let (cell, style) =
            ([x + 0.03, x + 0.97, y + 0.03, y + 0.97], Style::of(Color::rgb(r, g, b)));
        let is_drawn = pixel.depth < 1.0;
        colors.rect(cell, style.solid().borderless());
        depths.rect(
            cell,
            if is_drawn {
                style.faint()
            } else {
                MUTED.faint()
            }
            .borderless(),
        );
        let ink = if is_drawn { INK } else { MUTED };
        depths.text((x + 0.5, y + 0.5), &num(pixel.depth.into()), ink.borderless());
    }
    colors.title("Colours");
    depths.title("Depths");
    figure.panel(colors);
    figure.panel(depths);
    Ok(figure)
}

state! {
    struct PosterFightArgs { gap: f64 = 0.005, camera: Playhead = Playhead::at(0.0) }
}

fn poster_fight(args: &PosterFightArgs) -> Drawn {
    let mut figure = Figure::new("A wall shows through its poster in stripes.");
    let gap = figure.slider(&args.gap, "gap", 0.0..=0.012, 0.001)?;
    let moved = figure.slider(&args.camera, "camera", 0.0..=1.0, 0.01)?;
    figure.play(&args.camera, 0.0..=1.0, 5.0);
    // A buffer of two decimal places, so that the rounding is large enough to see.
    let stored = |depth: f64| ((depth * 100.0).round() / 100.0) as f32;
    let mut poster = Vec::new();
    for (x, y) in
        (4..18).flat_map(|y| (6..30).map(move |x| (f64::from(x), f64::from(y))))
    {
        let wall = 0.4003 + 0.0017 * x + 0.0006 * y + 0.05 * moved;
        if DepthFunc::Less.passes(stored(wall - gap), stored(wall)) {
            poster.push([x, x + 1.0, y, y + 1.0]);
        }
    }
    let mut panel = Panel::new([0.0, 36.0, 0.0, 22.0]);
    panel.rect([0.0, 36.0, 0.0, 22.0], PADDLE1.solid().borderless());
    panel.rects(&poster, PADDLE2.solid().borderless());
    panel.rect([6.0, 30.0, 4.0, 18.0], INK.hollow().dashed().thin());
    panel.caption(&format!(
        "The poster wins {} of its {} pixels.",
        poster.len(),
        24 * 14
    ));
    figure.panel(panel);
    Ok(figure)
}
