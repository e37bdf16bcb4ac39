//! A polygon against all four borders.

use std::cell::Cell;

use pipeline::plane::{Border, stages};
use pipeline::sutherland_hodgman::clip;
use spaces::Vertex;

use super::{KITE, PolygonArgs, VIEW, WINDOW, letter, only_touches};
use crate::prelude::*;
use crate::shared::windows::{
    border_name, draw_border, number_borders, vertex, with_borders,
};

pub(super) fn stage_by_stage(args: &PolygonArgs) -> Drawn {
    let mut figure = Figure::new("A polygon is clipped, a border at a time.");
    let corners = args.corners();
    let (mut stages, borders) = (stages(WINDOW, &corners)?, WINDOW.borders());
    let touched = (0..4).find(|&n| only_touches(&stages[n + 1], borders[n]));
    stages[touched.unwrap_or(4) + 1..].fill(Vec::new());
    let step = figure.stepper(&args.step, 4);

    let mut panel = with_borders(340.0, VIEW, WINDOW);
    number_borders(&mut panel, WINDOW);
    panel.polygon(corners.clone(), MUTED.hollow().dashed());
    panel.caption("Before clipping");
    if let Some(&border) = borders[..step].last() {
        draw_border(&mut panel, border, INK);
        panel.caption(&format!("After {}", border_name(border)));
    }
    if let Some(n) = touched.filter(|&n| n < step) {
        let name = borders[n].side.name();
        panel.caption(&format!("It only touches the {name} border: nothing is left."));
    }
    panel.polygon(stages[step].clone(), ACCENT.thick());
    stages[step]
        .iter()
        .for_each(|&corner| panel.dot(corner, ACCENT));
    args.add_handles(&mut panel);
    figure.panel(panel);
    figure.hint("Drag a corner.");
    figure.controls_here();
    figure.new_row();

    for (n, border) in borders.into_iter().enumerate() {
        let mut small = with_borders(150.0, VIEW, WINDOW);
        small.polygon(stages[n].clone(), MUTED.hollow().thin());
        draw_border(&mut small, border, INK);
        small.polygon(
            stages[n + 1].clone(),
            if n < step { ACCENT } else { MUTED.faint() },
        );
        let (name, count) = (border.side.name(), stages[n + 1].len());
        small.caption(&format!("{name}: {} → {count} corners", stages[n].len()));
        figure.panel(small);
    }
    Ok(figure)
}

/// Each corner that comes out of the first `N` stages, with the number of the corner
/// that had just gone in. One more than the last means that the polygon was closed.
fn timed<const N: usize>(corners: &[Vertex]) -> Vec<(usize, Vertex)> {
    let borders: [Border; N] = std::array::from_fn(|n| WINDOW.borders()[n]);
    let (now, mut out) = (Cell::new(0), Vec::new());
    let fed = (0..).map_while(|n| {
        now.set(n);
        corners.get(n).copied()
    });
    clip(borders, fed, |corner| out.push((now.get(), corner)));
    out
}

pub fn stream() -> Drawn {
    let mut figure = Figure::new("Corners stream through four stages.");
    let corners = KITE.map(vertex);
    let outputs =
        [timed::<1>, timed::<2>, timed::<3>, timed::<4>].map(|run| run(&corners));

    let mut named = corners.to_vec();
    let mut table = Table::new(&["In", "left", "top", "right", "bottom"]);
    for time in 0..=corners.len() {
        let mut row = vec![if time < corners.len() {
            letter(time)
        } else {
            "close".into()
        }];
        for output in &outputs {
            let mut names = Vec::new();
            for (_, corner) in output.iter().filter(|(when, _)| *when == time) {
                if !named.contains(corner) {
                    named.push(*corner);
                }
                names.extend(named.iter().position(|it| it == corner).map(letter));
            }
            row.push(if names.is_empty() {
                "–".into()
            } else {
                names.join(" ")
            });
        }
        table.row(&row);
    }

    let mut panel = with_borders(300.0, VIEW, WINDOW);
    panel.polygon(corners, MUTED.hollow().dashed());
    panel.polygon(outputs[3].iter().map(|(_, corner)| *corner), ACCENT);
    for (n, corner) in named.into_iter().enumerate() {
        let style = if WINDOW.contains(corner) { ACCENT } else { INK };
        panel.point(
            corner,
            LabelSide::towards(corner.at() - vec2(5.0, 5.0)),
            &letter(n),
            style,
        );
    }
    figure.panel(panel);
    figure.table(table);
    Ok(figure)
}
