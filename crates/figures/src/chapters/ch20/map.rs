//! The map of the pipeline: one triangle, after each stage.

use pipeline::Color;
use pipeline::plane::{Rect, clip_polygon};
use pipeline::raster::{Footprint, center};

use crate::prelude::*;
use crate::shared::windows::vertex;

/// Each stage's argument, its name, and the chapters that teach it.
const STAGES: [[&str; 3]; 7] = [
    ["vertex", "vertex\nstage", "5–19b, 25b"],
    ["clip", "clip", "21–23"],
    ["window", "divide,\nviewport", "20"],
    ["raster", "rasterise", "24"],
    ["interpolate", "interpolate", "24b"],
    ["fragment", "fragment\nstage", "25b"],
    ["merge", "depth test,\nblend", "24b, 25"],
];

/// A stage's picture is this many of its own pixels each way.
const SIDE: i32 = 8;
const TRIANGLE: [(f64, f64); 3] = [(0.7, 0.8), (9.4, 2.6), (3.2, 7.6)];
/// The room for one stage, in those pixels.
const PITCH: f64 = 13.0;

state! { pub(super) struct PipelineMapArgs { stage: String = String::new() } }

pub(super) fn pipeline_map(args: &PipelineMapArgs) -> Drawn {
    let mut figure = Figure::new("One triangle, after each stage of the pipeline.");
    let marked: Vec<&str> = args
        .stage
        .split([',', ' '])
        .filter(|it| !it.is_empty())
        .collect();
    let names = STAGES.map(|[name, ..]| name);
    if let Some(unknown) = marked.iter().find(|it| !names.contains(it)) {
        return Err(format!(
            "there is no stage `{unknown}`; there are {}",
            names.join(", ")
        ));
    }
    for (title, stages) in [("Corners", 0..3), ("Pixels", 3..7)] {
        let width = PITCH * stages.len() as f64;
        let mut panel = Panel::sized(width * 6.7, [0.0, width, -10.6, 9.8]);
        panel.title(title);
        for (place, n) in stages.enumerate() {
            let [name, label, chapters] = STAGES[n];
            let left = PITCH * place as f64;
            let is_marked = marked.contains(&name);
            if is_marked {
                panel
                    .rect([left + 0.5, left + PITCH - 0.5, -10.4, 9.6], ACCENT.faint());
            }
            draw_stage(&mut panel, n, vec2(left + 2.5, 0.0))?;
            let middle = left + PITCH / 2.0;
            panel.text((middle, -3.7), label, if is_marked { ACCENT } else { INK });
            panel.text((middle, -8.6), chapters, MUTED);
            if n + 1 < STAGES.len() {
                let tip = (left + PITCH + 1.8).min(width);
                panel.arrow((left + PITCH - 1.9, 5.5), (tip, 5.5), MUTED.thin());
            }
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn draw_stage(panel: &mut Panel, stage: usize, origin: Point) -> Result<(), String> {
    let side = f64::from(SIDE);
    let square = Rect::from([0.0, side, 0.0, side]);
    let placed = |at: spaces::Vertex| origin + at.at();
    let corners = TRIANGLE.map(vertex);
    let kept: Vec<Point> = clip_polygon(square, &corners)?
        .into_iter()
        .map(placed)
        .collect();
    let whole = corners.map(placed);
    let cells = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
    match stage {
        0 => panel.specks(whole, 0.45, SECOND),
        1 => {
            panel.polygon(whole, MUTED.hollow().thin().dashed());
            panel.polygon(kept, SECOND);
        }
        2 => {
            let lines = (1..SIDE).map(f64::from).flat_map(|at| {
                [[vec2(at, 0.0), vec2(at, side)], [vec2(0.0, at), vec2(side, at)]]
            });
            panel.rules(lines.map(|ends| ends.map(|end| origin + end)), GRID);
            panel.polygon(kept, SECOND);
        }
        _ => panel.cells(cells.filter_map(|(x, y)| {
            let corner = origin + vec2(f64::from(x), f64::from(y));
            Some((corner, pixel_after(stage, x, y)?.to_bytes()))
        })),
    }
    panel.polygon(square.corners().map(placed), MUTED.hollow().thin());
    Ok(())
}

fn pixel_after(stage: usize, x: i32, y: i32) -> Option<Color> {
    let footprint = Footprint::triangle(TRIANGLE.map(vertex));
    let covered = footprint.rows().contains(&y) && footprint.span(y).contains(&x);
    let [b, c] = footprint.weights(center(x, y));
    let striped = if ((5.0 * b) as i32) % 2 == 0 {
        Color::rgb(0.92, 0.3, 0.2)
    } else {
        Color::rgb(1.0, 0.85, 0.55)
    };
    match stage {
        3 => covered.then_some(Color::rgb(0.2, 0.6, 0.62)),
        4 => covered.then(|| Color::rgb(1.0 - b - c, b, c)),
        5 => covered.then_some(striped),
        // A post stands in front of the triangle, and the sky is behind it.
        _ if x == 5 && y < 6 => Some(Color::rgb(0.2, 0.25, 0.35)),
        _ => Some(if covered {
            striped
        } else {
            Color::rgb(0.5, 0.72, 0.93)
        }),
    }
}
