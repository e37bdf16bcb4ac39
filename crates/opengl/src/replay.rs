//! Carries out a `Frame`'s calls with real OpenGL.

use pipeline::{Buffer, Call, ClipVertex, Frame, Mode, Size};

use super::{Program, Source, names};

const VERTEX_SHADER: &str = "#version 330 core
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 color;
out vec4 shade;
void main() { gl_Position = position; shade = clamp(color, 0.0, 1.0); }";

const FRAGMENT_SHADER: &str = "#version 330 core
in vec4 shade;
out vec4 result;
void main() { result = shade; }";

/// A position, then a colour.
type Packed = [[f32; 4]; 2];

/// Draws frames in the current context, which it expects to have to itself. Its
/// buffer lasts as long as that context.
///
/// ```
/// use common::opengl::{Offscreen, Replay};
/// use pipeline::{Buffer, Color, Frame, Size};
///
/// let mut frame = Frame::new(Size { width: 2, height: 2 });
/// frame.clear_color(Color::WHITE);
/// frame.clear(Buffer::Color);
///
/// let offscreen = Offscreen::new(frame.size()).unwrap();
/// Replay::new().draw(&frame);
/// assert_eq!(offscreen.read().pixel(1, 1), [255, 255, 255]);
/// ```
pub struct Replay {
    program: Program,
    /// How many vertices each primitive has in the buffer.
    counts: Vec<i32>,
}

impl Replay {
    /// Sets up one buffer, and shaders that pass vertices through unchanged.
    #[expect(clippy::new_without_default, reason = "it needs a context")]
    pub fn new() -> Replay {
        let [vertex, fragment] = [VERTEX_SHADER, FRAGMENT_SHADER]
            .map(|text| Source { file: file!(), text: text.into() });
        let program = Program::new(&vertex, &fragment).expect("this is GLSL 3.30");
        let (mut array, mut buffer) = (0, 0);
        // SAFETY: each id has room to be written.
        unsafe {
            gl::GenVertexArrays(1, &mut array);
            gl::BindVertexArray(array);
            gl::GenBuffers(1, &mut buffer);
            gl::BindBuffer(gl::ARRAY_BUFFER, buffer);
            for slot in 0..2 {
                let offset = slot as usize * size_of::<[f32; 4]>();
                let stride = size_of::<Packed>() as i32;
                gl::VertexAttribPointer(
                    slot,
                    4,
                    gl::FLOAT,
                    gl::FALSE,
                    stride,
                    offset as _,
                );
                gl::EnableVertexAttribArray(slot);
            }
            gl::Disable(gl::DITHER);
        }
        Replay { program, counts: Vec::new() }
    }

    /// Draws a frame.
    pub fn draw(&mut self, frame: &Frame) {
        self.upload(frame);
        self.play(frame);
    }

    /// The first half of [`Replay::draw`]: sends the frame's vertices to OpenGL.
    pub fn upload(&mut self, frame: &Frame) {
        let pack = |vertex: &ClipVertex| -> Packed {
            [<[f64; 4]>::from(vertex.position).map(|n| n as f32), vertex.color.into()]
        };
        let mut packed = Vec::with_capacity(frame.vertices().len());
        self.counts.clear();
        for primitive in frame.primitives() {
            let (mode, before) = (primitive.mode, packed.len());
            let vertices = &frame.vertices()[primitive.range.clone()];
            if mode == Mode::Quads {
                let count = vertices.len();
                let corners =
                    (0..mode.shapes(count)).flat_map(|n| mode.corners(count, n));
                packed.extend(corners.map(|corner| pack(&vertices[corner])));
            } else {
                packed.extend(vertices.iter().map(pack));
            }
            self.counts.push((packed.len() - before) as i32);
        }
        let (bytes, data) = (size_of_val(&packed[..]) as isize, packed.as_ptr().cast());
        // SAFETY: `data` points to `bytes` bytes.
        unsafe { gl::BufferData(gl::ARRAY_BUFFER, bytes, data, gl::STREAM_DRAW) };
    }

    /// The second half: makes the calls of the frame that was uploaded last.
    pub fn play(&self, frame: &Frame) {
        start_afresh(frame.size());
        // SAFETY: this call takes no pointers.
        unsafe { gl::Clear(gl::COLOR_BUFFER_BIT | gl::DEPTH_BUFFER_BIT) };
        self.play_over(frame);
    }

    /// As [`Replay::play`], for a frame that clears all that it uses.
    pub fn play_over(&self, frame: &Frame) {
        start_afresh(frame.size());
        self.program.bind();
        let (mut counts, mut first) = (self.counts.iter().copied(), 0);
        // SAFETY: no call takes a pointer, and the counts add up to what was uploaded.
        unsafe {
            // doc-region-begin replay
            for call in frame.calls() {
                match *call {
                    Call::ClearColor(c) => gl::ClearColor(c.r, c.g, c.b, c.a),
                    Call::Clear(Buffer::Color) => gl::Clear(gl::COLOR_BUFFER_BIT),
                    Call::Clear(Buffer::Depth) => gl::Clear(gl::DEPTH_BUFFER_BIT),
                    Call::Viewport(r) => gl::Viewport(r.x, r.y, r.width, r.height),
                    Call::Scissor(r) => gl::Scissor(r.x, r.y, r.width, r.height),
                    Call::Enable(feature) => gl::Enable(names::feature(feature)),
                    Call::Disable(feature) => gl::Disable(names::feature(feature)),
                    Call::DepthFunc(func) => gl::DepthFunc(names::depth_func(func)),
                    Call::DepthMask(writable) => gl::DepthMask(writable.into()),
                    Call::BlendFunc(source, destination) => {
                        gl::BlendFunc(
                            names::factor(source),
                            names::factor(destination),
                        );
                    }
                    Call::Draw(ref primitive) => {
                        let count = counts.next().expect("the frame was uploaded");
                        gl::DrawArrays(names::mode(primitive.mode), first, count);
                        first += count;
                    }
                }
            }
            // doc-region-end replay
        }
    }
}

/// Gives each frame the state that `Frame` promises, whatever the last one left.
fn start_afresh(Size { width, height }: Size) {
    // SAFETY: these calls take no pointers.
    unsafe {
        for feature in [gl::SCISSOR_TEST, gl::DEPTH_TEST, gl::BLEND, gl::CULL_FACE] {
            gl::Disable(feature);
        }
        gl::Viewport(0, 0, width, height);
        gl::Scissor(0, 0, width, height);
        gl::DepthFunc(gl::LESS);
        gl::DepthMask(gl::TRUE);
        gl::BlendFunc(gl::ONE, gl::ZERO);
        gl::ClearColor(0.0, 0.0, 0.0, 1.0);
    }
}
