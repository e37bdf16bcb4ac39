//! Matrices as a textbook prints them, with a colour for each entry.

use cgmath::Matrix4;
use spaces::Step;

use crate::prelude::*;

const ROW: f64 = 24.0;

/// A line of matrices and signs, laid out from the left about a common middle.
#[derive(Default)]
pub(crate) struct MatrixLine {
    width: f64,
    height: f64,
    texts: Vec<(Point, String, Style)>,
    brackets: Vec<[Point; 4]>,
}

impl MatrixLine {
    /// Adds a matrix of numbers, given a row at a time.
    pub(crate) fn matrix(
        &mut self,
        columns: usize,
        numbers: &[f64],
        style: &dyn Fn(usize, usize) -> Style,
    ) {
        let cells: Vec<String> =
            numbers.iter().map(|&number| rounded(number, 4)).collect();

        let half = ROW * (cells.len() / columns) as f64 / 2.0;
        let left = self.width + 4.0;
        self.width += 8.0;
        for column in 0..columns {
            let entries = || cells.iter().skip(column).step_by(columns);
            let width =
                entries().map(|cell| text::width(cell)).fold(16.0, f64::max) + 12.0;
            for (row, cell) in entries().enumerate() {
                let at =
                    vec2(self.width + width / 2.0, half - ROW * (row as f64 + 0.5));
                self.texts.push((at, cell.clone(), style(row, column)));
            }
            self.width += width;
        }
        for (x, lip) in [(left, 6.0), (self.width + 4.0, -6.0)] {
            self.brackets.push([
                vec2(x + lip, half),
                vec2(x, half),
                vec2(x, -half),
                vec2(x + lip, -half),
            ]);
        }
        self.width += 8.0;
        self.height = self.height.max(half + 3.0);
    }

    pub(crate) fn equals(&mut self) {
        self.texts
            .push((vec2(self.width + 12.0, 0.0), "=".into(), INK));
        self.width += 24.0;
    }

    /// The line as a panel, in large type if it has only two rows.
    pub(crate) fn finish(self) -> Panel {
        let MatrixLine { width, height, texts, brackets } = self;
        let is_large = height < 2.0 * ROW;
        let (zoom, margin) = if is_large { (1.3, 10.0) } else { (1.0, 0.0) };
        let shown = ((width + 2.0 * margin) * zoom).min(Panel::WIDEST);
        let mut panel = Panel::sized(shown, [-margin, width + margin, -height, height]);
        for bracket in brackets {
            panel.polyline(bracket, INK.thin());
        }
        for (at, text, style) in texts {
            panel.text(at, &text, if is_large { style.large() } else { style });
        }
        panel
    }
}

/// The colours of a 4 by 4 matrix's columns: three axes and an origin.
pub(crate) const COLUMN_STYLES: [Style; 4] = [X, Y, Z, INK];

/// A panel that holds one 4 by 4 matrix, with a style for each row and column.
pub(crate) fn matrix_panel(
    matrix: Matrix4<f64>,
    style: &dyn Fn(usize, usize) -> Style,
) -> Panel {
    let mut line = MatrixLine::default();
    line.matrix(4, &Step::Matrix(matrix).numbers(), style);
    line.finish()
}
