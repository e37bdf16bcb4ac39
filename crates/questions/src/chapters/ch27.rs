//! Matrices on the GPU.

use cgmath::Matrix4;

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let matrix = Matrix4::from_translation(vec3(7.0, 8.0, 9.0));
    let memory: &[f64; 16] = matrix.as_ref();
    let place = memory
        .iter()
        .position(|&number| number == 8.0)
        .expect("it is there");
    Question::numbers(
        "The matrix $T(7, 8, 9)$ is sent to a uniform as 16 numbers in a row, in \
         OpenGL's order. Counting from 0, which of them is the 8?",
        "place",
        [place as f64],
    )
    .slip([7.0], "That counts along the rows. OpenGL stores a column at a time.")
    .slip([place as f64 + 1.0], "Count from 0.")
    .working(format!(
        "The offset is the last column, and the three columns before it take places \
         0 to 11. The 8 is the second number in its column, so it is at {place}."
    ))
}

fn second() -> Question {
    let (vertex, index) = (size_of::<[f32; 3]>(), size_of::<u16>());
    let count = 6 * 3 * Mode::Quads.shapes(4);
    let sizes = [count * vertex, 8 * vertex + count * index].map(|bytes| bytes as f64);
    Question::numbers(
        "A cube is drawn as triangles, and each vertex is three `f32`s. How many \
         bytes does it take without indices, and how many in all with indices of 2 \
         bytes each?",
        "without, with",
        sizes,
    )
    .slip([sizes[0], (8 * vertex) as f64], "The indices take room too.")
    .working(format!(
        "Six faces make twelve triangles, with {count} corners. At {vertex} bytes \
         each, that is {}. With indices, there are 8 vertices and {count} indices: \
         $96 + 72 = {}$.",
        sizes[0], sizes[1]
    ))
}
