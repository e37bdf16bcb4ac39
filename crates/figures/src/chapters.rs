//! The diagrams of particular pages. Each file or folder in `chapters/` lists its own in
//! `FIGURES`, and `build.rs` finds them.

include!(concat!(env!("OUT_DIR"), "/chapters.rs"));
