//! The diagrams of particular pages. Each file or folder in `chapters/` lists its own in
//! `FIGURES`, and `build.rs` finds them.

use crate::shared::{props, sketch, solid, windows};

include!(concat!(env!("OUT_DIR"), "/chapters.rs"));
