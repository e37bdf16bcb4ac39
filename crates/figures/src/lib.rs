//! The figures of the book, as HTML holding inline SVG. One function draws both the
//! still and the live figure; `docs/figures.md` shows how to write one.
//!
//! ```
//! let request = figures::Request::new([("p", "3,2")]);
//! let html = figures::draw("quarter-turn", &request)?;
//! assert!(html.contains("(−2, 3)"));
//! # Ok::<(), String>(())
//! ```

mod any_chapter;
mod chain;
mod chapters;
mod explorer;
mod kit;
mod playback;
pub mod prelude;
mod registry;
mod request;
mod shared;
mod spec;
mod state;
mod trace;
mod tree_layout;

pub use registry::{all, draw, named};
pub use request::{FigureFn, Request};
pub use spec::FigureSpec;

/// The stylesheet that every figure needs.
pub const CSS: &str =
    concat!(include_str!("../figures.css"), include_str!("../stage.css"));
