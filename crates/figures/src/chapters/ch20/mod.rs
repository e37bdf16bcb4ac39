//! World windows and viewports.

mod choosing;
mod map;
mod mapping;

use pipeline::plane::{Mapping, Rect, clip_polygon, pieces};
use spaces::Vertex;

use crate::prelude::*;
use crate::shared::windows::vertex;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("pipeline-map", map::pipeline_map),
    still!("three-rectangles", mapping::three_rectangles),
    still!("same-fraction", mapping::same_fraction),
    live!("window-to-viewport", mapping::window_to_viewport),
    still!("two-halves", mapping::two_halves),
    live!("pan-and-zoom", choosing::pan_and_zoom),
    still!("bounding-box", choosing::bounding_box),
    live!("largest-viewport", choosing::largest_viewport),
];

const WORLD: [f64; 4] = [-1.0, 3.0, -1.0, 2.0];
const WINDOW: Rect = Rect { left: 0.0, right: 2.0, bottom: 0.0, top: 1.0 };

/// A house, a tree and the sun, which is round so that distortion shows.
fn scene() -> [(Vec<Vertex>, Style); 4] {
    let shape = |corners: &[(f64, f64)]| corners.iter().copied().map(vertex).collect();
    let sun = (0..24).map(|n| polar(0.2, f64::from(n * 15).to_radians()));
    let house = [(0.3, 0.1), (0.9, 0.1), (0.9, 0.5), (0.6, 0.85), (0.3, 0.5)];
    [
        (shape(&house), PADDLE1),
        (sun.map(|rim| vertex(rim + vec2(1.25, 0.7))).collect(), PADDLE2),
        (shape(&[(1.7, 0.1), (2.5, 0.1), (2.1, 1.5)]), GOOD),
        (shape(&[(-0.8, 0.1), (-0.3, 0.1), (-0.55, 0.9)]), GOOD),
    ]
}

/// The whole scene, with the world window on it.
fn world(window: Rect) -> Panel {
    let mut panel = Panel::new(WORLD);
    panel.title("World space");
    panel.grid(0.5);
    panel.axes("$x$", "$y$");
    panel.numbers(1.0, 1.0);
    for (corners, style) in scene() {
        panel.polygon(corners, style);
    }
    panel.rect(window.into(), SECOND.hollow().thick());
    panel
}

/// What `window` sees of the scene, mapped to `viewport`.
fn show(panel: &mut Panel, window: Rect, viewport: Rect) -> Result<(), String> {
    let mapping = Mapping::new(window, viewport)?;
    let upright = Rect::around(window.corners()).unwrap_or(window);
    for (corners, style) in scene() {
        for piece in pieces(upright, &clip_polygon(upright, &corners)?) {
            panel.polygon(piece.into_iter().map(|at| mapping.apply(at)), style);
        }
    }
    panel.rect(viewport.into(), ACCENT.hollow().thick());
    Ok(())
}
