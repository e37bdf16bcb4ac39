//! The frustum squashed into a box, and what that must do to depth.

use spaces::Volume;

use super::{FRUSTUM, corners, in_box, side_view};
use crate::prelude::*;
use crate::shared::solid::{flat_view, vertex};

type Squash<'a> = &'a dyn Fn(Point) -> Point;

/// Heights as the box has them, with distances left alone.
fn flattened(point: Point) -> Point {
    vec2(point.x, in_box(point).y)
}

/// What becomes of the straight line between two points.
fn line(from: Point, to: Point, squash: Squash) -> Vec<Point> {
    (0..=24)
        .map(|n| squash(from + (to - from) * f64::from(n) / 24.0))
        .collect()
}

fn outlined(mut panel: Panel, squash: Squash) -> Panel {
    panel.polygon(corners().map(squash), MUTED.thin());
    panel
}

state! { pub(super) struct FrustumToBoxArgs { amount: Playhead = Playhead::at(1.0) } }

pub(super) fn frustum_to_box(args: &FrustumToBoxArgs) -> Drawn {
    let mut figure = Figure::new("The frustum, and the box that it is squashed into.");
    let amount = figure.slider(&args.amount, "squash", 0.0..=1.0, 0.01)?;
    figure.play(&args.amount, 0.0..=1.0, 3.0);
    for (title, amount) in [("The frustum", 0.0), ("Squashed", amount)] {
        let squash = |point: Point| point + (flattened(point) - point) * amount;
        let mut panel = outlined(side_view(290.0, [-0.8, 7.0, -3.4, 3.4]), &squash);
        for height in [-1.0, -0.5, 0.5, 1.0] {
            let on_pane = vec2(FRUSTUM.near, height);
            let beyond = squash(on_pane * FRUSTUM.far / FRUSTUM.near);
            panel.line(
                on_pane - (beyond - on_pane) / 2.0,
                beyond,
                MUTED.dashed().thin(),
            );
        }
        for (distance, style) in [(2.0, ACCENT), (4.0, SECOND), (6.0, PADDLE1)] {
            let top = squash(vec2(distance, 1.0));
            panel.line((distance, 0.0), top, style.thick());
            panel.point(top, LabelSide::AboveRight, &num(top.y), style);
        }
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}

pub(super) fn bent_ramp() -> Drawn {
    let mut figure = Figure::new("A straight ramp, and two ways to squash it.");
    let (start, end, fly) = (vec2(2.0, -1.0), vec2(6.0, 3.0), vec2(4.5, 1.125));
    let stages: [(&str, Squash); 3] = [
        ("In the frustum", &|point| point),
        ("$d$ left alone", &flattened),
        ("$d$ adjusted", &in_box),
    ];
    for (n, (title, squash)) in stages.into_iter().enumerate() {
        let panel = match n {
            0 => side_view(340.0, [-0.6, 6.6, -1.5, 3.3]),
            _ => flat_view(330.0, [1.4, 6.6, -1.25, 1.25], ("$d'$", Z), ("", Y)),
        };
        let mut panel = outlined(panel, squash);
        let middle = squash((start + end) / 2.0);
        let toward_eye = if n == 0 {
            vec2(0.0, 0.0)
        } else {
            vec2(0.0, middle.y)
        };
        panel.line(toward_eye, squash(fly), INK.dashed().thin());
        panel.line(squash(start), squash(end), BAD.dashed());
        panel.polyline(line(start, end, squash), SECOND.thick());
        panel.point(middle, LabelSide::AboveLeft, "middle", SECOND);
        panel.point(
            squash(fly),
            if n == 1 {
                LabelSide::BelowLeft
            } else {
                LabelSide::BelowRight
            },
            "fly",
            ACCENT,
        );
        panel.title(title);
        figure.panel(panel);
        if n == 0 {
            figure.new_row();
        }
    }
    Ok(figure)
}

state! { pub(super) struct DepthByDistanceArgs { near: f64 = FRUSTUM.near } }

pub(super) fn depth_by_distance(args: &DepthByDistanceArgs) -> Drawn {
    let mut figure =
        Figure::new("NDC z against distance, for a frustum and for a box.");
    let near = figure.slider(&args.near, "$n$", 0.1..=4.0, 0.1)?;
    let volume = Volume { near, ..FRUSTUM };
    let plotted = |distance: f64| {
        let clip = vertex(0.0, 0.0, -distance).perspective(volume);
        vec2(distance, clip.z / clip.w)
    };
    let mut panel = Panel::stretched(340.0, 230.0, [-0.7, 6.7, -1.25, 1.35]);
    panel.grid(0.5);
    panel.axes("$d$", "$z_{NDC}$");
    panel.numbers(1.0, 0.5);
    panel.line(plotted(near), plotted(volume.far), MUTED.dashed());
    // Closer together where the curve is steep.
    let distance = |n| near * (volume.far / near).powf(f64::from(n) / 40.0);
    panel.polyline((0..=40).map(|n| plotted(distance(n))), ACCENT.thick());
    let halfway = plotted((near + volume.far) / 2.0);
    panel.point(
        halfway,
        LabelSide::AboveLeft,
        &format!("halfway: {}", num(halfway.y)),
        ACCENT,
    );
    panel.point(plotted(near), LabelSide::BelowRight, "near", INK);
    panel.point(plotted(volume.far), LabelSide::Above, "far", INK);
    figure.panel(panel);
    Ok(figure)
}

state! { pub(super) struct StraightOrBentArgs { t: f64 = 0.5 } }

pub(super) fn straight_or_bent(args: &StraightOrBentArgs) -> Drawn {
    let mut figure = Figure::new("A ramp's image, plotted against d and against 1/d.");
    let t = figure.slider(&args.t, "$t$", 0.0..=1.0, 0.05)?;
    let (start, end) = (vec2(2.0, -1.0), vec2(6.0, 3.0));
    let inverted = |point: Point| vec2(1.0 / point.x, flattened(point).y);
    let plots: [(&str, f64, f64, Squash); 2] =
        [("$d$", 7.0, 1.0, &flattened), ("$1/d$", 0.6, 0.1, &inverted)];
    for (name, reach, step, plot) in plots {
        let bounds = [-0.13 * reach, reach, -1.3, 1.4];
        let mut panel = Panel::stretched(310.0, 230.0, bounds);
        panel.frame();
        panel.axes(name, "$y'$");
        panel.numbers(step, 0.5);
        panel.polyline(line(start, end, plot), SECOND.thick());
        let at = |t: f64| plot(start + (end - start) * t);
        for quarter in [0.0, 0.25, 0.5, 0.75, 1.0] {
            panel.dot(at(quarter), SECOND.hollow());
        }
        panel.point(at(t), LabelSide::Auto, &pair(at(t)), ACCENT);
        panel.title(&format!("Against {name}"));
        figure.panel(panel);
    }
    Ok(figure)
}

state! { pub(super) struct DepthSlicesArgs { near: f64 = 2.0, wall: f64 = 4.0 } }

pub(super) fn depth_slices(args: &DepthSlicesArgs) -> Drawn {
    const STEPS: u32 = 16;
    const FAR: f64 = 12.0;
    let mut figure = Figure::new("The slices of a depth buffer that has 16 values.");
    let wall = figure.slider(&args.wall, "wall", 3.5..=11.5, 0.1)?;
    let near = figure.slider(&args.near, "$n$", 0.2..=2.6, 0.1)?;
    let inverse_step = (1.0 / near - 1.0 / FAR) / f64::from(STEPS);
    let border = |n: u32| 1.0 / (1.0 / near - inverse_step * f64::from(n));
    let slice = |d: f64| ((1.0 / near - 1.0 / d) / inverse_step).floor();
    let poster = wall - 0.8;

    let mut panel = Panel::stretched(360.0, 130.0, [-0.5, 12.5, -0.45, 1.6]);
    let shaded = (0..STEPS)
        .step_by(2)
        .map(|n| [border(n), border(n + 1), 0.0, 1.0]);
    panel.rects(&shaded.collect::<Vec<_>>(), MUTED.borderless());
    panel.rect([near, FAR, 0.0, 1.0], MUTED.hollow().thin());
    for d in (0..=12).step_by(2).map(f64::from) {
        panel.tick((d, 0.0), LabelSide::Below, &num(d));
    }
    for (d, name, side, style) in [
        (poster, "poster", LabelSide::AboveLeft, ACCENT),
        (wall, "wall", LabelSide::Above, SECOND),
    ] {
        panel.line((d, 0.0), (d, 1.15), style.thick());
        panel.label((d, 1.15), side, name, style);
    }
    panel.point((0.0, 0.5), LabelSide::Above, "eye", INK);
    figure.panel(panel);
    let [first, second] = [poster, wall].map(|d| num(slice(d)));
    figure.note(&if first == second {
        format!("Both are in slice {first}. The depth test can't tell them apart.")
    } else {
        format!("The poster is in slice {first} and the wall in {second}. All is well.")
    });
    Ok(figure)
}
