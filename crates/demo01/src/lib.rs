//! Chapter 1: opening a window.

// doc-region-begin lesson
use common::prelude::*;

const BACKGROUND: Color = Color::rgb(0.45, 0.75, 0.95);

/// The state of the scene. So far there is none.
#[derive(Clone, Default)]
pub struct Demo;

impl Lesson for Demo {
    const TITLE: &str = "Opening a window";
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        gl.clear_color(BACKGROUND);
        gl.clear(Buffer::Color);
    }
}
// doc-region-end lesson
