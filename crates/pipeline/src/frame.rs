//! The record of everything that a chapter asks for in one picture.

use std::ops::Range;

use spaces::{NDC, Traced, Trail, Transform, Vertex4};

use crate::{
    BlendFactor, Buffer, Call, Color, DepthFunc, Feature, Mode, PixelRect, Size,
};

/// A vertex as the pipeline receives it: not yet divided by w, so that it can still
/// be clipped if it is behind the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClipVertex {
    /// Its place in clip space.
    pub position: Vertex4,
    /// The colour that was current when it was given.
    pub color: Color,
}

/// The vertices from one `begin` to its `end`.
#[derive(Clone, Debug, PartialEq)]
pub struct Primitive {
    /// How they are joined.
    pub mode: Mode,
    /// The viewport that was current.
    pub viewport: PixelRect,
    /// Their places in [`Frame::vertices`] and [`Frame::trails`].
    pub range: Range<usize>,
}

/// A list of drawing calls, to be carried out by OpenGL or on the CPU.
///
/// Each frame starts as a new OpenGL context does: every feature off, the viewport
/// and scissor on the whole framebuffer, a black clear colour and white vertices.
/// A call that OpenGL would refuse panics, naming the mistake.
///
/// ```
/// use pipeline::{Color, Frame, Mode, Size};
/// use spaces::Vertex;
///
/// let mut gl = Frame::new(Size { width: 4, height: 4 });
/// gl.color(Color::rgb(1.0, 0.0, 0.0));
/// gl.begin(Mode::Triangles);
/// for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0)] {
///     gl.vertex(Vertex { x, y });
/// }
/// gl.end();
/// assert_eq!(pipeline::render(&gl).pixel(0, 0), [255, 0, 0]);
/// ```
#[derive(Clone, Debug)]
pub struct Frame {
    size: Size,
    calls: Vec<Call>,
    vertices: Vec<ClipVertex>,
    trails: Option<Vec<Trail>>,
    color: Color,
    viewport: PixelRect,
    begun: Option<(Mode, usize)>,
}

impl Frame {
    /// An empty frame. It keeps each vertex's trail, unless it is made inside
    /// [`spaces::without_trails`].
    pub fn new(size: Size) -> Frame {
        Frame {
            size,
            calls: Vec::new(),
            vertices: Vec::new(),
            trails: spaces::keeps_trails().then(Vec::new),
            color: Color::WHITE,
            viewport: size.into(),
            begun: None,
        }
    }

    /// The size of the framebuffer.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Sets the colour that [`clear`](Self::clear) fills with.
    #[track_caller]
    pub fn clear_color(&mut self, color: Color) {
        self.record(Call::ClearColor(color));
    }

    /// Fills a buffer. This ignores the viewport and obeys the scissor.
    #[track_caller]
    pub fn clear(&mut self, buffer: Buffer) {
        self.record(Call::Clear(buffer));
    }

    /// Sets the rectangle of pixels that NDC is stretched over.
    #[track_caller]
    pub fn viewport(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.viewport = rectangle(x, y, width, height);
        self.record(Call::Viewport(self.viewport));
    }

    /// Sets the rectangle of pixels that the scissor test lets through.
    #[track_caller]
    pub fn scissor(&mut self, x: i32, y: i32, width: i32, height: i32) {
        self.record(Call::Scissor(rectangle(x, y, width, height)));
    }

    /// Switches a feature on.
    #[track_caller]
    pub fn enable(&mut self, feature: Feature) {
        self.record(Call::Enable(feature));
    }

    /// Switches a feature off.
    #[track_caller]
    pub fn disable(&mut self, feature: Feature) {
        self.record(Call::Disable(feature));
    }

    /// Sets the comparison that the depth test makes.
    #[track_caller]
    pub fn depth_func(&mut self, func: DepthFunc) {
        self.record(Call::DepthFunc(func));
    }

    /// Says whether the depth buffer may be written to.
    #[track_caller]
    pub fn depth_mask(&mut self, writable: bool) {
        self.record(Call::DepthMask(writable));
    }

    /// Sets what blending multiplies the fragment and the pixel by.
    #[track_caller]
    pub fn blend_func(&mut self, source: BlendFactor, destination: BlendFactor) {
        self.record(Call::BlendFunc(source, destination));
    }

    /// Sets the colour of the vertices that follow.
    pub fn color(&mut self, color: Color) {
        self.color = color;
    }

    /// Starts a list of vertices.
    #[track_caller]
    pub fn begin(&mut self, mode: Mode) {
        self.assert_ended();
        self.begun = Some((mode, self.vertices.len()));
    }

    /// Adds a vertex, in NDC, to the list.
    #[track_caller]
    pub fn vertex(&mut self, vertex: impl Into<Traced>) {
        assert!(self.begun.is_some(), "vertex must come between begin and end");
        let vertex = vertex.into();
        let position = vertex.at();
        self.vertices
            .push(ClipVertex { position, color: self.color });
        if let Some(trails) = &mut self.trails {
            trails.push(vertex.in_space(NDC).into_trail());
        }
    }

    /// Draws the list.
    #[track_caller]
    pub fn end(&mut self) {
        let (mode, first) = self.begun.take().expect("end needs a begin before it");
        let range = first..self.vertices.len();
        self.record(Call::Draw(Primitive { mode, viewport: self.viewport, range }));
    }

    /// The calls, in order.
    pub fn calls(&self) -> &[Call] {
        self.assert_ended();
        &self.calls
    }

    /// The calls that draw something.
    pub fn primitives(&self) -> impl Iterator<Item = &Primitive> {
        self.calls().iter().filter_map(|call| match call {
            Call::Draw(primitive) => Some(primitive),
            _ => None,
        })
    }

    /// Every primitive's vertices, one after another.
    pub fn vertices(&self) -> &[ClipVertex] {
        &self.vertices
    }

    /// A trail for each vertex, or none at all if the frame keeps none.
    pub fn trails(&self) -> &[Trail] {
        self.trails.as_deref().unwrap_or_default()
    }

    #[track_caller]
    fn record(&mut self, call: Call) {
        self.assert_ended();
        self.calls.push(call);
    }

    #[track_caller]
    fn assert_ended(&self) {
        assert!(
            self.begun.is_none(),
            "an end is missing: only color and vertex may follow begin until it comes"
        );
    }
}

#[track_caller]
fn rectangle(x: i32, y: i32, width: i32, height: i32) -> PixelRect {
    assert!(width >= 0 && height >= 0, "{width}x{height} pixels is a negative size");
    PixelRect { x, y, width, height }
}
