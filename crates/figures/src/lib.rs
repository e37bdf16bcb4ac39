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
mod event;
mod explorer;
pub mod kit;
mod query;
mod registry;
mod request;
mod shared;
mod trace;

pub use registry::{FigureSpec, all, draw};
pub use request::Request;

/// The stylesheet that every figure needs.
pub const CSS: &str = include_str!("../figures.css");
