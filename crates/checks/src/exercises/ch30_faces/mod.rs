//! Holes in the model.

mod solution;
mod starter;

use crate::kit::*;

type Work = fn(&[i64], i64) -> Vec<[i64; 3]>;

fn counted_back(face: &[i64], from: i64) -> Vec<i64> {
    face.iter()
        .map(|&number| if number < 0 { from + number } else { number })
        .collect()
}

/// Its cases and known mistakes.
pub fn exercise() -> Exercise<Work> {
    Exercise::<Work>::new(module_path!(), solution::triangles)
        .cases(
            ["corners", "negative"],
            &[[6.0, 0.0], [3.0, 0.0], [4.0, 1.0], [7.0, 1.0]],
            |work, [corners, negative], scene| {
                // The file gives other vertices too, round those of the face.
                let others = [("earlier vertices", 3.0), ("later ones", 0.0)];
                let [earlier, later] = scene.inputs(others, 0.0..=3.0, 1.0);
                let mixed =
                    scene.input("every other sign changed", 0.0, 0.0..=1.0, 1.0) > 0.5;
                let small = |count: f64, x| {
                    ring(12.0, count as u32).map(move |it| it.translate(vec2(x, 80.0)))
                };
                let large = ring(75.0, corners as u32);
                let vertices: Vec<_> = small(earlier, -80.0)
                    .chain(large)
                    .chain(small(later, 80.0))
                    .collect();
                let count = vertices.len() as i64;
                let written = |number| {
                    if (negative < 0.5) != (mixed && number % 2 == 0) {
                        number
                    } else {
                        number - count - 1
                    }
                };
                let face: Vec<i64> = (earlier as i64 + 1..=count - later as i64)
                    .map(written)
                    .collect();
                let indices = work(&face, count).concat();
                scene.gl().enable(Feature::CullFace);
                let vertex =
                    |&index: &i64| vertices.get(usize::try_from(index).ok()?).copied();
                scene.draw(Mode::Triangles, YELLOW, indices.iter().filter_map(vertex));
                vertices.iter().for_each(|it| scene.dot(WHITE, *it));
                let mut used: Vec<f64> =
                    indices.iter().map(|&index| index as f64).collect();
                used.sort_by(f64::total_cmp);
                used.dedup();
                scene.value(format!("the set of indices for the face {face:?}"), used);
                scene.value("the number of triangles", indices.len() / 3);
            },
        )
        .extra_cases(32)
        .starter(
            starter::triangles,
            "The triangles run round the rim of the face, and leave its middle \
             empty.",
        )
        .mistake(
            |face, count| {
                solution::triangles(
                    &face.iter().map(|it| it.abs()).collect::<Vec<_>>(),
                    count,
                )
            },
            "Faces are whole now, but those with negative numbers use the wrong \
             vertices. -1 is the last vertex so far, not the first.",
        )
        .mistake(
            |face, count| starter::triangles(&counted_back(face, count + 1), count),
            "The numbers are read correctly, but the middle of a face is empty. In \
             a fan, every triangle shares the first corner.",
        )
        .mistake(
            |face, count| solution::triangles(&counted_back(face, count), count),
            "Negative numbers come out one too low. Of 7 vertices, -1 is index 6.",
        )
        .alternative(|face, count| {
            solution::triangles(&[&face[1..], &face[..1]].concat(), count)
        })
}
