//! Chapter 3's square viewport, for a picture that is 8 wide to 5 high.

use common::stages::prelude::*;

/// The shape of every stage, and the size that its window opens at.
pub const SIZE: Size = Size { width: 800, height: 500 };

/// The width over the height.
pub const ASPECT: f64 = SIZE.width as f64 / SIZE.height as f64;

/// The colour of the bars beside the picture.
pub const BARS: Color = Color::rgb(0.2, 0.2, 0.2);

/// The x, y, width and height of the largest such picture in the middle of `size`.
pub fn wide_viewport(size: Size) -> [i32; 4] {
    // Rounded up, so that a size which is nearly right gets no sliver of a bar.
    let fit = |side: i32, ratio: f64| (f64::from(side + 1) * ratio).ceil() as i32;
    let width = size.width.min(fit(size.height, ASPECT));
    let height = size.height.min(fit(size.width, 1.0 / ASPECT));
    [(size.width - width) / 2, (size.height - height) / 2, width, height]
}

/// Confines drawing to that picture, with grey bars beside it.
pub fn draw_in_wide_viewport(gl: &mut Frame) {
    gl.clear_color(BARS);
    gl.clear(Buffer::Color);
    let [x, y, width, height] = wide_viewport(gl.size());
    gl.viewport(x, y, width, height);
}

/// The same, for a lesson that has stages of its own.
pub fn use_wide_viewport(target: &mut Framebuffer) {
    target.clear_color(BARS);
    let [x, y, width, height] = wide_viewport(target.size());
    target.state.viewport = pipeline::PixelRect { x, y, width, height };
}
