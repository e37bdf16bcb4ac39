//! Rows times columns.

use crate::prelude::*;
use crate::shared::matrix_line::MatrixLine;

/// The chapter's two matrices, a row at a time.
const M: [f64; 4] = [3.0, -1.0, 1.0, 2.0];
const L: [f64; 4] = [1.0, 2.0, -1.0, 1.0];

/// `left` times `right`, with one entry's row and column picked out, and its sum.
fn worked(left: [f64; 4], right: &[f64], row: usize, column: usize) -> Panel {
    let columns = right.len() / 2;
    let terms = |row: usize, column: usize| {
        [0, 1].map(|k| (left[2 * row + k], right[columns * k + column]))
    };
    let entry = |n: usize| {
        terms(n / columns, n % columns)
            .iter()
            .map(|(a, b)| a * b)
            .sum()
    };
    let product: Vec<f64> = (0..right.len()).map(entry).collect();
    let picked = |is: bool, style: Style| if is { style.thick() } else { MUTED };

    let mut line = MatrixLine::default();
    line.matrix(2, &left, &|r, _| picked(r == row, ACCENT));
    line.matrix(columns, right, &|_, c| picked(c == column, SECOND));
    line.equals();
    line.matrix(columns, &product, &|r, c| picked((r, c) == (row, column), INK));
    let [first, second] =
        terms(row, column).map(|(a, b)| format!("{} × {}", term(a, 2), term(b, 2)));
    let mut panel = line.finish();
    panel.caption(&equation(
        &format!("{first} + {second}"),
        product[row * columns + column],
    ));
    panel
}

pub(super) fn row_times_column() -> Drawn {
    let mut figure = Figure::new("Each row of a matrix, times a column.");
    for (row, title) in ["The first row gives $x'$", "The second gives $y'$"]
        .into_iter()
        .enumerate()
    {
        let mut panel = worked(M, &[2.0, 1.0], row, 0);
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}

state! { pub(super) struct MatrixProductArgs { row: usize = 1, column: usize = 1 } }

pub(super) fn matrix_product(args: &MatrixProductArgs) -> Drawn {
    let mut figure = Figure::new("One entry of a product, from a row and a column.");
    let options = [(1, "1"), (2, "2")];
    let row = figure.choice(&args.row, "row", &options)?;
    let column = figure.choice(&args.column, "column", &options)?;
    figure.panel(worked(L, &M, row - 1, column - 1));
    Ok(figure)
}
