//! Chapter 24: from triangles to pixels.

pub mod coverage;
mod history;
pub mod line;

use cgmath::vec2;
use common::Board;
use common::prelude::*;
use coverage::{Ties, covered};
use pipeline::plane::{Rect, edges};
use pipeline::raster::{Footprint, Ramps, WindowVertex, center, faces_away};

const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
const RULED: Color = Color::rgb(0.2, 0.26, 0.33);
const DOT: Color = Color::rgb(0.6, 0.66, 0.72);
const GREY: Color = Color::rgb(0.36, 0.4, 0.46);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);
const CORNER_COLORS: [Color; 3] =
    [Color::rgb(1.0, 0.0, 0.0), Color::rgb(0.0, 1.0, 0.0), Color::rgb(0.0, 0.0, 1.0)];

/// The framebuffer that is magnified.
const GRID: Size = Size { width: 16, height: 16 };

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    /// In window coordinates: a, b and c, then the grey neighbour's own corner.
    corners: [Vertex; 4],
    /// Each corner's distance from the camera.
    w: [f32; 4],
    ties: Ties,
    cull: bool,
    /// Whether only the first triangle is drawn, and as three lines.
    lines: bool,
    board: Board,
}

impl Default for Demo {
    fn default() -> Demo {
        let corners = [(1.5, 1.5), (13.5, 3.5), (4.5, 12.5), (14.5, 14.5)];
        let mut board = Board::around(GRID.into(), &[]);
        board.view = GRID.into();
        Demo {
            corners: corners.map(|(x, y)| Vertex { x, y }),
            w: [1.0; 4],
            ties: Ties::FillRule,
            cull: false,
            lines: false,
            board,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "From triangles to pixels";
    const KEYS: &[Binding<Self>] = &[
        press(Key::N, "choose the next corner", |demo| {
            demo.board.chosen = (demo.board.chosen + 1) % 4;
        }),
        press(Key::Left, "that corner left", |demo| demo.nudge(-0.5, 0.0)),
        press(Key::Right, "that corner right", |demo| demo.nudge(0.5, 0.0)),
        press(Key::Up, "that corner up", |demo| demo.nudge(0.0, 0.5)),
        press(Key::Down, "that corner down", |demo| demo.nudge(0.0, -0.5)),
        hold(Key::W, "that corner farther away", |demo| demo.push(0.05)),
        hold(Key::S, "that corner nearer", |demo| demo.push(-0.05)),
        press(Key::F, "the next way to settle ties", |demo| {
            demo.ties = match demo.ties {
                Ties::FillRule => Ties::Inside,
                Ties::Inside => Ties::Outside,
                Ties::Outside => Ties::FillRule,
            }
        }),
        press(Key::C, "culling on or off", |demo| demo.cull = !demo.cull),
        press(Key::L, "three lines, or filled", |demo| demo.lines = !demo.lines),
    ];
    const POINTER: &[(&str, &str)] = &[("drag", "move a corner")];

    fn pointer(&mut self, pointer: Pointer) {
        self.board.drag(&mut self.corners, pointer);
        self.nudge(0.0, 0.0);
    }

    fn status(&self) -> String {
        if self.lines {
            let [ab, bc, ca] = self.outline().map(|pixels| pixels.len());
            return format!("lines of {ab}, {bc} and {ca} pixels");
        }
        let (ours, theirs) =
            (self.pixels(self.triangle()), self.pixels(self.neighbor()));
        let twice = ours.iter().filter(|pixel| theirs.contains(pixel)).count();
        let ties = match self.ties {
            Ties::FillRule => "fill rule",
            Ties::Inside => "ties are inside",
            Ties::Outside => "ties are outside",
        };
        let facing = if faces_away(self.triangle()) {
            "back"
        } else {
            "front"
        };
        let culling = if self.cull { ", culling on" } else { "" };
        let [a, b, c, _] = self.w;
        format!(
            "{ties}: {} pixels, {twice} drawn twice; {facing} face{culling}; \
             w = {a:.1}, {b:.1}, {c:.1}",
            ours.len()
        )
    }

    fn magnified_size(&self) -> Option<Size> {
        Some(GRID)
    }

    fn magnified_history(&self, x: i32, y: i32) -> String {
        if self.lines {
            self.outline_history(x, y)
        } else {
            self.history(x, y)
        }
    }
}

impl Demo {
    /// Keeps the corner on quarters of a pixel, where ties are easy to find.
    fn nudge(&mut self, across: f64, up: f64) {
        let corner = &mut self.corners[self.board.chosen];
        let Vertex { x, y } = self.board.view.clamp(corner.translate(vec2(across, up)));
        *corner = Vertex { x: (x * 4.0).round() / 4.0, y: (y * 4.0).round() / 4.0 };
    }

    fn push(&mut self, distance: f32) {
        let w = &mut self.w[self.board.chosen];
        *w = (*w + distance).clamp(1.0, 9.0);
    }

    fn triangle(&self) -> [Vertex; 3] {
        [0, 1, 2].map(|n| self.corners[n])
    }

    fn neighbor(&self) -> [Vertex; 3] {
        [1, 3, 2].map(|n| self.corners[n])
    }

    fn pixels(&self, triangle: [Vertex; 3]) -> Vec<(i32, i32)> {
        let is_empty = Footprint::triangle(triangle).rows().is_empty();
        if is_empty || (self.cull && faces_away(triangle)) {
            return Vec::new();
        }
        covered(triangle, GRID, self.ties)
    }

    fn outline(&self) -> [Vec<(i32, i32)>; 3] {
        let [a, b, c] = self.triangle();
        [line::line(a, b), line::line(b, c), line::line(c, a)]
    }

    fn color_at(&self, x: i32, y: i32) -> Color {
        let corners = [0, 1, 2].map(|n| WindowVertex {
            x: self.corners[n].x as f32,
            y: self.corners[n].y as f32,
            depth: 0.5,
            inverse_w: 1.0 / self.w[n],
            color: CORNER_COLORS[n],
        });
        let weights = Footprint::triangle(self.triangle()).weights(center(x, y));
        Ramps::new(&corners).fragment(weights).color
    }

    fn fill(&self, gl: &mut Frame, color: Color, (x, y): (i32, i32)) {
        let square = Rect::centered(center(x, y), 1.0, 1.0);
        self.board.shape(gl, Mode::Quads, color, square.corners());
    }

    fn fill_triangles(&self, gl: &mut Frame) {
        let theirs = self.pixels(self.neighbor());
        for &pixel in &theirs {
            self.fill(gl, GREY, pixel);
        }
        for (x, y) in self.pixels(self.triangle()) {
            let twice = theirs.contains(&(x, y));
            self.fill(gl, if twice { YELLOW } else { self.color_at(x, y) }, (x, y));
        }
    }

    fn draw_grid(&self, gl: &mut Frame) {
        let side = f64::from(GRID.width);
        let rules = (0..=GRID.width).map(f64::from).flat_map(|at| {
            [[(at, 0.0), (at, side)], [(0.0, at), (side, at)]]
                .map(|ends| ends.map(|(x, y)| Vertex { x, y }))
        });
        self.board.strokes(gl, RULED, 0.8, rules);
        let row = |y| (0..GRID.width).map(move |x| center(x, y));
        let centers: Vec<Vertex> = (0..GRID.height).flat_map(row).collect();
        self.board.dots(gl, DOT, 2.4, &centers);
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);
        if self.lines {
            for (pixels, color) in self.outline().into_iter().zip(CORNER_COLORS) {
                pixels
                    .into_iter()
                    .for_each(|pixel| self.fill(gl, color, pixel));
            }
        } else {
            self.fill_triangles(gl);
        }

        self.draw_grid(gl);
        let board = &self.board;
        if !self.lines {
            board.strokes(gl, Color::WHITE, 1.0, edges(&self.neighbor()));
        }
        board.strokes(gl, Color::WHITE, 1.0, edges(&self.triangle()));
        board.dots(gl, Color::WHITE, 8.0, &self.corners);
        board.dots(gl, YELLOW, 12.0, &[self.corners[board.chosen]]);
    }
}
