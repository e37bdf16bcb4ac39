//! Takes a batch of shapes as far as the window, and puts each in the bins of the tiles
//! that it touches.

use std::ops::Range;

use super::command_list::ListedCommand;
use super::sizes::{BATCH_SHAPES, TILE_ROWS};
use crate::commands::{DrawCommand, fixed_vertex_stage};
use crate::ranges::overlap;
use crate::raster::{Footprint, WindowVertex, to_window};
use crate::{ClipVertex, DrawState, Frame, clip};

/// Starting a row takes as long as filling this many pixels.
const ROW_COST: usize = 64;

/// A clear, or a clipped shape, in the bin of one tile.
#[derive(Clone, Copy, Debug)]
pub struct BinnedShape {
    command: u32,
    corners: u32,
    rows: [i32; 2],
}

impl BinnedShape {
    /// Its command's place in the list.
    #[inline(always)]
    pub fn command(self) -> usize {
        self.command as usize
    }

    /// The rows of the tile that it touches.
    #[inline(always)]
    pub fn rows(self) -> Range<i32> {
        self.rows[0]..self.rows[1]
    }
}

#[derive(Debug, Default)]
pub struct Batch {
    /// Each shape's, after clipping.
    corners: Vec<[WindowVertex; 3]>,
    /// For each tile, what touches it, in the frame's order.
    bins: Vec<Vec<BinnedShape>>,
    cost: usize,
}

impl Batch {
    /// Becomes the frame's batch `number`.
    pub fn load(&mut self, frame: &Frame, commands: &[ListedCommand], number: usize) {
        let tiles = (frame.size().height as usize).div_ceil(TILE_ROWS);
        self.bins.resize_with(tiles, Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        self.corners.clear();
        self.cost = 0;

        let (first, end) = (number * BATCH_SHAPES, (number + 1) * BATCH_SHAPES);
        let done = commands.partition_point(|listed| listed.shapes.end <= first);
        for (index, listed) in commands.iter().enumerate().skip(done) {
            let shapes = &listed.shapes;
            if shapes.start >= end {
                break;
            }
            let ours =
                first.saturating_sub(shapes.start)..shapes.end.min(end) - shapes.start;
            bin_shapes(self, frame, listed, index as u32, ours);
        }
    }

    /// About how long it will take to paint, in pixels.
    pub fn cost(&self) -> usize {
        self.cost
    }

    /// What touches the tile that has these rows.
    #[inline(always)]
    pub fn bin(&self, rows: &Range<i32>) -> &[BinnedShape] {
        &self.bins[rows.start as usize / TILE_ROWS]
    }

    /// Brings a shape's corners into the cache, by reading from each part of them. Safe
    /// Rust has no prefetch instruction.
    #[inline(always)]
    pub fn prefetch(&self, shape: BinnedShape) {
        if let Some([a, b, c]) = self.corners.get(shape.corners as usize) {
            std::hint::black_box(a.x.to_bits() | b.x.to_bits() | c.color.a.to_bits());
        }
    }

    #[inline(always)]
    pub fn corners(&self, shape: BinnedShape) -> &[WindowVertex; 3] {
        &self.corners[shape.corners as usize]
    }

    #[inline(always)]
    fn push(
        &mut self,
        command: u32,
        corners: u32,
        columns: Range<i32>,
        rows: Range<i32>,
    ) {
        if columns.is_empty() | rows.is_empty() {
            return;
        }
        let mut y = rows.start;
        while y < rows.end {
            let tile = y as usize / TILE_ROWS;
            let next = rows.end.min(((tile + 1) * TILE_ROWS) as i32);
            self.bins[tile].push(BinnedShape { command, corners, rows: [y, next] });
            y = next;
        }
        self.cost = self
            .cost
            .saturating_add(rows.len() * (columns.len() + ROW_COST));
    }
}

/// Adds some `shapes` of the command that has this `index` in the list.
#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2"))
)]
fn bin_shapes(
    batch: &mut Batch,
    frame: &Frame,
    listed: &ListedCommand,
    index: u32,
    shapes: Range<usize>,
) {
    let ListedCommand { command, state, columns, rows, .. } = listed;
    let DrawCommand::Draw(vertices) = command else {
        return batch.push(index, 0, columns.clone(), rows.clone());
    };
    let (vertices, first) = (&frame.vertices()[vertices.clone()], batch.corners.len());
    for n in shapes {
        clip_to_window(&mut batch.corners, vertices, state, n);
    }
    for n in first..batch.corners.len() {
        let corners = &batch.corners[n];
        if !state.culls(corners) {
            let footprint = Footprint::of(state.mode.shape(), corners);
            let columns = overlap(&footprint.columns(), columns);
            batch.push(index, n as u32, columns, overlap(&footprint.rows(), rows));
        }
    }
}

/// Adds to `out` whatever is in view of shape number `n`.
#[inline(always)]
fn clip_to_window(
    out: &mut Vec<[WindowVertex; 3]>,
    vertices: &[ClipVertex],
    &DrawState { mode, viewport, .. }: &DrawState,
    n: usize,
) {
    let [a, b, c] = mode.corners(vertices.len(), n);
    let shade = |n: usize| fixed_vertex_stage(&vertices[n]);
    let [a, b, c] = [shade(a), shade(b), shade(c)];
    // Most shapes are wholly visible, and need no list of pieces.
    if clip::visible(a.0) & clip::visible(b.0) & clip::visible(c.0) {
        out.push([
            to_window(a, viewport),
            to_window(b, viewport),
            to_window(c, viewport),
        ]);
    } else {
        for [a, b, c] in clip::shape(mode.shape(), [a, b, c]) {
            out.push([
                to_window(a, viewport),
                to_window(b, viewport),
                to_window(c, viewport),
            ]);
        }
    }
}
