//! World windows, viewports and clipping in two dimensions, and the [`working`] that the
//! calculators of chapters 20 to 23 print.
//!
//! ```
//! use plane::{Mapping, Rect, clip_line};
//! use spaces::Vertex;
//!
//! let window = Rect::from([0.0, 2.0, 0.0, 1.0]);
//! let line = [Vertex { x: 1.0, y: 0.5 }, Vertex { x: 3.0, y: 0.5 }];
//! let [_, end] = clip_line(window, line)?.clipped.unwrap();
//!
//! let to_screen = Mapping::new(window, Rect::from([40.0, 400.0, 60.0, 300.0]))?;
//! assert_eq!(to_screen.apply(end), Vertex { x: 400.0, y: 180.0 });
//! # Ok::<(), plane::BadInput>(())
//! ```

mod border;
mod boundary;
mod check;
mod cohen_sutherland;
pub mod exact;
mod fill;
mod fraction;
mod mapping;
mod outcode;
mod pieces;
mod pixels;
mod polygon;
mod projection;
pub mod read;
mod rect;
pub mod sutherland_hodgman;
pub mod working;

pub use border::{Border, Side};
pub use check::{BadInput, LARGEST, MOST_CORNERS, check_numbers};
pub use cohen_sutherland::{Chop, ClippedLine, clip_line, cohen_sutherland};
pub use fill::fill;
pub use mapping::Mapping;
pub use outcode::Outcode;
pub use pieces::pieces;
pub use pixels::{PixelRect, Size};
pub use polygon::{EdgeKind, Polygon, area, clip_polygon, edges, stages};
pub use projection::Projection;
pub use rect::Rect;
