//! The product of the matrices so far, and what it does to the corner.

use cgmath::Vector4;

use super::Explorer;
use crate::prelude::*;
use crate::trace::{Matrix, function_name, inverse};

/// `matrix` leads from the object's own space to here.
pub(super) fn equation(explorer: &Explorer, matrix: &Matrix) -> String {
    let whole = explorer.path.whole();
    let own = Vector4::from(explorer.corner);
    let (start, end) = (&*explorer.object.name, explorer.graph.name(explorer.path.to));
    let here = explorer
        .space()
        .map_or("here", |space| explorer.graph.name(space));
    let (from, to, product, vertex) = match (explorer.paper_moves, explorer.inverses) {
        (false, false) => (start, here, *matrix, own),
        (false, true) => (end, here, matrix * inverse(&whole), whole * own),
        (true, false) => (here, end, whole * inverse(matrix), matrix * own),
        (true, true) => (here, start, inverse(matrix), matrix * own),
    };
    let printed = |column: Vector4<f64>| column.map(|it| as_printed(it, places(it)));
    let [x, y, z, w] = [product.x, product.y, product.z, product.w].map(printed);
    let answer = Matrix::from_cols(x, y, z, w) * printed(vertex);
    let sign = equals(&[answer.x, answer.y, answer.z, answer.w], 0);
    format!(
        "<div class=\"fig-product\"><div class=\"fig-title\">The product so far: \
         <span class=\"mono\">{}</span></div><div>{}{}<span>{sign}</span>{}</div></div>",
        escape(&function_name(from, to)),
        bracketed(&[x, y, z, w]),
        bracketed(&[vertex]),
        bracketed(&[answer]),
    )
}

fn places(number: f64) -> usize {
    match number.abs() {
        ..10.0 => 3,
        ..100.0 => 2,
        ..1000.0 => 1,
        _ => 0,
    }
}

fn bracketed(columns: &[Vector4<f64>]) -> String {
    let mut html = String::from("<span class=\"fig-matrix\">");
    for column in columns {
        for number in [column.x, column.y, column.z, column.w] {
            html += &format!("<span>{}</span>", rounded(number, places(number)));
        }
    }
    html + "</span>"
}
