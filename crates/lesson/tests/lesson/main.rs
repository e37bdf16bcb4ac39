//! Input, time and shapes, with no window.

mod handlers;
mod parsers;
mod shapes;
mod time;
