//! How much of each kind of work is done together.

/// The shapes in a batch, before clipping.
pub const BATCH_SHAPES: usize = 2048;

/// The height of a tile, which is as wide as the picture.
pub const TILE_ROWS: usize = 32;

/// The shapes whose spans are found before any is filled: enough to keep the processor
/// busy while it divides, and few enough for the spans to stay in its nearest cache.
pub const SHAPES_IN_FLIGHT: usize = 24;

/// The rows whose spans are found at once.
pub const SPAN_ROWS: usize = 8;

/// The pixels that are filled at once.
pub const LANES: usize = 16;
