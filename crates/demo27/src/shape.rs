//! The shapes that are sent to OpenGL.

use gl::types::GLenum;

// doc-region-begin quad
/// x, y and z in model space, then red, green and blue.
type Vertex = [f32; 6];

/// White, and counter-clockwise from the lower left.
pub const QUAD: [Vertex; 4] = [
    [-1.0, -1.0, 0.0, 1.0, 1.0, 1.0],
    [1.0, -1.0, 0.0, 1.0, 1.0, 1.0],
    [1.0, 1.0, 0.0, 1.0, 1.0, 1.0],
    [-1.0, 1.0, 0.0, 1.0, 1.0, 1.0],
];

/// Two triangles, which share corners 0 and 2.
pub const QUAD_INDICES: [u32; 6] = [0, 1, 2, 0, 2, 3];
// doc-region-end quad

// doc-region-begin cube
/// Red grows with x, green with y and blue with z.
pub const CUBE: [Vertex; 8] = [
    [-1.0, -1.0, 1.0, 0.0, 0.0, 1.0],
    [1.0, -1.0, 1.0, 1.0, 0.0, 1.0],
    [1.0, 1.0, 1.0, 1.0, 1.0, 1.0],
    [-1.0, 1.0, 1.0, 0.0, 1.0, 1.0],
    [-1.0, -1.0, -1.0, 0.0, 0.0, 0.0],
    [1.0, -1.0, -1.0, 1.0, 0.0, 0.0],
    [1.0, 1.0, -1.0, 1.0, 1.0, 0.0],
    [-1.0, 1.0, -1.0, 0.0, 1.0, 0.0],
];

pub const CUBE_INDICES: [u32; 36] = [
    0, 1, 2, 0, 2, 3, // front
    1, 5, 6, 1, 6, 2, // right
    3, 2, 6, 3, 6, 7, // top
    5, 4, 7, 5, 7, 6, // back
    4, 0, 3, 4, 3, 7, // left
    4, 5, 1, 4, 1, 0, // bottom
];
// doc-region-end cube

/// Indexed triangles in OpenGL's memory.
pub struct Shape {
    vertex_array: u32,
    buffers: [u32; 2],
    count: i32,
}

impl Shape {
    // doc-region-begin upload
    pub fn upload(vertices: &[Vertex], indices: &[u32]) -> Shape {
        let mut vertex_array = 0;
        let stride = size_of::<Vertex>() as i32;
        let offset = 3 * size_of::<f32>();
        // SAFETY: `vertex_array` has room for one name; each attribute fits a vertex.
        unsafe {
            gl::GenVertexArrays(1, &mut vertex_array);
            gl::BindVertexArray(vertex_array);

            let vertex_buffer = fill_buffer(gl::ARRAY_BUFFER, vertices);
            gl::VertexAttribPointer(0, 3, gl::FLOAT, gl::FALSE, stride, 0 as _);
            gl::EnableVertexAttribArray(0);
            gl::VertexAttribPointer(1, 3, gl::FLOAT, gl::FALSE, stride, offset as _);
            gl::EnableVertexAttribArray(1);

            let index_buffer = fill_buffer(gl::ELEMENT_ARRAY_BUFFER, indices);
            let buffers = [vertex_buffer, index_buffer];
            Shape { vertex_array, buffers, count: indices.len() as i32 }
        }
    }
    // doc-region-end upload

    // doc-region-begin draw
    pub fn draw(&self) {
        // SAFETY: the index buffer holds `count` indices, and each names a vertex.
        unsafe {
            gl::BindVertexArray(self.vertex_array);
            gl::DrawElements(gl::TRIANGLES, self.count, gl::UNSIGNED_INT, 0 as _);
        }
    }
    // doc-region-end draw
}

fn fill_buffer<T>(target: GLenum, data: &[T]) -> u32 {
    let mut buffer = 0;
    let bytes = size_of_val(data) as isize;
    // SAFETY: `buffer` has room for one name, and `data` is `bytes` long.
    unsafe {
        gl::GenBuffers(1, &mut buffer);
        gl::BindBuffer(target, buffer);
        gl::BufferData(target, bytes, data.as_ptr().cast(), gl::STATIC_DRAW);
    }
    buffer
}

impl Drop for Shape {
    fn drop(&mut self) {
        // SAFETY: each pointer leads to as many names as we say.
        unsafe {
            gl::DeleteVertexArrays(1, &self.vertex_array);
            gl::DeleteBuffers(2, self.buffers.as_ptr());
        }
    }
}
