// doc-region-begin meshes
//! Meshes, textures and programs. They last until the window closes.

use std::ffi::CStr;

use cgmath::{Matrix, Matrix4};
use gl::types::GLenum;
use image::RgbaImage;

/// A position, a normal and texture coordinates.
pub type Vertex = [f32; 8];

pub struct Mesh {
    vertex_array: u32,
    count: i32,
}

impl Mesh {
    pub fn new(vertices: &[Vertex], indices: &[u32]) -> Mesh {
        let mut vertex_array = 0;
        let stride = size_of::<Vertex>() as i32;
        // SAFETY: `vertex_array` has room for one name; each attribute fits a vertex.
        unsafe {
            gl::GenVertexArrays(1, &mut vertex_array);
            gl::BindVertexArray(vertex_array);
            fill_buffer(gl::ARRAY_BUFFER, vertices);
            fill_buffer(gl::ELEMENT_ARRAY_BUFFER, indices);
            for (location, size, offset) in [(0, 3, 0), (1, 3, 12), (2, 2, 24)] {
                let at = offset as _;
                gl::VertexAttribPointer(
                    location,
                    size,
                    gl::FLOAT,
                    gl::FALSE,
                    stride,
                    at,
                );
                gl::EnableVertexAttribArray(location);
            }
        }
        Mesh { vertex_array, count: indices.len() as i32 }
    }

    pub fn draw(&self) {
        // SAFETY: the index buffer holds `count` indices, and each names a vertex.
        unsafe {
            gl::BindVertexArray(self.vertex_array);
            gl::DrawElements(gl::TRIANGLES, self.count, gl::UNSIGNED_INT, 0 as _);
        }
    }
}

fn fill_buffer<T>(target: GLenum, data: &[T]) {
    let (mut buffer, bytes) = (0, size_of_val(data) as isize);
    // SAFETY: `buffer` has room for one name, and `data` is `bytes` long.
    unsafe {
        gl::GenBuffers(1, &mut buffer);
        gl::BindBuffer(target, buffer);
        gl::BufferData(target, bytes, data.as_ptr().cast(), gl::STATIC_DRAW);
    }
}
// doc-region-end meshes

// doc-region-begin textures
pub struct Texture {
    id: u32,
}

impl Texture {
    /// `picture` is in sRGB, with its top row first.
    pub fn new(picture: &RgbaImage) -> Texture {
        let from_bottom = image::imageops::flip_vertical(picture);
        let mut id = 0;
        // SAFETY: `id` has room for one name, and the image has 4 bytes a texel.
        unsafe {
            gl::GenTextures(1, &mut id);
            gl::BindTexture(gl::TEXTURE_2D, id);
            gl::TexImage2D(
                gl::TEXTURE_2D,
                0,
                gl::SRGB8_ALPHA8 as i32,
                picture.width() as i32,
                picture.height() as i32,
                0,
                gl::RGBA,
                gl::UNSIGNED_BYTE,
                from_bottom.as_ptr().cast(),
            );
            gl::GenerateMipmap(gl::TEXTURE_2D);
            let filter = gl::LINEAR_MIPMAP_LINEAR as i32;
            gl::TexParameteri(gl::TEXTURE_2D, gl::TEXTURE_MIN_FILTER, filter);
        }
        Texture { id }
    }

    pub fn bind(&self, unit: u32) {
        // SAFETY: these calls take no pointers.
        unsafe {
            gl::ActiveTexture(gl::TEXTURE0 + unit);
            gl::BindTexture(gl::TEXTURE_2D, self.id);
        }
    }
}
// doc-region-end textures

// doc-region-begin programs
pub struct Program {
    id: u32,
}

impl Program {
    pub fn new(vertex: &str, fragment: &str) -> Result<Program, String> {
        let (mut succeeded, mut log) = (0, [0_u8; 4096]);
        let (room, log_start) = (log.len() as i32, log.as_mut_ptr().cast());
        let mut written = 0;
        // SAFETY: each text is as long as we say, and `log` has `room` bytes.
        unsafe {
            let id = gl::CreateProgram();
            for (stage, name, text) in [
                (gl::VERTEX_SHADER, "vertex", vertex),
                (gl::FRAGMENT_SHADER, "fragment", fragment),
            ] {
                let shader = gl::CreateShader(stage);
                let (start, length) = (text.as_ptr().cast(), text.len() as i32);
                gl::ShaderSource(shader, 1, &start, &length);
                gl::CompileShader(shader);
                gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut succeeded);
                if succeeded == 0 {
                    gl::GetShaderInfoLog(shader, room, &mut written, log_start);
                    let message = String::from_utf8_lossy(&log[..written as usize]);
                    return Err(format!("in a {name} shader: {message}"));
                }
                gl::AttachShader(id, shader);
                gl::DeleteShader(shader);
            }
            gl::LinkProgram(id);
            gl::GetProgramiv(id, gl::LINK_STATUS, &mut succeeded);
            if succeeded == 0 {
                gl::GetProgramInfoLog(id, room, &mut written, log_start);
                let message = String::from_utf8_lossy(&log[..written as usize]);
                return Err(format!("cannot link: {message}"));
            }
            Ok(Program { id })
        }
    }

    /// Call this before setting the program's uniforms, or drawing with it.
    pub fn bind(&self) {
        // SAFETY: this call takes no pointers.
        unsafe { gl::UseProgram(self.id) };
    }

    pub fn set_matrix(&self, name: &CStr, matrix: Matrix4<f32>) {
        // SAFETY: `name` ends in a zero byte, and the matrix is 16 floats.
        unsafe {
            let location = gl::GetUniformLocation(self.id, name.as_ptr());
            gl::UniformMatrix4fv(location, 1, gl::FALSE, matrix.as_ptr());
        }
    }

    pub fn set_int(&self, name: &CStr, value: i32) {
        // SAFETY: `name` ends in a zero byte.
        unsafe { gl::Uniform1i(gl::GetUniformLocation(self.id, name.as_ptr()), value) };
    }
}

pub fn check_errors() -> Result<(), String> {
    // SAFETY: this call takes no pointers.
    match unsafe { gl::GetError() } {
        gl::NO_ERROR => Ok(()),
        error => Err(format!("OpenGL reported error {error:#06x}")),
    }
}
// doc-region-end programs
