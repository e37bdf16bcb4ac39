//! Smooth edges.

mod solution;
mod starter;

use pipeline::plane::area;

use crate::kit::*;

type Work = fn([Vertex; 3], i32, i32) -> f64;

fn shifted(corners: [Vertex; 3], by: f64) -> [Vertex; 3] {
    corners.map(|it| it.translate(vec2(by, by)))
}

/// Whether every sample is clear of the two edges that move.
fn has_no_ties([a, b, c]: [Vertex; 3]) -> bool {
    [a, b].into_iter().all(|end| {
        (0..48).all(|row| {
            let y = (f64::from(row) + 0.5) / 4.0;
            let crossing = c.x + (y - c.y) * (end.x - c.x) / (end.y - c.y);
            ((4.0 * crossing).rem_euclid(1.0) - 0.5).abs() > 0.004
        })
    })
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::coverage)
        .cases(
            ["x", "y"],
            &[[4.317, 10.733], [9.713, 11.291], [10.419, 0.377], [1.931, 6.173]],
            |work, [x, y], scene| {
                let corners = [at(1.213, 1.637), at(10.871, 4.129), at(x, y)];
                scene.assume(has_no_ties(corners));
                scene.look(
                    Chain::default()
                        .translate(vec2(-6.0, -6.0))
                        .scale(vec2(1.0, 1.0) / 6.0),
                );
                for (column, row) in (0..144).map(|n| (n % 12, n / 12)) {
                    let part = work(corners, column as i32, row as i32);
                    scene.value(
                        format!("the coverage of pixel ({column}, {row})"),
                        part,
                    );
                    scene.fill(
                        Color::rgb(part as f32, 0.8 * part as f32, 0.0),
                        cell(column, row),
                    );
                }
                scene.outline(PURPLE, corners);
            },
        )
        .vary(&["x", "y"], 0.0..=12.0, 0.001)
        .starter(starter::coverage, "No pixel is covered.")
        .alternative(|corners, column, row| {
            // A point is inside if a ray to its left crosses one edge.
            let is_inside = |n: &i32| {
                let [x, y] = [4 * column + n % 4, 4 * row + n / 4]
                    .map(|it| (f64::from(it) + 0.5) / 4.0);
                let crosses = |&k: &usize| {
                    let (a, b) = (corners[k], corners[(k + 1) % 3]);
                    (a.y > y) != (b.y > y)
                        && a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x) < x
                };
                (0..3).filter(crosses).count() == 1
            };
            (0..16).filter(is_inside).count() as f64 / 16.0
        })
        .mistake(
            |all, x, y| {
                if area(&all) > 0.0 {
                    solution::coverage(all, x, y)
                } else {
                    0.0
                }
            },
            "A clockwise triangle gets nothing. Inside it, all three edge functions \
             are negative.",
        )
        .mistake(
            |all, x, y| solution::coverage(shifted(all, 0.125), x, y),
            "The samples are at the small squares' corners. Their centres are at \
             1/8, 3/8, 5/8 and 7/8.",
        )
        .mistake(
            |all, x, y| solution::coverage(shifted(all, 0.5), x, y),
            "The samples are spread round the pixel's corner. The pixel in column 3 \
             runs from 3 to 4.",
        )
        .mistake(
            |all, x, y| 16.0 * solution::coverage(all, x, y),
            "That is the count. The coverage is the count out of 16.",
        )
}
