//! Drawing with no shader at all.

use pipeline::PixelRect;

/// Paints each rectangle by clearing it through the scissor, whose test is then left off.
pub fn clear_rectangles(
    rectangles: impl Iterator<Item = PixelRect>,
    [r, g, b]: [f32; 3],
) {
    // SAFETY: these calls take no pointers.
    unsafe {
        gl::ClearColor(r, g, b, 1.0);
        gl::Enable(gl::SCISSOR_TEST);
        for PixelRect { x, y, width, height } in rectangles {
            gl::Scissor(x, y, width, height);
            gl::Clear(gl::COLOR_BUFFER_BIT);
        }
        gl::Disable(gl::SCISSOR_TEST);
    }
}
