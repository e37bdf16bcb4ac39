//! Input and time, with no window.

mod parsers;
mod time;
