//! A lesson with two programs and two passes: it draws a red square into a texture, and
//! then shows that texture's negative.
#![allow(unsafe_code)]

use common::opengl::prelude::*;

const TEXTURE_SIDE: i32 = 64;

#[derive(Clone, Default)]
struct Demo;

struct Gpu {
    square: Mesh,
    texture: u32,
    framebuffer: u32,
}

impl Lesson for Demo {
    const TITLE: &str = "A negative";
}

impl DrawInPasses for Demo {
    type Gpu = Gpu;

    const PROGRAMS: &[ProgramSource] = &[
        ProgramSource {
            name: "red",
            shaders: [shader!("corner.vert"), shader!("red.frag")],
        },
        ProgramSource {
            name: "negative",
            shaders: [shader!("corner.vert"), shader!("negative.frag")],
        },
    ];

    fn set_up(&self) -> Result<Gpu, String> {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        let square = Mesh::new(&corners, &[2], &[0, 1, 2, 0, 2, 3]);
        let (mut texture, mut framebuffer) = (0, 0);
        let (flat, side, empty) = (gl::TEXTURE_2D, TEXTURE_SIDE, std::ptr::null());
        // SAFETY: each pointer has room for one name, and a null one uploads nothing.
        unsafe {
            gl::GenTextures(1, &mut texture);
            gl::BindTexture(flat, texture);
            gl::TexImage2D(
                flat,
                0,
                gl::RGBA8 as i32,
                side,
                side,
                0,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                empty,
            );
            gl::TexParameteri(flat, gl::TEXTURE_MIN_FILTER, gl::LINEAR as i32);
            gl::GenFramebuffers(1, &mut framebuffer);
            gl::BindFramebuffer(gl::FRAMEBUFFER, framebuffer);
            gl::FramebufferTexture2D(
                gl::FRAMEBUFFER,
                gl::COLOR_ATTACHMENT0,
                flat,
                texture,
                0,
            );
        }
        Ok(Gpu { square, texture, framebuffer })
    }

    fn draw_passes(&self, gpu: &Gpu, programs: &Programs, size: Size) {
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, gpu.framebuffer);
            gl::Viewport(0, 0, TEXTURE_SIDE, TEXTURE_SIDE);
            gl::Clear(gl::COLOR_BUFFER_BIT);
        }
        programs.bind("red").set_float(c"scale", 0.5);
        gpu.square.draw();

        // SAFETY: these calls take no pointers.
        unsafe {
            gl::BindFramebuffer(gl::FRAMEBUFFER, 0);
            gl::Viewport(0, 0, size.width, size.height);
            gl::BindTexture(gl::TEXTURE_2D, gpu.texture);
        }
        programs.bind("negative").set_float(c"scale", 1.0);
        gpu.square.draw();
    }
}

fn main() -> std::process::ExitCode {
    common::run_with_gl::<Demo>()
}
