//! Concave polygons: their spurious edges, and how to fill them.

use pipeline::Size;
use pipeline::plane::{Rect, clip_polygon, edges, fill, pieces};
use pipeline::sutherland_hodgman::Boundary;
use spaces::Vertex;

use super::WINDOW;
use crate::prelude::*;
use crate::shared::windows::with_borders;

fn arch() -> [Vertex; 8] {
    [(1, 5), (3, 5), (3, 12), (7, 12), (7, 5), (9, 5), (9, 14), (1, 14)]
        .map(|(x, y)| Vertex { x: x.into(), y: y.into() })
}

/// Writes the x of each side of the legs at their feet, and some heights.
fn number_arch(panel: &mut Panel, heights: &[f64]) {
    for Vertex { x, .. } in arch().into_iter().filter(|corner| corner.y == 5.0) {
        panel.label((x, 5.0), LabelSide::Below, &num(x), MUTED);
    }
    for &y in heights {
        let side = if y == WINDOW.top {
            LabelSide::AboveLeft
        } else {
            LabelSide::Left
        };
        panel.label((0.0, y), side, &num(y), MUTED);
    }
}

pub fn spurious_edges() -> Drawn {
    let mut figure = Figure::new("An arch is clipped to two joined legs.");
    let clipped = clip_polygon(WINDOW, &arch())?;
    for (title, shapes) in [
        ("An arch", vec![arch().to_vec()]),
        ("Clipped: one polygon", vec![clipped.clone()]),
        ("What we wanted: two", pieces(WINDOW, &clipped)),
    ] {
        let mut panel = with_borders(220.0, [-1.9, 10.9, 2.9, 15.0], WINDOW);
        panel.title(title);
        number_arch(&mut panel, &[5.0, 10.0, 14.0]);
        for corners in &shapes {
            panel.polygon(corners.clone(), ACCENT.thick());
            corners.iter().for_each(|&corner| panel.dot(corner, ACCENT));
        }
        if shapes[0] == clipped {
            panel.brace(clipped[2], clipped[3], "spurious", BAD);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

pub fn rejoin() -> Drawn {
    let mut figure = Figure::new("Edges along a border are joined afresh.");
    let (clipped, top) = (clip_polygon(WINDOW, &arch())?, WINDOW.borders()[1]);
    for (title, shapes) in
        [("As clipped", vec![clipped.clone()]), ("Rejoined", pieces(WINDOW, &clipped))]
    {
        let mut panel = Panel::sized(300.0, [0.0, 10.0, 7.2, 12.6]);
        panel.title(title);
        panel.frame();
        panel.line((0.0, 10.0), (10.0, 10.0), SECOND.dashed().thin());
        for corners in &shapes {
            panel.polygon(corners.clone(), MUTED.borderless());
            for [from, to] in edges(corners) {
                if top.inside_by(from) == 0.0 && top.inside_by(to) == 0.0 {
                    // Bowed, so that two edges in one place can both be seen.
                    let bend = if from.x < to.x { 0.2 } else { -0.22 };
                    panel.curved_arrow(from, to, bend, ACCENT);
                    panel.point(
                        from,
                        LabelSide::Below,
                        &format!("start\n{}", num(from.x)),
                        INK,
                    );
                    panel.dot(to, INK.hollow());
                    panel.label(
                        to,
                        LabelSide::Below,
                        &format!("end\n{}", num(to.x)),
                        INK,
                    );
                } else {
                    panel.line(from, to, MUTED.thin());
                }
            }
        }
        figure.panel(panel);
    }
    Ok(figure)
}

state! { pub(super) struct ParityFillArgs { row: f64 = 7.0 } }

pub(super) fn parity_fill(args: &ParityFillArgs) -> Drawn {
    let mut figure = Figure::new("A fan spills into the gap; rows do not.");
    let row = figure.slider(&args.row, "row", 3.0..=10.0, 1.0)?;
    let clipped = clip_polygon(WINDOW, &arch())?;
    let panel = |title| {
        let mut panel = Panel::sized(300.0, [-1.1, 10.6, 2.6, 11.4]);
        panel.title(title);
        panel.grid(1.0);
        number_arch(&mut panel, &[5.0, 10.0]);
        panel
    };

    let mut left = panel("As a fan");
    for ends in clipped[1..].windows(2) {
        left.polygon([clipped[0], ends[0], ends[1]], BAD.thin());
    }
    left.polygon(clipped.clone(), INK.hollow());
    left.dot(clipped[0], INK);
    figure.panel(left);

    let mut right = panel("By rows");
    let runs = fill(&clipped, Size { width: 10, height: 10 });
    for &run in &runs {
        let style = if f64::from(run.y) == row {
            GOOD.solid().faint()
        } else {
            GOOD
        };
        right.rect(Rect::from(run).into(), style.borderless());
    }
    right.polygon(clipped.clone(), INK.hollow());
    let y = row + 0.5;
    right.arrow((0.0, y), (10.6, y), ACCENT);
    for run in runs.iter().filter(|run| f64::from(run.y) == row) {
        let Rect { left: start, right: end, .. } = Rect::from(*run);
        right.point((start, y), LabelSide::AboveLeft, "in", ACCENT);
        right.point((end, y), LabelSide::AboveRight, "out", ACCENT);
    }
    figure.panel(right);
    Ok(figure)
}
