//! What one case draws, and which of its results count.

use std::cell::OnceCell;

use cgmath::{vec2, vec3};
use common::draw_in_square_viewport;
use pipeline::{Color, Frame, Image, Mode, Size, Tolerance};
use spaces::{Chain, NDC, Space, Traced, Transform, Vertex, Vertex3};

use crate::Value;
use crate::input::Input;
use crate::picture::ROUNDING;
use crate::shapes::{BACKGROUND, FAINT, at, rectangle};
use crate::value::canonical_polygon;

/// The picture of one case, and the values that are compared with the solution's.
///
/// It starts as the world of the lessons, from -100 to 100, with its axes drawn.
///
/// ```
/// use checks::shapes::{FLAG, GREY, YELLOW};
/// use checks::{Exercise, Scene};
/// use spaces::Vertex;
///
/// type Work = fn(Vertex, f64) -> Vertex;
///
/// fn turned_flag(work: Work, [angle]: [f64; 1], scene: &mut Scene) {
///     scene.outline(GREY, FLAG);
///     scene.shape("the flag", YELLOW, FLAG.map(|corner| work(corner, angle)));
/// }
///
/// let exercise = Exercise::<Work>::new("turn", Vertex::rotate);
/// let report = exercise.cases(["angle"], &[[1.0]], turned_flag).judge(|it, _| it);
/// assert!(report.to_string().contains("turned -1 radians"));
/// ```
pub struct Scene {
    pub(crate) frame: Frame,
    pub(crate) values: Vec<(String, Value)>,
    /// The corners of each shape among the values.
    pub(crate) shapes: Vec<Value>,
    /// Whether the picture counts, or only illustrates the values.
    pub(crate) picture_counts: bool,
    pub(crate) tolerance: Tolerance,
    /// How many pixels may be beyond the tolerance.
    pub(crate) stray_pixels: usize,
    pub(crate) vertices_count: bool,
    pub(crate) image: OnceCell<Image>,
    /// In an extra case, a number for each input that the scene asks for.
    pub(crate) extra: Option<Vec<f64>>,
    pub(crate) asked: Vec<Input>,
    /// Whether all that the scene assumes is so.
    pub(crate) is_fair: bool,
    pub(crate) draws_scenery: bool,
    in_window: bool,
    view: Chain,
}

impl Scene {
    /// The size of a case's picture, unless [`canvas`](Self::canvas) chooses another.
    pub(crate) const SIZE: Size = Size { width: 300, height: 300 };

    pub(crate) fn new(size: Size, in_window: bool) -> Scene {
        let mut scene = Scene {
            frame: Frame::new(size),
            values: Vec::new(),
            shapes: Vec::new(),
            picture_counts: false,
            tolerance: ROUNDING,
            stray_pixels: 0,
            vertices_count: false,
            image: OnceCell::new(),
            extra: None,
            asked: Vec::new(),
            is_fair: true,
            draws_scenery: true,
            in_window,
            view: Chain::default(),
        };
        scene.look(Chain::from_space("world").scale(vec3(0.01, 0.01, -0.01)));
        scene.line(FAINT, [at(-100.0, 0.0), at(100.0, 0.0)]);
        scene.line(FAINT, [at(0.0, -100.0), at(0.0, 100.0)]);
        scene
    }

    /// Starts the picture again. `view` leads from the space of the results to NDC.
    pub fn look(&mut self, view: Chain) {
        self.frame = Frame::new(self.frame.size());
        draw_in_square_viewport(&mut self.frame, BACKGROUND);
        self.view = view;
    }

    /// Keeps the picture, and takes what follows to be in `space`, from -`half` to `half`.
    pub fn space(&mut self, space: Space, half: f64) {
        self.view = Chain::from_space(space).scale(vec2(1.0, 1.0) / half);
    }

    /// Starts the picture again, as a floor at y = 0 seen from above and to the right.
    pub fn look_down_on_floor(&mut self) {
        let tilted = Chain::from_space("world").rotate_y(-0.5).rotate_x(0.5);
        self.look(
            tilted
                .translate(vec2(0.0, -15.0))
                .scale(vec3(0.0115, 0.0115, -0.001)),
        );
        self.floor();
    }

    /// Draws a grid at y = 0.
    pub fn floor(&mut self) {
        for n in (-80..=80).step_by(20).map(f64::from) {
            self.line(FAINT, [-80.0, 80.0].map(|z| Vertex3 { x: n, y: 0.0, z }));
            self.line(FAINT, [-80.0, 80.0].map(|x| Vertex3 { x, y: 0.0, z: n }));
        }
    }

    /// Adds a result that must agree with the solution's. `label` is a noun phrase.
    pub fn value(&mut self, label: impl Into<String>, value: impl Into<Value>) {
        self.values.push((label.into(), value.into()));
    }

    /// Draws a vertex that must agree with the solution's.
    pub fn point(&mut self, label: &str, color: Color, vertex: impl Into<Traced>) {
        let vertex = self.named(vertex);
        self.dot(color, vertex.clone());
        self.value(label, vertex);
    }

    /// Fills a shape whose corners must agree with the solution's.
    pub fn shape<V: Into<Traced>>(
        &mut self,
        name: &str,
        color: Color,
        corners: impl IntoIterator<Item = V>,
    ) {
        let corners: Vec<Traced> =
            corners.into_iter().map(|it| self.named(it)).collect();
        for (n, corner) in corners.iter().enumerate() {
            self.value(format!("vertex {} of {name}", n + 1), corner.clone());
        }
        self.shapes.push(corners.clone().into());
        self.fill(color, corners);
    }

    /// Fills a convex polygon that must agree with the solution's, whichever corner it
    /// starts at and whether or not it repeats one.
    pub fn polygon(&mut self, name: &str, color: Color, corners: Vec<Vertex>) {
        self.fill(color, corners.clone());
        let corners = canonical_polygon(corners, |corner| vec![corner.x, corner.y]);
        self.value(format!("{name}, listed from the bottom,"), Value::cycle(corners));
    }

    /// The frame so far, for the answer to draw in. The picture then counts.
    pub fn gl(&mut self) -> &mut Frame {
        self.picture_counts = true;
        &mut self.frame
    }

    /// As [`gl`](Self::gl), but a new frame: of this size, or of the window's.
    pub fn canvas(&mut self, width: f64, height: f64) -> &mut Frame {
        let size = Size { width: width as i32, height: height as i32 };
        self.frame = Frame::new(if self.in_window {
            self.frame.size()
        } else {
            size
        });
        self.gl()
    }

    /// Lets `count` pixels be wrong. For a picture with slivers narrower than a pixel,
    /// which rounding can show or hide.
    pub fn forgive_pixels(&mut self, count: usize) {
        self.stray_pixels = count;
    }

    /// Takes the picture from what `work` draws with OpenGL itself. It then counts.
    pub fn opengl<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let size = self.frame.size();
        let (result, image) = crate::opengl::in_context(size, work);
        (self.frame, self.image) = (Frame::new(size), image.into());
        self.picture_counts = true;
        result
    }

    /// Draws scenery, which does not count.
    pub fn draw<V: Into<Traced>>(
        &mut self,
        mode: Mode,
        color: Color,
        vertices: impl IntoIterator<Item = V>,
    ) {
        if !self.draws_scenery {
            return;
        }
        self.frame.color(color);
        self.frame.begin(mode);
        vertices
            .into_iter()
            .for_each(|it| self.frame.vertex(self.view.apply(it)));
        self.frame.end();
    }

    /// A polygon, all of which can be seen from its first corner.
    pub fn fill<V: Into<Traced>>(
        &mut self,
        color: Color,
        corners: impl IntoIterator<Item = V>,
    ) {
        self.draw(Mode::TriangleFan, color, corners);
    }

    /// The edges of a polygon.
    pub fn outline<V: Into<Traced>>(
        &mut self,
        color: Color,
        corners: impl IntoIterator<Item = V>,
    ) {
        self.draw(Mode::LineLoop, color, corners);
    }

    /// A line through the points.
    pub fn line<V: Into<Traced>>(
        &mut self,
        color: Color,
        points: impl IntoIterator<Item = V>,
    ) {
        self.draw(Mode::LineStrip, color, points);
    }

    /// A mark of the same size wherever it is.
    pub fn dot(&mut self, color: Color, vertex: impl Into<Traced>) {
        let Some(center) = self.view.apply(vertex).at().divide() else {
            return;
        };
        let view = std::mem::take(&mut self.view);
        let mark = rectangle(-0.02, 0.02, -0.02, 0.02);
        self.fill(color, mark.map(|it| it.translate(vec2(center.x, center.y))));
        self.view = view;
    }

    /// `vertex`, known to end in the space of the results.
    fn named(&self, vertex: impl Into<Traced>) -> Traced {
        let vertex = vertex.into();
        match vertex.trail().chain.links().last() {
            Some(spaces::Link::Space(_)) => vertex,
            _ => vertex.in_space(self.view.spaces().next().unwrap_or(NDC)),
        }
    }

    /// Panics if the answer left a `begin` without its `end`.
    pub(crate) fn finish(self) -> Scene {
        self.frame.calls();
        self
    }

    pub(crate) fn image(&self) -> &Image {
        self.image.get_or_init(|| pipeline::render(&self.frame))
    }
}
