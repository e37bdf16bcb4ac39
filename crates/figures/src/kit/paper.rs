//! Graph paper: the grid, the axes and their numbers.

use cgmath::vec2;

use super::labels::Rank;
use super::{At, GRID, LabelSide, MUTED, Panel, Point, Style, X, Y, rounded};

/// The multiples of `step` between two numbers; none if there would be hundreds.
pub fn multiples(step: f64, a: f64, b: f64) -> impl Iterator<Item = f64> {
    let (first, last) = ((a.min(b) / step).ceil(), (a.max(b) / step).floor());
    let count = if last - first < 400.0 {
        last - first + 1.0
    } else {
        0.0
    };
    (0..count as u32).map(move |n| (first + f64::from(n)) * step)
}

impl Panel {
    /// A grid and numbered axes named x and y.
    pub fn paper(&mut self, step: f64) {
        self.grid(step);
        self.axes("$x$", "$y$");
        self.numbers(step, step);
    }

    /// Faint lines `step` apart, over the whole panel.
    pub fn grid(&mut self, step: f64) {
        self.frame();
        self.grid_over(self.bounds, step, GRID);
    }

    /// Lines at the multiples of `step`, within left, right, bottom, top.
    pub fn grid_over(
        &mut self,
        [left, right, bottom, top]: [f64; 4],
        step: f64,
        style: Style,
    ) {
        let upright =
            multiples(step, left, right).map(|x| [vec2(x, bottom), vec2(x, top)]);
        let level =
            multiples(step, bottom, top).map(|y| [vec2(left, y), vec2(right, y)]);
        self.rules(upright.chain(level), style);
    }

    /// Many separate lines, which labels may lie across: a grid of any shape.
    pub fn rules(&mut self, lines: impl IntoIterator<Item = [Point; 2]>, style: Style) {
        let mut data = String::new();
        for ends in lines {
            data += &self.path_data(&ends.map(|end| self.in_pixels(end)));
        }
        self.path(&data, "line", style.thin());
    }

    /// The two axes, across the whole panel, with these names.
    pub fn axes(&mut self, x_name: &str, y_name: &str) {
        let [left, right, bottom, top] = self.bounds;
        self.arrow((left, 0.0), (right, 0.0), X.thin());
        self.arrow((0.0, bottom), (0.0, top), Y.thin());
        // A label is moved into the panel, so it would show without its axis.
        if (bottom..=top).contains(&0.0) {
            self.label((right, 0.0), LabelSide::AboveLeft, x_name, X);
        }
        if (left..=right).contains(&0.0) {
            self.label((0.0, top), LabelSide::BelowRight, y_name, Y);
        }
    }

    /// Numbers along the axes at multiples of the steps, thinned out until they fit.
    /// A step of 0 leaves that axis bare.
    pub fn numbers(&mut self, x_step: f64, y_step: f64) {
        let ([left, right, bottom, top], scale) = (self.bounds, self.scale());
        let roomy = |step: f64, scale: f64, room: f64| {
            let steps = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0].map(|times| step * times);
            steps.into_iter().find(|step| step * scale.abs() >= room)
        };
        let widest =
            multiples(x_step, left, right).map(|x| super::text::width(&rounded(x, 4)));
        let room = widest.fold(14.0, f64::max) + 8.0;
        let across = roomy(x_step, scale.x, room).into_iter();
        let up = roomy(y_step, scale.y, 22.0).into_iter();
        for x in across.flat_map(|step| multiples(step, left, right)) {
            self.number(vec2(x, 0.0), x, LabelSide::Below);
        }
        for y in up.flat_map(|step| multiples(step, bottom, top)) {
            self.number(vec2(0.0, y), y, LabelSide::Left);
        }
    }

    fn number(&mut self, at: Point, value: f64, side: LabelSide) {
        if value != 0.0 {
            self.tick(at, side, &rounded(value, 4));
        }
    }

    /// A number on an axis, to its left or below. It gives way to any other label.
    pub fn tick(&mut self, at: impl At, side: LabelSide, text: &str) {
        let nearer = if side == LabelSide::Left {
            vec2(4.0, 0.0)
        } else {
            vec2(0.0, -3.0)
        };
        self.ranked(
            self.in_pixels(at.at()) + nearer,
            side,
            text,
            MUTED,
            Rank::Optional,
        );
    }
}
