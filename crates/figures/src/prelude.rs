//! All that a figure needs. Write `use crate::prelude::*;`.
//!
//! ```
//! use figures::prelude::*;
//!
//! fn slope() -> Drawn {
//!     let mut figure = Figure::new("An arrow from the origin to (3, 2).");
//!     let mut panel = Panel::new([-1.0, 5.0, -1.0, 3.0]);
//!     panel.paper(1.0);
//!     panel.arrow((0.0, 0.0), (3.0, 2.0), ACCENT);
//!     panel.label((3.0, 2.0), LabelSide::Right, "$p_1$", ACCENT);
//!     figure.panel(panel);
//!     Ok(figure)
//! }
//! const FIGURES: &[FigureSpec] = &[still!("slope", slope)];
//! ```

pub use cgmath::{InnerSpace, vec2, vec3};

pub use crate::kit::*;
pub use crate::playback::Playback;
pub use crate::spec::FigureSpec;
pub use crate::state::{
    AnyArg, Arg, ArgValue, Assignment, FigureEvent, FigureState, Playhead, one_of,
    refuse,
};
pub use crate::{choices, live, state, still};
