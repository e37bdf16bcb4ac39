//! A sheet of triangles.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(u32, u32) -> Vec<u32>;

/// Each square's corners in `order`, in rows of `columns + extra` vertices.
fn sheet(columns: u32, rows: u32, extra: u32, order: &[u32]) -> Vec<u32> {
    let width = columns + extra;
    let squares = (0..columns * rows).map(|n| n / columns * width + n % columns);
    squares
        .flat_map(|first| order.iter().map(move |it| first + it / 2 * width + it % 2))
        .collect()
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::grid_indices)
        .cases(
            ["columns", "rows"],
            &[[6.0, 4.0], [1.0, 1.0], [2.0, 5.0]],
            |work, [columns, rows], scene| {
                let (columns, rows) = (columns as u32, rows as u32);
                let vertex = |index: u32| {
                    let x = f64::from(index % (columns + 1)) / f64::from(columns);
                    let y = f64::from(index / (columns + 1)) / f64::from(rows);
                    at(
                        1.6 * x - 0.8 + 0.1 * (5.0 * y).sin(),
                        1.2 * y - 0.6 + 0.15 * (7.0 * x).sin(),
                    )
                };
                let indices = work(columns, rows);
                scene.space("NDC", 1.0);
                scene.gl().enable(Feature::CullFace);
                scene.draw(
                    Mode::Triangles,
                    PURPLE,
                    indices.iter().copied().map(vertex),
                );
                (0..(columns + 1) * (rows + 1))
                    .for_each(|index| scene.dot(WHITE, vertex(index)));
                scene.value("the number of indices", indices.len());
                scene.value(
                    "the greatest index",
                    indices.iter().max().map(|it| *it as usize),
                );
            },
        )
        .vary(&["columns", "rows"], 1.0..=9.0, 1.0)
        .starter(starter::grid_indices, "There is only one triangle.")
        .mistake(
            |columns, rows| sheet(columns, rows, 0, &[0, 1, 3, 0, 3, 2]),
            "A row of squares has one more vertex than it has squares.",
        )
        .mistake(
            |columns, rows| sheet(columns, rows, 1, &[0, 1, 2, 1, 2, 3]),
            "Every second triangle is clockwise, and has been culled.",
        )
        .mistake(
            |columns, rows| sheet(columns, rows, 1, &[0, 3, 1, 0, 2, 3]),
            "All the triangles are clockwise, and have been culled.",
        )
        .mistake(
            |columns, rows| sheet(columns, rows, 1, &[0, 1, 3, 2]),
            "Those are quads. The core profile needs two triangles for each, which \
             is six indices.",
        )
        .alternative(|columns, rows| sheet(columns, rows, 1, &[0, 1, 2, 1, 3, 2]))
}
