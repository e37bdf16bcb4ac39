//! Reads back what has been drawn.

use pipeline::{Image, Size};

/// The lower left `size` pixels of the framebuffer that is bound for reading.
pub fn read_pixels(size: Size) -> Image {
    let Size { width, height } = size;
    let mut pixels = vec![[0_u8; 4]; width as usize * height as usize];
    let into = pixels.as_mut_ptr().cast();
    // SAFETY: `pixels` has four bytes for each pixel, and rows are not padded.
    unsafe {
        gl::PixelStorei(gl::PACK_ALIGNMENT, 4);
        gl::ReadPixels(0, 0, width, height, gl::RGBA, gl::UNSIGNED_BYTE, into);
    }
    Image::new(size, pixels)
}
