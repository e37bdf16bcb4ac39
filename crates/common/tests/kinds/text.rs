//! Text is the same whichever way a lesson draws.

use common::opengl::{self, Offscreen};
use common::prelude::*;

#[test]
fn opengl_writes_the_pixels_that_a_frame_does() {
    let size = Size { width: 301, height: 200 };
    let (at, text) = (Vertex { x: -0.9, y: 0.1 }, "Score: 12\nand off the edge");
    let mut gl = Frame::new(size);
    draw_in_square_viewport(&mut gl, Color::BLACK);
    draw_text(&mut gl, at, 0.16, text);

    let offscreen = Offscreen::new(size).unwrap();
    opengl::draw_in_square_viewport(size, [0.0; 3]);
    opengl::draw_text(size, at, 0.16, [1.0; 3], text);
    assert_eq!(opengl::check_errors(), Ok(()));
    assert!(offscreen.read() == pipeline::render(&gl));
}
