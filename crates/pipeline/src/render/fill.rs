//! The inner loop. The stages are inlined into a loop over a few pixels, one to a lane,
//! which the compiler turns into vector instructions.

use std::hint::select_unpredictable as select;

use super::branchless::BranchlessMerge;
use super::sizes::{LANES, SPAN_ROWS};
use super::spans::Spans;
use super::tile::{Tile, pack, unpack};
use crate::merge::Pixel;
use crate::raster::{Fragment, Ramps, WindowVertex, step_along};
use crate::{Blend, DepthFunc, DrawState};

/// Fills some spans of the shape with these corners.
///
/// Every arm does the same. Spelling out the usual settings gets each a copy of the
/// loop from which the compiler has dropped what they do not need.
#[inline(always)]
pub fn fill(
    tile: &mut Tile,
    spans: &Spans,
    corners: &[WindowVertex; 3],
    state: &DrawState,
) {
    const LESS: Option<DepthFunc> = Some(DepthFunc::Less);
    const OVER: Option<Blend> = Some(Blend::OVER);
    let with = |depth_test, blend| {
        BranchlessMerge::with_constant_blend(DrawState { depth_test, blend, ..*state })
    };
    let [a, b, c] = corners;
    let flat = a.color == b.color && a.color == c.color;
    match (flat, state.depth_test, state.blend) {
        (true, None, None) => fill_with(tile, spans, corners, true, with(None, None)),
        (true, LESS, None) => fill_with(tile, spans, corners, true, with(LESS, None)),
        (true, None, OVER) => fill_with(tile, spans, corners, true, with(None, OVER)),
        (true, LESS, OVER) => fill_with(tile, spans, corners, true, with(LESS, OVER)),
        (_, None, None) => fill_with(tile, spans, corners, false, with(None, None)),
        (_, LESS, None) => fill_with(tile, spans, corners, false, with(LESS, None)),
        (_, test, OVER) => fill_with(tile, spans, corners, false, with(test, OVER)),
        _ => fill_with(tile, spans, corners, false, BranchlessMerge::new(*state)),
    }
}

/// Short spans would leave most lanes idle, so four rows share them.
#[inline(always)]
fn fill_with(
    tile: &mut Tile,
    spans: &Spans,
    &corners: &[WindowVertex; 3],
    flat: bool,
    merge: BranchlessMerge,
) {
    if cfg!(target_arch = "wasm32") {
        for row in 0..SPAN_ROWS {
            fill_span(tile, spans, row, &corners, flat, merge);
        }
    } else if spans.longest::<SPAN_ROWS>(0) <= LANES as i32 * 3 / 4 {
        for first in (0..SPAN_ROWS).step_by(4) {
            fill_rows::<4>(tile, spans, first, &corners, flat, merge);
        }
    } else {
        for first in 0..SPAN_ROWS {
            fill_rows::<1>(tile, spans, first, &corners, flat, merge);
        }
    }
}

/// For WebAssembly, the compiler vectorises a plain loop better than it does lanes.
#[inline(always)]
fn fill_span(
    tile: &mut Tile,
    spans: &Spans,
    row: usize,
    corners: &[WindowVertex; 3],
    flat: bool,
    merge: BranchlessMerge,
) {
    let Ok(count @ 1..) = usize::try_from(spans.counts[row]) else {
        return;
    };
    let start = tile.index(spans.starts[row], spans.y + row as i32);
    let colors = &mut tile.colors[start..][..count];
    let depths = &mut tile.depths[start..][..count];
    let (first, skipped) =
        ([spans.weights_b[row], spans.weights_c[row]], spans.skipped[row]);
    for n in 0..count {
        let weights = step_along(first, spans.steps, skipped + n as i32);
        let before = (colors[n], depths[n]);
        let (color, depth) = shade(corners, weights, flat, merge, before, true);
        colors[n] = color;
        if merge.uses_depth() {
            depths[n] = depth;
        }
    }
}

/// A pixel's colour and depth after the fragment with these weights.
#[inline(always)]
fn shade(
    corners: &[WindowVertex; 3],
    weights: [f32; 2],
    flat: bool,
    merge: BranchlessMerge,
    (old_color, old_depth): (u32, f32),
    is_covered: bool,
) -> (u32, f32) {
    let Fragment { depth, color } = Ramps::new(corners).fragment(weights);
    let color = if flat { corners[0].color } else { color };
    let before = Pixel { color: unpack(old_color), depth: old_depth };
    let (passes, after) = merge.merge(Fragment { depth, color }, before);
    let changes = passes & is_covered;
    (
        select(changes, pack(after.color), old_color),
        select(changes, after.depth, old_depth),
    )
}

/// Fills `ROWS` spans from number `first`, with a share of the lanes for each.
#[inline(always)]
fn fill_rows<const ROWS: usize>(
    tile: &mut Tile,
    spans: &Spans,
    first: usize,
    corners: &[WindowVertex; 3],
    flat: bool,
    merge: BranchlessMerge,
) {
    let width = LANES / ROWS;
    let b = spread::<ROWS, _>(&spans.weights_b, first);
    let c = spread::<ROWS, _>(&spans.weights_c, first);
    let skipped = spread::<ROWS, _>(&spans.skipped, first);
    let counts = spread::<ROWS, _>(&spans.counts, first);
    let mut along = [0; LANES];
    for (lane, along) in along.iter_mut().enumerate() {
        *along = (lane % width) as i32;
    }

    let (mut done, longest) = (0, spans.longest::<ROWS>(first));
    while done < longest {
        let (mut colors, mut depths, mut at) = ([0; LANES], [0.0; LANES], [0; ROWS]);
        for (row, at) in at.iter_mut().enumerate() {
            let x = spans.starts[(first + row) % SPAN_ROWS] + done;
            *at = tile.index(x, spans.y + (first + row) as i32);
            copy(&tile.colors[*at..], &mut colors[row * width..], width);
            if merge.uses_depth() {
                copy(&tile.depths[*at..], &mut depths[row * width..], width);
            }
        }
        for lane in 0..LANES {
            let along = done + along[lane];
            let weights =
                step_along([b[lane], c[lane]], spans.steps, skipped[lane] + along);
            let (before, is_covered) =
                ((colors[lane], depths[lane]), along < counts[lane]);
            (colors[lane], depths[lane]) =
                shade(corners, weights, flat, merge, before, is_covered);
        }
        for (row, &at) in at.iter().enumerate() {
            copy(&colors[row * width..], &mut tile.colors[at..], width);
            if merge.uses_depth() {
                copy(&depths[row * width..], &mut tile.depths[at..], width);
            }
        }
        done += width as i32;
    }
}

/// Gives each lane its own row's value.
#[inline(always)]
fn spread<const ROWS: usize, T: Copy>(
    by_row: &[T; SPAN_ROWS],
    first: usize,
) -> [T; LANES] {
    let mut lanes = [by_row[0]; LANES];
    for (lane, value) in lanes.iter_mut().enumerate() {
        *value = by_row[(first + lane / (LANES / ROWS)) % SPAN_ROWS];
    }
    lanes
}

#[inline(always)]
fn copy<T: Copy>(from: &[T], to: &mut [T], count: usize) {
    to[..count].copy_from_slice(&from[..count]);
}
