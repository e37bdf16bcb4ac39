//! Chapter 4: state and ticks.

use common::DEFAULT_SIZE;

use crate::prelude::*;
use crate::shared::screen::{in_ndc, scene_of};

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("state-flow", state_flow),
    still!("moved-corners", moved_corners),
    still!("ticks", ticks),
];

fn state_flow() -> Drawn {
    let mut figure = Figure::new("Keys change the state, which is drawn.");
    let mut panel = Panel::pixels(350.0, 60.0);
    let keys = panel.node((30.0, 25.0), "keys", INK);
    let state = panel.node((180.0, 25.0), "state", ACCENT);
    let frame = panel.node((316.0, 25.0), "frame", INK);
    for (from, to, label) in [(keys, state, "change"), (state, frame, "`draw`")] {
        panel.arrow((from[1], 25.0), (to[0], 25.0), INK);
        panel.label(((from[1] + to[0]) / 2.0, 25.0), LabelSide::Above, label, INK);
    }
    figure.panel(panel);
    Ok(figure)
}

fn moved_corners(playback: &Playback) -> Drawn {
    let mut figure = Figure::new("A paddle before and after it moves.");
    let (after, style) = in_ndc(&playback.scene()?).remove(0);
    let mut at_rest = playback.player(&[])?;
    at_rest.reset();
    let (before, _) = in_ndc(&scene_of(&at_rest.traced_frame(DEFAULT_SIZE))?).remove(0);

    let mut panel = Panel::new([-1.2, 0.15, -0.42, 0.72]);
    panel.grid(0.1);
    panel.axes("$x$", "$y$");
    panel.numbers(0.0, 0.3);
    panel.polygon(before.clone(), MUTED.hollow().dashed());
    panel.polygon(after.clone(), style);
    for (&from, &to) in before.iter().zip(&after) {
        panel.arrow(from, to, ACCENT.thick());
    }
    for (corners, when, side, style) in [
        (&before, "before", LabelSide::Right, MUTED),
        (&after, "after", LabelSide::towards((1.0, 1.0)), INK),
    ] {
        if let Some(&corner) = corners.get(1) {
            panel.point(corner, side, &format!("{when}: {}", pair(corner)), style);
        }
    }
    figure.panel(panel);
    Ok(figure)
}

fn ticks() -> Drawn {
    let mut figure = Figure::new("Ticks and frames along three timelines.");
    let mut panel = Panel::pixels(350.0, 190.0);
    let x = |seconds: f64| 80.0 + 2500.0 * seconds;
    for n in 1..=6 {
        let at = x(common::TICK.as_secs_f64() * f64::from(n));
        panel.line((at, 28.0), (at, 162.0), ACCENT.dashed());
        panel.text((at, 174.0), &n.to_string(), ACCENT);
    }
    panel.text((85.0, 174.0), "tick", ACCENT);
    for (y, rate) in [(140.0, 30), (95.0, 60), (50.0, 144)] {
        panel.text((36.0, y), &format!("{rate} frames\na second"), INK);
        panel.line((x(0.0), y), (x(0.1), y), MUTED);
        for frame in 1..=rate / 10 {
            panel.dot((x(f64::from(frame) / f64::from(rate)), y), SECOND);
        }
    }
    panel.text((x(0.05), 12.0), "each dot is a frame", SECOND);
    figure.panel(panel);
    Ok(figure)
}
