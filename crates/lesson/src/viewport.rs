//! The start of every frame from chapter 3 on.

use pipeline::{Buffer, Color, Feature, Frame, PixelRect, Size};

/// Confines drawing to the largest square that fits in the middle of the framebuffer,
/// which is cleared to `background`, with grey bars beside it.
///
/// ```
/// use common::prelude::*;
///
/// let mut gl = Frame::new(Size { width: 30, height: 10 });
/// draw_in_square_viewport(&mut gl, Color::WHITE);
/// let image = pipeline::render(&gl);
/// assert_eq!([image.pixel(9, 5), image.pixel(10, 5)], [[51; 3], [255; 3]]);
/// ```
// doc-region-begin square viewport
pub fn draw_in_square_viewport(gl: &mut Frame, background: Color) {
    gl.clear_color(Color::rgb(0.2, 0.2, 0.2));
    gl.clear(Buffer::Color);

    let Size { width, height } = gl.size();
    let side = width.min(height);
    let x = (width - side) / 2;
    let y = (height - side) / 2;

    gl.scissor(x, y, side, side);
    gl.enable(Feature::ScissorTest);
    gl.clear_color(background);
    gl.clear(Buffer::Color);
    gl.disable(Feature::ScissorTest);

    gl.viewport(x, y, side, side);
}
// doc-region-end square viewport

/// Confines drawing to `pixels`, which are cleared to `background`. The rest of the
/// framebuffer is left as it is.
pub fn draw_in_viewport(gl: &mut Frame, pixels: PixelRect, background: Color) {
    let PixelRect { x, y, width, height } = pixels;
    gl.scissor(x, y, width, height);
    gl.enable(Feature::ScissorTest);
    gl.clear_color(background);
    gl.clear(Buffer::Color);
    gl.disable(Feature::ScissorTest);
    gl.viewport(x, y, width, height);
}
