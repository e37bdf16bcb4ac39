//! The whole pipeline as one loop, from triangle to fragment to pixel.

mod event;
mod framebuffer;

use spaces::Vertex4;

pub use self::event::{PixelCause, PixelEvent, PixelOutcome};
pub use self::framebuffer::Framebuffer;
use crate::commands::{DrawCommand, commands, fixed_vertex_stage};
use crate::raster::{Footprint, Fragment, interpolate, to_window};
use crate::{Color, DrawState, Frame, Interpolate, clip};

/// Draws `vertices` with the settings in `target.state`.
///
/// The vertex stage gives a vertex its place in clip space, and any values that it is
/// to carry. The fragment stage gets those values, interpolated, and gives a colour.
///
/// ```
/// use pipeline::{Color, Framebuffer, Mode, Size, draw};
/// use spaces::Vertex;
///
/// let texture = [[Color::BLACK, Color::WHITE], [Color::WHITE, Color::BLACK]];
/// let mut target = Framebuffer::new(Size { width: 8, height: 8 });
/// target.state.mode = Mode::Quads;
/// draw(
///     &[[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
///     |&[u, v]| (Vertex { x: 2.0 * u - 1.0, y: 2.0 * v - 1.0 }.into(), [u, v]),
///     |[u, v]| texture[(2.0 * v) as usize][(2.0 * u) as usize],
///     &mut target,
/// );
/// assert_eq!(target.image().pixel(3, 0), [0; 3]);
/// assert_eq!(target.image().pixel(4, 0), [255; 3]);
/// ```
// doc-region-begin draw
pub fn draw<Input, Values: Interpolate>(
    vertices: &[Input],
    vertex_stage: impl Fn(&Input) -> (Vertex4, Values),
    fragment_stage: impl Fn(Values) -> Color,
    target: &mut Framebuffer,
) {
    let state = target.state;
    let shape = state.mode.shape();
    let in_clip_space: Vec<_> = vertices.iter().map(vertex_stage).collect();

    for (n, corners) in state.mode.assemble(&in_clip_space).enumerate() {
        for piece in clip::shape(shape, corners) {
            let in_window = piece.map(|corner| to_window(corner, state.viewport));
            let footprint = Footprint::of(shape, &in_window);
            if state.culls(&in_window) {
                target.log_culled(n, &footprint);
                continue;
            }
            for (x, y, weights) in footprint.pixels(target.area()) {
                let (depth, values) = interpolate(&in_window, weights);
                let fragment = Fragment { depth, color: fragment_stage(values) };
                target.log_fragment(n, values, fragment);
                target.merge(x, y, fragment);
            }
        }
    }
}
// doc-region-end draw

/// Carries out a frame's calls with [`draw`]. That gives the picture that
/// [`render`](crate::render) does, more slowly, and a depth for each pixel.
///
/// ```
/// use pipeline::{Buffer, Color, Frame, Size};
///
/// let mut gl = Frame::new(Size { width: 2, height: 2 });
/// gl.clear_color(Color::WHITE);
/// gl.clear(Buffer::Color);
/// assert_eq!(pipeline::draw_frame(&gl).image(), pipeline::render(&gl));
/// ```
pub fn draw_frame(frame: &Frame) -> Framebuffer {
    let mut target = Framebuffer::new(frame.size());
    for (command, state) in commands(frame) {
        execute(frame, &command, state, &mut target);
    }
    target
}

pub(crate) fn execute(
    frame: &Frame,
    command: &DrawCommand,
    state: DrawState,
    target: &mut Framebuffer,
) {
    target.state = state;
    match command {
        DrawCommand::ClearColor(color) => target.clear_color(*color),
        DrawCommand::ClearDepth => target.clear_depth(),
        DrawCommand::Draw(range) => {
            let vertices = &frame.vertices()[range.clone()];
            draw(vertices, fixed_vertex_stage, |color| color, target);
        }
    }
}
