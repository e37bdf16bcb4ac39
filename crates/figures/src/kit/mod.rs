//! Everything that a figure is drawn with. Write `use crate::kit::*;`.
//!
//! ```
//! use figures::kit::*;
//!
//! fn slope<'a>(request: &'a Request) -> Drawn<'a> {
//!     let mut figure = Figure::new(request, "An arrow from the origin to (3, 2).");
//!     let mut panel = Panel::new([-1.0, 5.0, -1.0, 3.0]);
//!     panel.paper(1.0);
//!     panel.arrow((0.0, 0.0), (3.0, 2.0), ACCENT);
//!     panel.label((3.0, 2.0), Side::Right, "$p_1$", ACCENT);
//!     figure.panel(panel);
//!     Ok(figure)
//! }
//! let entry = FigureSpec::still("slope", slope);
//! ```

pub(crate) mod code;
pub(crate) mod controls;
mod figure;
mod handling;
mod labels;
mod marks;
mod panel;
mod paper;
mod style;
mod svg;
mod table;
pub(crate) mod text;
mod view;

pub use cgmath::{InnerSpace, vec2, vec3};

pub use crate::{FigureSpec, Request};
pub use figure::{Drawn, Figure};
pub use labels::Side;
pub use marks::edge_path;
pub use panel::{At, Panel, Point, polar};
pub use paper::multiples;
pub use style::*;
pub use table::Table;
pub use text::{escape, num, pair, rounded, tuple};
pub use view::{At3, View};
