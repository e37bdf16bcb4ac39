//! Chapter 26: buffers and shaders.
#![allow(unsafe_code)]

use common::opengl::prelude::*;

const BACKGROUND: [f32; 3] = [0.04, 0.08, 0.12];

// doc-region-begin vertices
/// x and y in NDC, then red, green and blue.
type Vertex = [f32; 5];

const VERTICES: [Vertex; 15] = [
    // A triangle, with a different colour at each corner.
    [-0.5, -0.5, 1.0, 0.0, 0.0],
    [0.5, -0.5, 0.0, 1.0, 0.0],
    [0.0, 0.5, 0.0, 0.0, 1.0],
    // Paddle 1, as two triangles.
    [-1.0, -0.3, 0.6, 0.2, 1.0],
    [-0.8, -0.3, 0.6, 0.2, 1.0],
    [-0.8, 0.3, 0.6, 0.2, 1.0],
    [-1.0, -0.3, 0.6, 0.2, 1.0],
    [-0.8, 0.3, 0.6, 0.2, 1.0],
    [-1.0, 0.3, 0.6, 0.2, 1.0],
    // doc-region-end vertices
    // Paddle 2.
    [0.8, -0.3, 1.0, 0.8, 0.0],
    [1.0, -0.3, 1.0, 0.8, 0.0],
    [1.0, 0.3, 1.0, 0.8, 0.0],
    [0.8, -0.3, 1.0, 0.8, 0.0],
    [1.0, 0.3, 1.0, 0.8, 0.0],
    [0.8, 0.3, 1.0, 0.8, 0.0],
];

/// How much of the buffer to draw, and how.
#[derive(Clone)]
pub struct Demo {
    count: usize,
    outlines: bool,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo { count: VERTICES.len(), outlines: false }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Buffers and shaders";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Down, "draw one vertex fewer", |demo| {
            demo.count = demo.count.saturating_sub(1);
        }),
        press(Key::Up, "draw one vertex more", |demo| {
            demo.count = VERTICES.len().min(demo.count + 1);
        }),
        press(Key::Space, "outlines on or off", |demo| demo.outlines = !demo.outlines),
    ];

    fn status(&self) -> String {
        format!("{} of {} vertices", self.count, VERTICES.len())
    }
}

// doc-region-begin upload
/// OpenGL's names for the objects that we have made.
pub struct Triangles {
    buffer: u32,
    vertex_array: u32,
}

impl DrawWithGl for Demo {
    type Gpu = Triangles;

    const SHADERS: [Source; 2] = [shader!("colors.vert"), shader!("colors.frag")];

    fn upload(&self) -> Result<Triangles, String> {
        let buffer = fill_buffer();
        Ok(Triangles { buffer, vertex_array: describe(buffer) })
    }
    // doc-region-end upload

    // doc-region-begin draw
    fn draw(&self, triangles: &Triangles, program: &Program, size: Size) {
        draw_in_square_viewport(size, BACKGROUND);
        let style = if self.outlines { gl::LINE } else { gl::FILL };
        // SAFETY: `count` is never more than the vertices in the buffer.
        unsafe {
            gl::PolygonMode(gl::FRONT_AND_BACK, style);
            gl::UseProgram(program.id);
            gl::BindVertexArray(triangles.vertex_array);
            gl::DrawArrays(gl::TRIANGLES, 0, self.count as i32);
        }
    }
    // doc-region-end draw
}

// doc-region-begin fill buffer
fn fill_buffer() -> u32 {
    let mut buffer = 0;
    let start = VERTICES.as_ptr().cast();
    let bytes = size_of_val(&VERTICES) as isize;
    // SAFETY: `buffer` has room for one name, and `VERTICES` is `bytes` long.
    unsafe {
        gl::GenBuffers(1, &mut buffer);
        gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
        gl::BufferData(gl::ARRAY_BUFFER, bytes, start, gl::STATIC_DRAW);
    }
    buffer
}
// doc-region-end fill buffer

// doc-region-begin describe
fn describe(buffer: u32) -> u32 {
    let mut vertex_array = 0;
    let stride = size_of::<Vertex>() as i32;
    let color_offset = 2 * size_of::<f32>();
    // SAFETY: `vertex_array` has room for one name; each attribute fits in a vertex.
    unsafe {
        gl::GenVertexArrays(1, &mut vertex_array);
        gl::BindVertexArray(vertex_array);
        gl::BindBuffer(gl::ARRAY_BUFFER, buffer);

        gl::VertexAttribPointer(0, 2, gl::FLOAT, gl::FALSE, stride, 0 as _);
        gl::EnableVertexAttribArray(0);
        gl::VertexAttribPointer(1, 3, gl::FLOAT, gl::FALSE, stride, color_offset as _);
        gl::EnableVertexAttribArray(1);
    }
    vertex_array
}
// doc-region-end describe

// doc-region-begin drop
impl Drop for Triangles {
    fn drop(&mut self) {
        // SAFETY: each pointer leads to one name.
        unsafe {
            gl::DeleteVertexArrays(1, &self.vertex_array);
            gl::DeleteBuffers(1, &self.buffer);
        }
    }
}
// doc-region-end drop
