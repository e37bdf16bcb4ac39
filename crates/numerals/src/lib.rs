//! Numbers as the course prints them, and as people type them.

pub mod format;
pub mod parse;
