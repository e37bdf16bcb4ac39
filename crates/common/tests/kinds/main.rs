//! The kinds of lesson that no chapter is yet, and what `--trace` makes of them.
#![allow(unsafe_code)]

mod draw_calls;
mod examples;
mod text;
