//! What a program does to a vertex: steps, their inverses, stacks, and the trail
//! that a vertex leaves as it passes from one space to the next.
//!
//! ```
//! use cgmath::vec2;
//! use spaces::{Transform, Vertex};
//!
//! let corner = Vertex { x: 1.0, y: 2.0 }
//!     .in_space("paddle")
//!     .translate(vec2(3.0, 4.0))
//!     .in_space("world");
//!
//! assert_eq!(
//!     corner.trail().to_string(),
//!     "paddle (1.0000, 2.0000)\n    translate(3, 4)\nworld  (4.0000, 6.0000)\n"
//! );
//! ```

mod chain;
mod degenerate;
mod function_stack;
mod matrix;
mod matrix_stack;
mod partly;
mod projection;
mod step;
mod traced;
mod trail;
mod transform;
mod vertex;
mod vertex3;
mod vertex4;
mod volume;

pub use chain::{CayleyEdge, Chain, Link};
pub use degenerate::Degenerate;
pub use function_stack::FunctionStack;
pub use matrix_stack::MatrixStack;
pub use numerals::format;
pub use step::{Axis, PerAxis, Step};
pub use traced::{Traced, keeps_trails, without_trails};
pub use trail::{Stop, Trail};
pub use transform::Transform;
pub use vertex::Vertex;
pub use vertex3::Vertex3;
pub use vertex4::Vertex4;
pub use volume::Volume;

/// The name of a space, such as `"world"`.
pub type Space = &'static str;

/// The place in the source where a step was written.
pub type SourceLocation = &'static std::panic::Location<'static>;

/// The space in which OpenGL takes every vertex.
pub const NDC: Space = "NDC";
