//! A frame's clears and draws, with their shapes numbered so that they can be shared out.

use std::ops::Range;

use crate::commands::{DrawCommand, commands};
use crate::ranges::{columns_and_rows, overlap};
use crate::{DrawState, Frame};

#[derive(Debug)]
pub struct ListedCommand {
    pub command: DrawCommand,
    pub state: DrawState,
    /// The columns that are in the picture and pass the scissor test.
    pub columns: Range<i32>,
    /// The rows that do.
    pub rows: Range<i32>,
    /// Its shapes' numbers in the whole frame. A clear counts as one shape.
    pub shapes: Range<usize>,
}

/// Puts in `list` those of a frame's commands that can change a pixel.
pub fn list_commands(frame: &Frame, list: &mut Vec<ListedCommand>) {
    list.clear();
    let (size, mut first) = (frame.size(), 0);
    for (command, state) in commands(frame) {
        let [columns, rows] = columns_and_rows(state.scissor.unwrap_or(size.into()));
        let columns = overlap(&columns, &(0..size.width));
        let rows = overlap(&rows, &(0..size.height));
        let count = match &command {
            _ if columns.is_empty() || rows.is_empty() => continue,
            DrawCommand::ClearDepth if !state.depth_mask => continue,
            DrawCommand::ClearColor(_) | DrawCommand::ClearDepth => 1,
            DrawCommand::Draw(vertices) => state.mode.shapes(vertices.len()),
        };
        let shapes = first..first + count;
        first = shapes.end;
        list.push(ListedCommand { command, state, columns, rows, shapes });
    }
}
