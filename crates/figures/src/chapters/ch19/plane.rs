//! What small matrices do to the plane.

use cgmath::{Matrix2, SquareMatrix};

use crate::prelude::*;
use crate::shared::matrix_line::MatrixLine;
use crate::shared::solid::{AXES, flat_view};

/// The letter F within the unit square: no turn or mirror leaves it looking the same.
#[rustfmt::skip]
const LETTER: [(f64, f64); 10] = [
    (0.2, 0.1), (0.38, 0.1), (0.38, 0.42), (0.68, 0.42), (0.68, 0.57),
    (0.38, 0.57), (0.38, 0.74), (0.82, 0.74), (0.82, 0.9), (0.2, 0.9),
];

/// The letter and the two unit steps, as a matrix leaves them.
fn carried(panel: &mut Panel, matrix: Matrix2<f64>) {
    panel.polygon(LETTER.map(|corner| matrix * corner.at()), SECOND.thin());
    panel.arrow((0.0, 0.0), matrix.x, X.thick());
    panel.arrow((0.0, 0.0), matrix.y, Y.thick());
}

fn by_columns(line: &mut MatrixLine, Matrix2 { x, y }: Matrix2<f64>) {
    line.matrix(2, &[x.x, y.x, x.y, y.y], &|_, column| AXES[column].1.thick());
}

state! {
    pub(super) struct MatrixColumnsArgs {
        first: Point = vec2(3.0, 1.0),
        second: Point = vec2(-1.0, 2.0),
    }
}

pub(super) fn matrix_columns(args: &MatrixColumnsArgs) -> Drawn {
    let mut figure = Figure::new(
        "A matrix's columns, as the axes of a slanted sheet of graph paper.",
    );
    let matrix = Matrix2::from_cols(*args.first, *args.second);
    let point = vec2(2.0, 1.0);
    let mut panel = flat_view(360.0, [-3.6, 7.4, -2.6, 5.4], AXES[0], AXES[1]);
    let mut lines = Vec::new();
    for n in (-12..=12).map(f64::from) {
        lines.push([-12.0, 12.0].map(|end| matrix * vec2(n, end)));
        lines.push([-12.0, 12.0].map(|end| matrix * vec2(end, n)));
    }
    panel.rules(lines, SECOND.faint());
    carried(&mut panel, matrix);
    panel.arrow(matrix.x, matrix.x * point.x, X.dashed());
    panel.arrow(matrix.x * point.x, matrix * point, Y.dashed());
    panel.point(matrix * point, LabelSide::Auto, &pair(matrix * point), ACCENT);
    panel.handle(&args.first, "the first column", matrix.x, 0.5, X);
    panel.handle(&args.second, "the second column", matrix.y, 0.5, Y);
    panel.label_near(matrix.x, LabelSide::BelowRight, &pair(matrix.x), X);
    panel.label_near(matrix.y, LabelSide::AboveLeft, &pair(matrix.y), Y);
    figure.panel(panel);

    let mut line = MatrixLine::default();
    by_columns(&mut line, matrix);
    line.matrix(1, &[point.x, point.y], &|_, _| INK);
    line.equals();
    line.matrix(1, &[(matrix * point).x, (matrix * point).y], &|_, _| ACCENT.thick());
    figure.new_row();
    figure.panel(line.finish());
    Ok(figure)
}

pub(super) fn product_order() -> Drawn {
    let mut figure = Figure::new("A quarter turn and a stretch, in each order.");
    let turn = Matrix2::from_cols(vec2(0.0, 1.0), vec2(-1.0, 0.0));
    let stretch = Matrix2::from_diagonal(vec2(2.0, 1.0));
    for (title, matrix) in [
        ("Before", Matrix2::identity()),
        ("$S R$: turn, then stretch", stretch * turn),
        ("$R S$: stretch, then turn", turn * stretch),
    ] {
        let mut panel = flat_view(215.0, [-2.4, 1.4, -0.5, 2.5], AXES[0], AXES[1]);
        carried(&mut panel, matrix);
        panel.title(title);
        panel.caption(&format!("columns {} and {}", pair(matrix.x), pair(matrix.y)));
        figure.panel(panel);
    }
    Ok(figure)
}

pub(super) fn sliding_w() -> Drawn {
    let mut figure =
        Figure::new("Slanting the plane of x and w slides the line w = 1.");
    let slant = Matrix2::from_cols(vec2(1.0, 0.0), vec2(3.0, 1.0));
    for (title, matrix) in
        [("Before", Matrix2::identity()), ("After $x' = x + 3w$", slant)]
    {
        let mut panel = flat_view(320.0, [-1.6, 6.0, -0.8, 2.3], AXES[0], ("$w$", INK));
        panel.line((-1.6, 1.0), (6.0, 1.0), SECOND.thick());
        for x in [0.0, 1.0, 2.0] {
            let point = matrix * vec2(x, 1.0);
            panel.line(matrix * vec2(x, 0.0), matrix * vec2(x, 2.3), ACCENT.thin());
            panel.point(point, LabelSide::AboveLeft, &num(point.x), ACCENT);
        }
        panel.dot((0.0, 0.0), INK);
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}

state! {
    pub(super) struct DeterminantArgs {
        first: Point = vec2(3.0, 1.0),
        second: Point = vec2(-1.0, 2.0),
    }
}

pub(super) fn determinant(args: &DeterminantArgs) -> Drawn {
    let mut figure = Figure::new("The cell that a matrix makes of a unit square.");
    let matrix = Matrix2::from_cols(*args.first, *args.second);
    let (Matrix2 { x, y }, area) = (matrix, matrix.determinant());
    let (style, verdict) = if area > 0.0 {
        (GOOD, "The letter reads the right way round.")
    } else if area < 0.0 {
        (BAD, "The letter is mirrored.")
    } else {
        (MUTED, "The plane is flattened, and nothing can undo that.")
    };
    let mut panel = flat_view(360.0, [-3.6, 4.6, -2.2, 3.8], AXES[0], AXES[1]);
    panel.polygon([x * 0.0, x, x + y, y], style.thin());
    panel.rect([0.0, 1.0, 0.0, 1.0], INK.hollow().dotted());
    carried(&mut panel, matrix);
    panel.handle(&args.first, "the first column", x, 0.5, X);
    panel.handle(&args.second, "the second column", y, 0.5, Y);
    panel.label_near(x, LabelSide::BelowRight, &pair(x), X);
    panel.label_near(y, LabelSide::AboveLeft, &pair(y), Y);
    figure.panel(panel);
    let [a, b, c, d] = [x.x, y.x, x.y, y.y].map(|it| term(it, 2));
    figure.note(&equation(&format!("determinant = {a} × {d} − {b} × {c}"), area));
    figure.note(verdict);
    Ok(figure)
}

state! { pub(super) struct PointAndVectorArgs { offset: Point = vec2(3.0, 4.0) } }

pub(super) fn point_and_vector(args: &PointAndVectorArgs) -> Drawn {
    let mut figure = Figure::new("A translation moves a point, and not a vector.");
    let (offset, point, vector) = (*args.offset, vec2(1.0, 2.0), vec2(2.0, -1.0));
    let mut panel = flat_view(340.0, [-1.6, 8.4, -1.2, 7.0], AXES[0], AXES[1]);
    panel.arrow((0.0, 0.0), offset, INK.dashed());
    panel.line(point, point + offset, MUTED.dotted());
    panel.line(point + vector, point + vector + offset, MUTED.dotted());
    for start in [point, point + offset] {
        panel.arrow(start, start + vector, SECOND.thick());
        panel.point(start, LabelSide::AboveLeft, &pair(start), ACCENT);
        panel.label_near(start + vector, LabelSide::Right, &pair(vector), SECOND);
    }
    panel.handle(&args.offset, "the offset", offset, 0.5, INK);
    figure.panel(panel);
    figure.new_row();
    for (title, v, w, style) in [
        ("The boat's place", point, 1.0, ACCENT),
        ("Its velocity", vector, 0.0, SECOND),
    ] {
        let rows = [1.0, 0.0, offset.x, 0.0, 1.0, offset.y, 0.0, 0.0, 1.0];
        let moved = v + offset * w;
        let mut line = MatrixLine::default();
        line.matrix(3, &rows, &|_, column| [X, Y, INK][column]);
        line.matrix(1, &[v.x, v.y, w], &|_, _| style.thick());
        line.equals();
        line.matrix(1, &[moved.x, moved.y, w], &|_, _| style.thick());
        let mut panel = line.finish();
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}
