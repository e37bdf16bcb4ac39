//! Project 3: a clipper and a rasteriser.

mod cases;
mod known;
mod parts;
mod room;
pub(crate) mod solution;
mod starter;
mod textured;

use common::prelude::*;

pub use self::parts::{Canvas, Corner, Fragment, Pixel, Spot};
pub use self::room::Room;
pub use self::textured::{draw_harbour, show_harbour};
use crate::Exercise;

/// A column and a row.
type Cell = (i32, i32);

/// The function of each stage.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is described where it is written")]
pub struct Work {
    pub to_window: fn(Corner, Size) -> Spot,
    pub covered: fn([Vertex; 3], Size) -> Vec<Cell>,
    pub fragment: fn([Spot; 3], i32, i32) -> Fragment,
    pub merge: fn(Fragment, Pixel, bool) -> Pixel,
    pub clip: fn([Corner; 3]) -> Vec<Corner>,
    pub draw: fn(&mut Canvas, &[[Corner; 3]]),
}

/// Its stages and known mistakes.
pub fn exercise() -> Exercise<Work> {
    let stages = Exercise::new(module_path!(), solution::WORK)
        .lesson::<solution::Demo>()
        .stage(
            "to the window",
            ["x", "y", "z", "w", "width", "height"],
            &[
                [0.5, -0.5, 0.0, 1.0, 8.0, 8.0],
                [1.0, 3.0, -2.0, 4.0, 16.0, 8.0],
                [-1.0, 0.4, 2.5, 3.0, 5.0, 7.0],
            ],
            cases::window,
        )
        .vary(&["x", "y", "z"], -4.0..=4.0, 0.1)
        .vary(&["w"], 0.5..=5.0, 0.1)
        .vary(&["width", "height"], 1.0..=16.0, 1.0)
        .stage(
            "which pixels",
            ["a.x", "a.y", "b.x", "b.y", "c.x", "c.y"],
            &[
                [1.25, 0.75, 10.0, 3.25, 4.25, 9.0],
                [1.25, 0.75, 4.25, 9.0, 10.0, 3.25],
                [1.5, 1.5, 8.5, 1.5, 1.5, 8.5],
                [8.5, 8.5, 8.5, 1.5, 1.5, 8.5],
                [-4.0, -3.25, 17.0, 4.25, 3.25, 15.0],
                [1.5, 1.5, 4.5, 4.5, 8.5, 8.5],
                [2.625, 0.0, 2.875, 0.0, 2.75, 9.0],
                [-9e6, -9e6, 9e6, -8e6, 5.0, 9e6],
                [2.4375, 2.4375, 2.5625, 2.4375, 2.5, 2.5625],
                [2.5625, 2.4375, 2.625, 2.5625, 2.5, 2.5625],
                [2.4375, 2.4375, 2.5, 2.5625, 2.5625, 2.4375],
                [0.5, 6.5, 4.5, 6.5, 2.5, 8.5],
            ],
            cases::coverage,
        )
        .vary(&["a.x", "a.y", "b.x", "b.y", "c.x", "c.y"], -2.0..=14.0, 0.25)
        .stage(
            "colour and depth",
            ["w at a", "w at b", "w at c", "clockwise"],
            &[[1.0, 1.0, 1.0, 0.0], [1.0, 3.0, 2.0, 0.0], [5.0, 0.5, 2.0, 1.0]],
            cases::shading,
        )
        .vary(&["w at a", "w at b", "w at c"], 0.5..=5.0, 0.1)
        .extra_cases(12)
        .stage(
            "test and blend",
            ["fragment's depth", "pixel's depth", "alpha", "glass"],
            &[
                [0.3, 0.6, 1.0, 0.0],
                [0.7, 0.6, 1.0, 0.0],
                [0.5, 0.5, 1.0, 0.0],
                [0.3, 0.6, 0.25, 1.0],
                [0.7, 0.6, 0.25, 1.0],
            ],
            cases::merging,
        )
        .vary(&["fragment's depth", "pixel's depth"], 0.0..=1.0, 0.01)
        .vary(&["alpha"], 0.0..=1.0, 0.25)
        .stage(
            "clipping",
            ["triangle"],
            &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map(|n| [f64::from(n)]),
            cases::clipping,
        )
        .stage(
            "the whole pipeline",
            ["angle", "distance"],
            &[[0.5, 6.5], [-0.3, 7.0], [3.4, 6.0], [0.9, 1.9], [2.0, 12.0]],
            cases::room,
        )
        .vary(&["angle"], 0.0..=6.2, 0.1)
        .extra_cases(4)
        .cases(
            ["red's w at a", "at b", "at c", "green's w"],
            &[[2.0, 2.0, 9.0, 4.0], [2.0, 9.0, 2.0, 5.0], [9.0, 2.0, 2.0, 4.0]],
            cases::panes,
        )
        .vary(&["red's w at a", "at b", "at c", "green's w"], 2.0..=9.0, 1.0)
        .cases([], &[[]], cases::specks);
    known::add_to(stages)
}
