//! A polygon against a single border.

use pipeline::plane::{EdgeKind, Rect, clip_line, clip_polygon, edges};

use super::{PolygonArgs, VIEW, WINDOW, letter, only_touches};
use crate::prelude::*;
use crate::shared::windows::{draw_border, vertex, with_borders};

pub fn edges_alone() -> Drawn {
    let mut figure = Figure::new("Clipped edges do not make a polygon.");
    let triangle = [(2.0, 3.0), (13.5, 1.0), (11.0, 14.0)].map(vertex);
    let panel = |title| {
        let mut panel = with_borders(250.0, [-2.0, 15.0, -1.5, 15.0], WINDOW);
        panel.title(title);
        panel.polygon(triangle, MUTED.hollow().dashed());
        panel
    };
    let mut left = panel("Each edge clipped as a line");
    for edge in edges(&triangle) {
        left.polyline(
            clip_line(WINDOW, edge)?.clipped.into_iter().flatten(),
            ACCENT.thick(),
        );
    }
    figure.panel(left);

    let mut right = panel("The polygon clipped");
    let clipped = clip_polygon(WINDOW, &triangle)?;
    right.polygon(clipped.clone(), ACCENT.thick());
    clipped
        .into_iter()
        .for_each(|corner| right.dot(corner, ACCENT));
    figure.panel(right);
    Ok(figure)
}

/// Shades the outside of the window's left border.
fn left_border(panel: &mut Panel) {
    let view = Rect::from(panel.bounds());
    panel.frame();
    panel.rect([view.left, 0.0, view.bottom, view.top], MUTED.borderless());
    draw_border(panel, WINDOW.borders()[0], SECOND.thick());
    panel.label((0.0, view.top), LabelSide::BelowLeft, "out", MUTED.borderless());
    panel.label((0.0, view.top), LabelSide::BelowRight, "in", SECOND.borderless());
}

pub fn edge_kinds() -> Drawn {
    let mut figure = Figure::new("The four kinds of edge, and what is kept.");
    let border = WINDOW.borders()[0];
    for (edge, caption) in [
        ([(1.0, 1.0), (2.5, 3.5)], "keep the end"),
        ([(2.3, 1.2), (-2.3, 3.3)], "keep the crossing"),
        ([(-1.0, 3.3), (-2.5, 1.0)], "keep nothing"),
        ([(-2.3, 3.3), (2.3, 1.2)], "keep the crossing, then the end"),
    ] {
        let edge @ [start, end] = edge.map(vertex);
        let mut panel = Panel::sized(160.0, [-4.0, 4.0, -0.6, 5.6]);
        left_border(&mut panel);
        panel.title(EdgeKind::of(edge, border).name());
        panel.caption(caption);
        let (from, to) = (start.at(), end.at());
        panel.arrow(from, to - (to - from).normalize() * 0.3, INK);
        for (point, name) in [(start, "start"), (end, "end")] {
            panel.dot(point, INK.hollow());
            let side = if point.y > 2.0 {
                LabelSide::Above
            } else {
                LabelSide::Below
            };
            let clear = vec2(0.0, (point.y - 2.0).signum() * 0.15);
            panel.label(point.at() + clear, side, name, INK.borderless());
        }
        for kept in border.keeps(edge) {
            panel.circle(kept, 0.28, ACCENT.solid());
        }
        figure.panel(panel);
    }
    Ok(figure)
}

pub(super) fn edge_walk(args: &PolygonArgs) -> Drawn {
    let mut figure = Figure::new("A walk round a polygon, against one border.");
    let corners = args.corners();
    let step = figure.stepper(&args.step, corners.len());
    let border = WINDOW.borders()[0];

    let mut panel = Panel::new(VIEW);
    left_border(&mut panel);
    panel.polygon(corners.clone(), MUTED.hollow().dashed());
    let mut table = Table::new(&["Edge", "Kind", "Keep"]);
    let mut kept = Vec::new();
    for (n, edge) in edges(&corners).enumerate().take(step) {
        let points = border.keeps(edge);
        let (kind, start) = (EdgeKind::of(edge, border), letter(n));
        let names: Vec<String> = points.iter().copied().map(pair).collect();
        let keep = match (kind, names.join(", ")) {
            (EdgeKind::Leaving, _) if points.is_empty() => {
                format!("the crossing is\n{start}, kept once")
            }
            (EdgeKind::Entering, end) if points.len() == 1 => {
                format!("{end}, both\ncrossing and end")
            }
            (EdgeKind::Outside, _) => "nothing".to_owned(),
            (_, names) => names,
        };
        let end = letter((n + 1) % corners.len());
        table.row(&[&format!("{start} → {end}"), kind.name(), &keep]);
        kept.extend(points);
    }
    // Rows still to come keep their room, so that the buttons stay put.
    (step..corners.len()).for_each(|_| table.row(&["…"]));
    if step == corners.len() {
        panel.polygon(kept.clone(), ACCENT.thick());
        if only_touches(&kept, border) {
            panel.caption("It only touches the border, so nothing is left.");
        }
    } else {
        panel.polyline(kept.clone(), ACCENT.thick());
        if let Some([from, to]) = edges(&corners).take(step).last() {
            panel.arrow(from, to, INK);
        }
    }
    for corner in kept {
        panel.dot(corner, ACCENT);
        if !corners.contains(&corner) {
            panel.label(corner, LabelSide::Auto, &pair(corner), ACCENT);
        }
    }
    for (n, &corner) in corners.iter().enumerate() {
        panel.label(
            corner,
            LabelSide::Auto,
            &format!("{} {}", letter(n), pair(corner)),
            INK,
        );
    }
    args.add_handles(&mut panel);
    figure.panel(panel);
    figure.table(table);
    figure.hint("Drag a corner.");
    Ok(figure)
}
