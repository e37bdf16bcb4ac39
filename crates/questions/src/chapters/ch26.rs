//! Buffers and shaders.

use crate::kit::*;

pub const QUESTIONS: Questions = &[first, second];

fn first() -> Question {
    let stride = size_of::<([f32; 3], [f32; 4])>() as f64;
    let numbers = [stride, size_of::<[f32; 3]>() as f64, 6.0 * stride];
    Question::numbers(
        "Each vertex in a buffer is three `f32`s for its position, followed by four \
         for its colour. There are two triangles. What are the stride, the colour's \
         offset and the size of the buffer, as OpenGL wants them?",
        "stride, offset, size",
        numbers,
    )
    .slip(numbers.map(|bytes| bytes / 4.0), "OpenGL counts all three in bytes.")
    .working(format!(
        "An `f32` takes 4 bytes, so a vertex of seven takes {}. The colour starts \
         after three of them, at byte {}. Two triangles are six vertices, or {} \
         bytes.",
        numbers[0], numbers[1], numbers[2]
    ))
}

fn second() -> Question {
    let position = spaces::Vertex4 { x: 1.0, y: -0.5, z: 0.0, w: 2.0 };
    let window = |ndc: Vertex| on_screen(&frame(2, "", 400, 200), ndc);
    let ndc = at(position.x / position.w, position.y / position.w);
    Question::numbers(
        "A vertex shader sets `gl_Position = vec4(1.0, -0.5, 0.0, 2.0)`. The \
         viewport is the whole of a window 400 wide and 200 high. Where in the \
         window does the vertex land?",
        "x, y",
        of(window(ndc)),
    )
    .slip(
        of(window(at(position.x, position.y))),
        "gl_Position is in clip space. OpenGL still has to divide by w.",
    )
    .working(format!(
        "`gl_Position` is in clip space, so OpenGL divides by $w$, which gives {} \
         in NDC. The viewport takes that to {}.",
        show(ndc),
        show(window(ndc))
    ))
}
