//! Where drawing goes.

use pipeline::Size;

/// Confines drawing to the largest square that fits in the middle of the framebuffer,
/// which is cleared to `background`, with grey bars beside it. Clears the depths too.
// doc-region-begin square viewport
pub fn draw_in_square_viewport(Size { width, height }: Size, [r, g, b]: [f32; 3]) {
    let side = width.min(height);
    let x = (width - side) / 2;
    let y = (height - side) / 2;
    // SAFETY: these calls take no pointers.
    unsafe {
        gl::ClearColor(0.2, 0.2, 0.2, 1.0);
        gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);

        gl::Scissor(x, y, side, side);
        gl::Enable(gl::SCISSOR_TEST);
        gl::ClearColor(r, g, b, 1.0);
        gl::Clear(gl::COLOR_BUFFER_BIT);
        gl::Disable(gl::SCISSOR_TEST);

        gl::Viewport(x, y, side, side);
    }
}
// doc-region-end square viewport

/// Sends drawing to the picture that is shown, which is framebuffer 0.
pub fn bind_default_framebuffer() {
    // SAFETY: this call takes no pointers.
    unsafe { gl::BindFramebuffer(gl::FRAMEBUFFER, 0) };
}
