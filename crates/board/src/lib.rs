//! The drawing board of the clipping chapters: a square piece of the world, with
//! points on it that can be dragged.

use cgmath::{Vector2, vec2};
use lesson::{Pointer, PointerAction, draw_in_square_viewport};
use pipeline::{Color, Frame, Mode, Size};
use plane::{LARGEST, Mapping, Rect, edges, exact, fill};
use spaces::{Transform, Vertex};

const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
const INSIDE: Color = Color::rgb(0.1, 0.17, 0.25);
const BORDER: Color = Color::rgb(0.3, 0.38, 0.48);

/// What is in view, and which point the keys and the pointer move.
///
/// ```
/// use board::Board;
/// use pipeline::plane::Rect;
/// use spaces::Vertex;
///
/// let mut points = [Vertex { x: 3.0, y: 4.0 }];
/// let board = Board::around(Rect::from([0.0, 10.0, 0.0, 10.0]), &points);
/// board.nudge(&mut points, cgmath::vec2(1.0, 0.0));
/// assert_eq!(points, [Vertex { x: 3.1, y: 4.0 }]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// The part of the world that fills the square viewport.
    pub view: Rect,
    /// The number of the point that was last picked.
    pub chosen: usize,
    dragging: bool,
}

impl Board {
    /// A board with room round a clipping window, and with `points` in view.
    pub fn around(window: Rect, points: &[Vertex]) -> Board {
        let roomy = window.zoom(1.8, window.center());
        let all = roomy.corners().into_iter().chain(points.iter().copied());
        let view = Rect::around(all).unwrap_or(roomy).smallest_around(1.0);
        Board {
            view: view.zoom(1.12, view.center()),
            chosen: 0,
            dragging: false,
        }
    }

    /// From the world to a framebuffer's pixels.
    pub fn to_screen(&self, size: Size) -> Mapping {
        let square = Rect::from(size).largest_inside(1.0).to_pixels();
        Mapping::between(self.view, square.into())
    }

    /// Picks the nearest of `points` on a press, and moves it on a drag.
    pub fn drag(&mut self, points: &mut [Vertex], pointer: Pointer) {
        let to_world = self.to_screen(pointer.size).inverse();
        let at = to_world.apply(Vertex { x: pointer.x, y: pointer.y });
        let distance = |n: &usize| (points[*n].x - at.x).hypot(points[*n].y - at.y);
        match pointer.action {
            PointerAction::Down => {
                let nearest = (0..points.len())
                    .min_by(|m, n| distance(m).total_cmp(&distance(n)))
                    .filter(|n| distance(n) < self.view.width() / 10.0);
                self.dragging = nearest.is_some();
                self.chosen = nearest.unwrap_or(self.chosen);
            }
            PointerAction::Drag if self.dragging => points[self.chosen] = self.snap(at),
            PointerAction::Up => self.dragging = false,
            _ => {}
        }
    }

    /// Moves the chosen point by whole steps.
    pub fn nudge(&self, points: &mut [Vertex], steps: Vector2<f64>) {
        let point = &mut points[self.chosen];
        *point = self.snap(point.translate(steps * 10_f64.powi(self.step())));
    }

    /// The power of ten that a step is, so that dragged points have numbers fit for
    /// pencil and paper.
    fn step(&self) -> i32 {
        (self.view.width() / 60.0).log10().floor() as i32
    }

    fn snap(&self, point: Vertex) -> Vertex {
        let Vertex { x, y } = self.view.clamp(point);
        let snap = |n: f64| exact::snap(n, self.step()).clamp(-LARGEST, LARGEST);
        Vertex { x: snap(x), y: snap(y) }
    }

    /// Starts a frame: the window, with its borders running right across the board.
    pub fn begin(&self, gl: &mut Frame, window: Rect) {
        draw_in_square_viewport(gl, BACKGROUND);
        self.shape(gl, Mode::Quads, INSIDE, window.corners());
        let borders = window.borders().map(|border| border.ends_within(self.view));
        self.strokes(gl, BORDER, 1.0, borders);
    }

    /// One begin/end, of points given in the world.
    pub fn shape(
        &self,
        gl: &mut Frame,
        mode: Mode,
        color: Color,
        points: impl IntoIterator<Item = Vertex>,
    ) {
        let to_ndc = Mapping::between(self.view, Rect::NDC).chain();
        gl.color(color);
        gl.begin(mode);
        for point in points {
            gl.vertex(point.in_space("world").follow(&to_ndc));
        }
        gl.end();
    }

    /// Lines drawn as quads, since OpenGL's own are always one pixel wide. A `width`
    /// of 1 is a 400th of the board, but no line is thinner than a pixel.
    pub fn strokes(
        &self,
        gl: &mut Frame,
        color: Color,
        width: f64,
        lines: impl IntoIterator<Item = [Vertex; 2]>,
    ) {
        let pixel = self.to_screen(gl.size()).a.recip();
        let half = (self.view.width() / 400.0 * width).max(pixel) / 2.0;
        let quads = lines.into_iter().flat_map(|[from, to]| {
            let along = vec2(to.x - from.x, to.y - from.y);
            let along = if from == to { vec2(1.0, 0.0) } else { along };
            let ahead = along / along.x.hypot(along.y) * half;
            let aside = vec2(-ahead.y, ahead.x);
            let (from, to) = (from.translate(-ahead), to.translate(ahead));
            [(from, -aside), (to, -aside), (to, aside), (from, aside)]
                .map(|(end, offset)| end.translate(offset))
        });
        self.shape(gl, Mode::Quads, color, quads);
    }

    /// Small squares, whose `width` is as for [`strokes`](Self::strokes).
    pub fn dots(&self, gl: &mut Frame, color: Color, width: f64, points: &[Vertex]) {
        self.strokes(gl, color, width, points.iter().map(|&point| [point; 2]));
    }

    /// A polygon's edges, with a dot on each corner.
    pub fn outline(
        &self,
        gl: &mut Frame,
        color: Color,
        width: f64,
        corners: &[Vertex],
    ) {
        // Thick lines and dots would only smother a polygon with more corners.
        if corners.len() > 100 {
            return self.shape(gl, Mode::LineLoop, color, corners.to_vec());
        }
        self.strokes(gl, color, width, edges(corners));
        self.dots(gl, color, 7.0, corners);
    }

    /// The inside of any polygon, by the even-odd rule.
    pub fn fill_by_rows(&self, gl: &mut Frame, color: Color, corners: &[Vertex]) {
        let to_screen = self.to_screen(gl.size());
        let on_screen: Vec<Vertex> =
            corners.iter().map(|&at| to_screen.apply(at)).collect();
        let runs = fill(&on_screen, gl.size());
        let quads = runs.into_iter().flat_map(|run| Rect::from(run).corners());
        let to_world = to_screen.inverse();
        self.shape(gl, Mode::Quads, color, quads.map(|at| to_world.apply(at)));
    }
}
