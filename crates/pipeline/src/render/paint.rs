//! Paints a tile: finds the spans of a few shapes, and then fills them.
//!
//! Filling has to wait for a span's divisions. Keeping the two apart gives the
//! processor other shapes to get on with meanwhile.

use super::bins::{Batch, BinnedShape};
use super::command_list::ListedCommand;
use super::fill::fill;
use super::sizes::{SHAPES_IN_FLIGHT, SPAN_ROWS};
use super::spans::Spans;
use super::tile::Tile;
use crate::commands::DrawCommand;
use crate::raster::Footprint;

/// Does all of a batch's work that falls in one tile. `pending` is scratch space.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets(
        "x86_64+avx512f+avx512bw+avx512dq+avx512vl",
        "x86_64+avx2"
    ))
)]
pub fn paint(
    tile: &mut Tile,
    pending: &mut Vec<(BinnedShape, Spans)>,
    batch: &Batch,
    commands: &[ListedCommand],
) {
    for shapes in batch.bin(&tile.rows).chunks(SHAPES_IN_FLIGHT) {
        // Asking for all the corners first lets their trips to memory overlap.
        for &shape in shapes {
            batch.prefetch(shape);
        }
        pending.clear();
        for &shape in shapes {
            let ListedCommand { command, state, columns, .. } =
                &commands[shape.command()];
            let DrawCommand::Draw(_) = command else {
                pending.push((shape, Spans::default()));
                continue;
            };
            let footprint = Footprint::of(state.mode.shape(), batch.corners(shape));
            let mut rows = shape.rows();
            while rows.start < rows.end {
                pending.push((shape, Spans::new(&footprint, columns, &rows)));
                rows.start += SPAN_ROWS as i32;
            }
        }
        for (shape, spans) in pending.iter() {
            let ListedCommand { command, state, columns, .. } =
                &commands[shape.command()];
            match command {
                DrawCommand::ClearColor(color) => {
                    tile.clear_color(columns, shape.rows(), color.to_bytes())
                }
                DrawCommand::ClearDepth => tile.clear_depth(columns, shape.rows()),
                DrawCommand::Draw(_) => fill(tile, spans, batch.corners(*shape), state),
            }
        }
    }
}
