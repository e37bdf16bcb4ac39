//! A lit, textured cube in OpenGL, with any of the mistakes that the page describes.

use std::ffi::CStr;
use std::mem::ManuallyDrop;
use std::ptr::null;

use cgmath::{Deg, Matrix, Matrix3, Matrix4, Vector3, perspective, vec3};
use checks::opengl::{
    attribute, bind_new_texture, changed, draw_described, in_context, program,
};
use pipeline::{Image, Size};

use self::Alteration::*;

const VERTEX_SHADER: &str = "#version 330 core
    layout(location = 0) in vec3 position;
    layout(location = 1) in vec3 normal;
    layout(location = 2) in vec2 corner;
    uniform mat4 to_clip, model;
    out vec3 facing;
    out vec2 place;
    void main() {
        facing = transpose(inverse(mat3(model))) * normal;
        place = corner;
        gl_Position = to_clip * vec4(position, 1.0);
    }";
const FRAGMENT_SHADER: &str = "#version 330 core
    uniform sampler2D picture;
    in vec3 facing;
    in vec2 place;
    out vec4 color;
    void main() {
        vec3 n = normalize(facing);
        float light = 0.06 + max(dot(n, normalize(vec3(-0.4, 0.8, 0.3))), 0.0);
        vec3 linear = light * texture(picture, place).rgb;
        color = vec4(pow(linear, vec3(1.0 / 2.2)), 1.0);
    }";

/// A mistake, or a check that the page recommends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alteration {
    NoVertexArray,
    NoProgram,
    BrokenShader,
    NotEnabled,
    StrideInFloats,
    OffsetInFloats,
    UniformTooEarly,
    UniformMisspelt,
    Transposed,
    Reversed,
    DepthNotCleared,
    NoDepthTest,
    Clockwise,
    NoMipmaps,
    TopRowFirst,
    Misaligned,
    NotEncoded,
    NotDecoded,
    NormalsLeftBehind,
    NormalsTooShort,
    NoCulling,
    NoMatrices,
    ShowMagenta,
    ShowNormals,
    ShowPlaces,
    UnlitGrey,
}

/// The picture, and the first error that OpenGL reported.
pub fn draw(changes: &[Alteration]) -> (u32, Image) {
    let has = |change| changes.contains(&change);
    in_context(Size { width: 400, height: 400 }, || {
        let program = shaders(&has);
        texture(&has);
        // Stale depth shows only from the second frame on.
        for _ in 0..2 {
            clear(&has);
            uniforms(program, &has);
            triangles(&has);
        }
        // SAFETY: this takes no pointer.
        let errors = std::iter::repeat_with(|| unsafe { gl::GetError() });
        let errors: Vec<u32> = errors.take_while(|&it| it != gl::NO_ERROR).collect();
        errors.first().copied().unwrap_or(gl::NO_ERROR)
    })
}

type Has<'a> = &'a dyn Fn(Alteration) -> bool;

fn shaders(has: Has) -> u32 {
    let edit = |shader, edits: &[(Alteration, &str, &str)]| {
        let wanted = edits.iter().filter(|(change, ..)| has(*change));
        wanted.fold(shader, |shader, (_, from, to)| changed(shader, from, to))
    };
    let encoded = "pow(linear, vec3(1.0 / 2.2))";
    let vertex = edit(
        VERTEX_SHADER,
        &[
            (NormalsLeftBehind, "transpose(inverse(mat3(model))) * ", ""),
            (NoMatrices, "to_clip * vec4(position, 1.0)", "vec4(0.5 * position, 1.0)"),
        ],
    );
    let fragment = edit(
        FRAGMENT_SHADER,
        &[
            (NormalsTooShort, "normalize(facing)", "facing"),
            (UnlitGrey, "light * ", ""),
            (NotEncoded, encoded, "linear"),
            (ShowMagenta, encoded, "1.0, 0.0, 1.0"),
            (ShowNormals, encoded, "0.5 + 0.5 * n"),
            (ShowPlaces, encoded, "place, 0.0"),
        ],
    );
    // The context deletes it.
    let mut program = ManuallyDrop::new(program(vertex, fragment)).id;
    // SAFETY: the source ends in a zero byte, as a null length promises.
    unsafe {
        gl::UseProgram(0);
        if has(BrokenShader) {
            let source = c"#version 330 core\nvoid main() { gl_Position = vec3(0.0); }";
            let shader = gl::CreateShader(gl::VERTEX_SHADER);
            gl::ShaderSource(shader, 1, &source.as_ptr(), null());
            gl::CompileShader(shader);
            program = gl::CreateProgram();
            gl::AttachShader(program, shader);
            gl::LinkProgram(program);
        }
    }
    program
}

/// A letter F, top row first. A row is 21 bytes, which is not a multiple of 4.
const LETTER: [&str; 7] =
    [".......", "..###..", "..#....", "..##...", "..#....", "..#....", "......."];

fn texture(has: Has) {
    let mut rows = LETTER;
    if !has(TopRowFirst) {
        rows.reverse();
    }
    let texel = |it| {
        if it == b'#' {
            [255, 204, 0]
        } else {
            [130, 60, 220]
        }
    };
    let mut bytes: Vec<u8> = rows.concat().bytes().flat_map(texel).collect();
    if has(UnlitGrey) {
        bytes.fill(128);
    }
    // Room for the padding that OpenGL expects when it is misaligned.
    bytes.resize(7 * 24, 0);
    let format = if has(NotDecoded) { gl::RGB8 } else { gl::SRGB8 } as i32;
    let (target, from) = (gl::TEXTURE_2D, bytes.as_ptr().cast());
    bind_new_texture();
    // SAFETY: `bytes` holds 7 rows at either alignment.
    unsafe {
        if !has(Misaligned) {
            gl::PixelStorei(gl::UNPACK_ALIGNMENT, 1);
        }
        gl::TexImage2D(target, 0, format, 7, 7, 0, gl::RGB, gl::UNSIGNED_BYTE, from);
        gl::TexParameteri(target, gl::TEXTURE_MAG_FILTER, gl::NEAREST as i32);
        if !has(NoMipmaps) {
            gl::TexParameteri(target, gl::TEXTURE_MIN_FILTER, gl::NEAREST as i32);
        }
    }
}

fn clear(has: Has) {
    // SAFETY: none of these takes a pointer.
    unsafe {
        let stale = has(DepthNotCleared) && gl::IsEnabled(gl::DEPTH_TEST) == gl::TRUE;
        gl::ClearColor(0.16, 0.22, 0.28, 1.0);
        gl::Clear(gl::COLOR_BUFFER_BIT | if stale { 0 } else { gl::DEPTH_BUFFER_BIT });
        if !has(NoDepthTest) {
            gl::Enable(gl::DEPTH_TEST);
        }
        if !has(NoCulling) {
            gl::Enable(gl::CULL_FACE);
        }
    }
}

/// Unlike `Program`'s, this leaves it to the caller to put the program in use.
fn set_matrix(program: u32, name: &CStr, matrix: Matrix4<f64>) {
    let matrix: Matrix4<f32> = matrix.cast().unwrap();
    // SAFETY: `name` ends in a zero byte, and the matrix is 16 floats.
    unsafe {
        let place = gl::GetUniformLocation(program, name.as_ptr());
        gl::UniformMatrix4fv(place, 1, gl::FALSE, matrix.as_ptr());
    }
}

fn uniforms(program: u32, has: Has) {
    let model = Matrix4::from_angle_y(Deg(125.0)) * Matrix4::from_scale(5.0);
    let view = Matrix4::from_translation(vec3(0.0, 0.5, -27.0))
        * Matrix4::from_angle_x(Deg(25.0));
    let projection = perspective(Deg(40.0), 1.0, 1.0, 100.0);
    let to_clip = if has(Reversed) {
        model * view * projection
    } else if has(Transposed) {
        (projection * view * model).transpose()
    } else {
        projection * view * model
    };
    // SAFETY: this takes no pointer.
    let use_program = |program| unsafe { gl::UseProgram(program) };
    use_program(if has(UniformTooEarly) { 0 } else { program });
    set_matrix(program, c"model", model);
    let name = if has(UniformMisspelt) {
        c"toClip"
    } else {
        c"to_clip"
    };
    set_matrix(program, name, to_clip);
    if has(UniformMisspelt) {
        // SAFETY: `name` ends in a zero byte.
        assert_eq!(unsafe { gl::GetUniformLocation(program, name.as_ptr()) }, -1);
    }
    use_program(if has(NoProgram) { 0 } else { program });
}

/// Position, normal and texture coordinates, for six faces of two triangles each.
fn vertices() -> Vec<[f64; 8]> {
    let sides = [0.0, 90.0, 180.0, 270.0].map(|it| Matrix3::from_angle_y(Deg(it)));
    let ends = [-90.0, 90.0].map(|it| Matrix3::from_angle_x(Deg(it)));
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let face = |turn: Matrix3<f64>| {
        [0, 1, 2, 0, 2, 3].map(|n| {
            let [u, v] = corners[n];
            let at = turn * vec3(2.0 * u - 1.0, 2.0 * v - 1.0, 1.0);
            let Vector3 { x, y, z } = turn.z;
            [at.x, at.y, at.z, x, y, z, u, v]
        })
    };
    sides.into_iter().chain(ends).flat_map(face).collect()
}

fn triangles(has: Has) {
    let mut vertices = vertices();
    if has(Clockwise) {
        vertices.reverse();
    }
    let stride = if has(StrideInFloats) { 8 } else { 32 };
    let unit = if has(OffsetInFloats) { 1 } else { 4 };
    draw_described(gl::TRIANGLES, &vertices, || {
        attribute(0, 3, stride, 0);
        attribute(1, 3, stride, 3 * unit);
        attribute(2, 2, stride, 6 * unit);
        // SAFETY: neither call takes a pointer.
        unsafe {
            if has(NotEnabled) {
                gl::DisableVertexAttribArray(0);
            }
            if has(NoVertexArray) {
                gl::BindVertexArray(0);
            }
        }
    });
}
