//! What is drawn. Its OpenGL objects last until the window closes.

use std::ptr::null;

use cgmath::{Deg, Matrix, Matrix4, Rad, perspective, vec3};
use gl::types::{GLchar, GLenum};

/// x, y and z, then red, green and blue.
const VERTICES: [[f32; 6]; 4] = [
    [1.0, 1.0, 1.0, 1.0, 0.8, 0.0],
    [1.0, -1.0, -1.0, 0.6, 0.2, 1.0],
    [-1.0, 1.0, -1.0, 0.0, 0.0, 1.0],
    [-1.0, -1.0, 1.0, 1.0, 1.0, 1.0],
];

/// Counter-clockwise, seen from outside.
const INDICES: [u32; 12] = [0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2];

pub struct Gpu {
    program: u32,
    vertex_array: u32,
}

impl Gpu {
    pub fn upload() -> Result<Gpu, String> {
        let program = link(include_str!("shader.vert"), include_str!("shader.frag"))?;
        let mut vertex_array = 0;
        let stride = size_of::<[f32; 6]>() as i32;
        // SAFETY: `vertex_array` has room for one name; each attribute fits in a vertex.
        unsafe {
            gl::GenVertexArrays(1, &mut vertex_array);
            gl::BindVertexArray(vertex_array);
            fill_buffer(gl::ARRAY_BUFFER, &VERTICES);
            fill_buffer(gl::ELEMENT_ARRAY_BUFFER, &INDICES);
            for (location, offset) in [(0, 0), (1, size_of::<[f32; 3]>())] {
                gl::VertexAttribPointer(
                    location,
                    3,
                    gl::FLOAT,
                    gl::FALSE,
                    stride,
                    offset as _,
                );
                gl::EnableVertexAttribArray(location);
            }
        }
        Ok(Gpu { program, vertex_array })
    }

    pub fn draw(&self, width: i32, height: i32, seconds: f32) -> Result<(), String> {
        let model_to_world =
            Matrix4::from_angle_y(Rad(seconds)) * Matrix4::from_angle_x(Rad(0.5));
        let world_to_camera = Matrix4::from_translation(vec3(0.0, 0.0, -6.0));
        let aspect = width as f32 / height as f32;
        let camera_to_clip = perspective(Deg(45.0), aspect, 0.1, 100.0);
        let model_to_clip = camera_to_clip * world_to_camera * model_to_world;

        // SAFETY: the name ends in a zero byte, the matrix is 16 floats, and each
        // index names a vertex.
        let error = unsafe {
            gl::Viewport(0, 0, width, height);
            gl::ClearColor(0.04, 0.08, 0.12, 1.0);
            gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT);
            gl::Enable(gl::DEPTH_TEST);

            gl::UseProgram(self.program);
            let location =
                gl::GetUniformLocation(self.program, c"model_to_clip".as_ptr());
            gl::UniformMatrix4fv(location, 1, gl::FALSE, model_to_clip.as_ptr());
            gl::BindVertexArray(self.vertex_array);
            gl::DrawElements(
                gl::TRIANGLES,
                INDICES.len() as i32,
                gl::UNSIGNED_INT,
                null(),
            );
            gl::GetError()
        };
        match error {
            gl::NO_ERROR => Ok(()),
            _ => Err(format!("OpenGL reported error {error:#06x}")),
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

fn link(vertex: &str, fragment: &str) -> Result<u32, String> {
    let stages = [
        (gl::VERTEX_SHADER, "shader.vert", vertex),
        (gl::FRAGMENT_SHADER, "shader.frag", fragment),
    ];
    let mut succeeded = 0;
    // SAFETY: each text is as long as we say, and `succeeded` has room for a number.
    unsafe {
        let program = gl::CreateProgram();
        for (stage, file, text) in stages {
            let shader = gl::CreateShader(stage);
            gl::ShaderSource(shader, 1, &text.as_ptr().cast(), &(text.len() as i32));
            gl::CompileShader(shader);
            gl::GetShaderiv(shader, gl::COMPILE_STATUS, &mut succeeded);
            if succeeded == 0 {
                return Err(format!(
                    "{file}: {}",
                    read_log(shader, gl::GetShaderInfoLog)
                ));
            }
            gl::AttachShader(program, shader);
            gl::DeleteShader(shader);
        }
        gl::LinkProgram(program);
        gl::GetProgramiv(program, gl::LINK_STATUS, &mut succeeded);
        if succeeded == 0 {
            return Err(read_log(program, gl::GetProgramInfoLog));
        }
        Ok(program)
    }
}

fn read_log(id: u32, get: unsafe fn(u32, i32, *mut i32, *mut GLchar)) -> String {
    let (mut log, mut length) = ([0_u8; 8192], 0);
    // SAFETY: OpenGL writes no more than the size that it is given.
    unsafe { get(id, log.len() as i32, &mut length, log.as_mut_ptr().cast()) };
    String::from_utf8_lossy(&log[..length as usize])
        .trim()
        .into()
}
