//! One frame from a sheet.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(u32, u32, u32, bool) -> [Vertex; 4];

fn from_below(n: u32, columns: u32, rows: u32, mirrored: bool) -> [Vertex; 4] {
    solution::sprite(
        (rows - 1 - n / columns) * columns + n % columns,
        columns,
        rows,
        mirrored,
    )
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::sprite)
        .cases(
            ["n", "columns", "rows", "mirrored"],
            &[
                [6.0, 4.0, 4.0, 0.0],
                [0.0, 4.0, 2.0, 0.0],
                [7.0, 3.0, 5.0, 0.0],
                [3.0, 4.0, 3.0, 1.0],
            ],
            |work, [n, columns, rows, mirrored], scene| {
                if !scene.assume(n < columns * rows) {
                    return;
                }
                let (columns, rows) = (columns as usize, rows as usize);
                scene.look(
                    Chain::from_space("texture")
                        .translate(vec2(-0.5, -0.5))
                        .scale(vec2(1.8, 1.8)),
                );
                let corners =
                    work(n as u32, columns as u32, rows as u32, mirrored >= 0.5);
                scene.shape("the quad", PURPLE, corners);
                let on_sheet = |it: Vertex| {
                    it.scale(vec2(1.0 / columns as f64, 1.0 / rows as f64))
                };
                for n in 0..columns * rows {
                    let square = cell(n % columns, rows - 1 - n / columns);
                    let middle = vec2(square[0].x + 0.5, square[0].y + 0.5);
                    let dart = placed(
                        SHIP.map(|it| it.scale(vec2(0.02, 0.02))),
                        0.4 * n as f64,
                        middle,
                    );
                    scene.outline(GREY, square.map(on_sheet));
                    scene.fill(YELLOW, dart.map(on_sheet));
                }
                scene.dot(WHITE, corners[0]);
            },
        )
        .vary(&["n"], 0.0..=29.0, 1.0)
        .vary(&["columns", "rows"], 1.0..=6.0, 1.0)
        .starter(starter::sprite, "The quad shows the whole sheet.")
        .alternative(|n, columns, rows, mirrored| {
            let (width, height) = (1.0 / f64::from(columns), 1.0 / f64::from(rows));
            let left = f64::from(n % columns) * width;
            let top = 1.0 - f64::from(n / columns) * height;
            let [a, b, c, d] = rectangle(left, left + width, top - height, top);
            if mirrored { [b, a, d, c] } else { [a, b, c, d] }
        })
        .mistake(
            from_below,
            "The rows are counted from the bottom. Picture 0 is at the top, where v \
             is 1.",
        )
        .mistake(
            |n, columns, rows, flip| {
                from_below(n, columns, rows, flip).map(|it| at(it.x, 1.0 - it.y))
            },
            "That is the right picture, upside down. The quad's lower corners need \
             the picture's lower edge.",
        )
        .mistake(
            |n, columns, rows, _| solution::sprite(n, columns, rows, false),
            "Only the mirroring is missing. Give the quad's left corners the \
             picture's right edge.",
        )
        .mistake(
            |n, columns, rows, flip| {
                solution::sprite(n, columns, rows, false)
                    .map(|it| if flip { at(1.0 - it.x, it.y) } else { it })
            },
            "That mirrors the whole sheet, and so picks another picture. Swap the \
             two edges of this one.",
        )
}
