//! Chapter 21: clipping lines.

pub mod clipper;
mod digits;

use std::f64::consts::TAU;

use cgmath::vec2;
use common::Board;
use common::plane::{ClippedLine, Rect, cohen_sutherland, read, working};
use common::prelude::*;
use serde_json::{Value, json};

const GHOST: Color = Color::rgb(0.42, 0.45, 0.5);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);
const GREEN: Color = Color::rgb(0.3, 0.9, 0.45);
const RED: Color = Color::rgb(0.95, 0.3, 0.3);

/// How many lines the pattern has.
const THREADS: u32 = 120;

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    window: Rect,
    line: [Vertex; 2],
    board: Board,
    /// How many chops are shown, or `None` for the result.
    step: Option<usize>,
    pattern: bool,
}

impl Default for Demo {
    fn default() -> Demo {
        let window = Rect { left: 4.0, right: 10.0, bottom: 4.0, top: 8.0 };
        let line = [Vertex { x: 7.0, y: 9.0 }, Vertex { x: 11.0, y: 4.0 }];
        Demo::new(window, line)
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Clipping lines";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Space, "step through the chops", Demo::next_step),
        press(Key::N, "choose the other end", |demo| {
            demo.board.chosen = 1 - demo.board.chosen
        }),
        hold(Key::Left, "that end left", |demo| demo.nudge(-1.0, 0.0)),
        hold(Key::Right, "that end right", |demo| demo.nudge(1.0, 0.0)),
        hold(Key::Up, "that end up", |demo| demo.nudge(0.0, 1.0)),
        hold(Key::Down, "that end down", |demo| demo.nudge(0.0, -1.0)),
        press(Key::P, "a pattern of lines round that end", |demo| {
            demo.pattern = !demo.pattern
        }),
    ];
    const POINTER: &[(&str, &str)] = &[("drag", "move an end of the line")];
    const SETTINGS: &[Setting<Self>] = &[
        Setting::new("world", "l,r,b,t", "The world window", |demo, text| {
            *demo = Demo::new(read::window(text)?, demo.line);
            Ok(())
        }),
        Setting::new("line", "x0,y0,x1,y1", "The line to clip", |demo, text| {
            *demo = Demo::new(demo.window, read::line(text)?);
            Ok(())
        }),
    ];

    fn pointer(&mut self, pointer: Pointer) {
        self.board.drag(&mut self.line, pointer);
    }

    fn status(&self) -> String {
        if self.pattern {
            let left = self.clipped_pattern().len();
            return format!("{left} of {THREADS} lines reach the window");
        }
        working::line_status(self.window, self.line, self.step)
    }

    fn working(&self, _: Size) -> String {
        working::line(self.window, self.line)
    }

    fn answer(&self, _: Size) -> Value {
        let clipped = self.clip().clipped;
        json!({"clipped": clipped.map(|ends| ends.map(|end| [end.x, end.y]))})
    }
}

impl Demo {
    fn new(window: Rect, line: [Vertex; 2]) -> Demo {
        let board = Board::around(window, &line);
        Demo { window, line, board, step: None, pattern: false }
    }

    fn clip(&self) -> ClippedLine {
        cohen_sutherland(self.window, self.line)
    }

    fn next_step(&mut self) {
        self.step = match self.step {
            None => Some(0),
            Some(step) if step < self.clip().chops.len() => Some(step + 1),
            Some(_) => None,
        };
    }

    fn nudge(&mut self, across: f64, up: f64) {
        self.board.nudge(&mut self.line, vec2(across, up));
    }

    /// Threads between pins on a circle, each from a pin to the one twice as far round.
    fn pattern(&self) -> Vec<[Vertex; 2]> {
        let center = self.line[self.board.chosen];
        let top = Vertex { x: 0.0, y: self.window.width() * 0.7 };
        let pin = |angle| top.rotate(angle).translate(vec2(center.x, center.y));
        let angles = (0..THREADS).map(|n| TAU * f64::from(n) / f64::from(THREADS));
        angles.map(|angle| [pin(angle), pin(2.0 * angle)]).collect()
    }

    fn clipped_pattern(&self) -> Vec<[Vertex; 2]> {
        // doc-region-begin clip pattern
        let mut kept = Vec::new();
        for [p, q] in self.pattern() {
            if let Some(line) = clipper::clip_line(p, q, self.window) {
                kept.push(line);
            }
        }
        // doc-region-end clip pattern
        kept
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        let board = &self.board;
        let result = self.clip();
        let last_chop = result.last_chop(self.step.unwrap_or(result.chops.len()));
        let remaining = match last_chop {
            Some(chop) => chop.after,
            None => self.line,
        };

        board.begin(gl, self.window);
        if self.pattern {
            board.strokes(gl, GHOST.times(0.6), 0.5, self.pattern());
            board.strokes(gl, GREEN, 0.8, self.clipped_pattern());
            board.dots(gl, Color::WHITE, 10.0, &[self.line[board.chosen]]);
            return;
        }
        if self.step.is_some() {
            digits::label_regions(gl, board, self.window, remaining);
            if let Some(chop) = last_chop {
                board.strokes(
                    gl,
                    Color::WHITE,
                    1.5,
                    [chop.border.ends_within(board.view)],
                );
            }
        } else {
            digits::label_regions(gl, board, self.window, self.line);
        }
        board.strokes(gl, GHOST, 1.5, [self.line]);
        board.dots(gl, GHOST, 10.0, &self.line);
        board.dots(gl, Color::WHITE, 10.0, &[self.line[board.chosen]]);

        let color = match (self.step, result.clipped) {
            (Some(_), _) => YELLOW,
            (None, Some(_)) => GREEN,
            (None, None) => RED,
        };
        board.strokes(gl, color, 3.0, [remaining]);
        board.dots(gl, color, 6.0, &remaining);
    }
}
