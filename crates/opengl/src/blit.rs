//! Shows a picture that the CPU has computed.

use pipeline::{Image, Size};

/// Copies images to the framebuffer, pixel for pixel. Its OpenGL objects last as long
/// as the context.
pub struct Blit {
    texture: u32,
    framebuffer: u32,
}

impl Blit {
    /// Makes a texture, and a framebuffer through which to read it.
    #[expect(clippy::new_without_default, reason = "it needs a context")]
    pub fn new() -> Blit {
        let (mut texture, mut framebuffer) = (0, 0);
        // SAFETY: each pointer has room for one name.
        unsafe {
            gl::GenTextures(1, &mut texture);
            gl::GenFramebuffers(1, &mut framebuffer);
        }
        Blit { texture, framebuffer }
    }

    /// Puts `image` at the lower left.
    pub fn draw(&self, image: &Image) {
        let Size { width: w, height: h } = image.size();
        let (flat, read) = (gl::TEXTURE_2D, gl::READ_FRAMEBUFFER);
        let (format, pixels) = (gl::RGBA8 as i32, image.pixels().as_ptr().cast());
        // SAFETY: an image has four bytes for each pixel, and its rows are not padded.
        unsafe {
            gl::BindTexture(flat, self.texture);
            gl::TexImage2D(
                flat,
                0,
                format,
                w,
                h,
                0,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                pixels,
            );
            gl::BindFramebuffer(read, self.framebuffer);
            gl::FramebufferTexture2D(
                read,
                gl::COLOR_ATTACHMENT0,
                flat,
                self.texture,
                0,
            );
            gl::BlitFramebuffer(
                0,
                0,
                w,
                h,
                0,
                0,
                w,
                h,
                gl::COLOR_BUFFER_BIT,
                gl::NEAREST,
            );
            gl::BindFramebuffer(read, 0);
        }
    }
}
