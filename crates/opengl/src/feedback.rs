//! Reads back what a vertex shader computes, by transform feedback.

/// A NaN that no arithmetic makes. It marks the room that no point has filled, since a
/// browser cannot wait for a query to count them.
const UNWRITTEN: u32 = 0x7fc1_2345;

/// Lets [`positions`] read this program's output, from the next time that it is linked.
pub fn record_positions(program: u32) {
    let name = c"gl_Position".as_ptr();
    // SAFETY: there is one name, and it ends in a zero byte.
    unsafe {
        gl::TransformFeedbackVaryings(program, 1, &name, gl::INTERLEAVED_ATTRIBS)
    };
}

/// The `gl_Position` of each point that `draw_points` draws, up to `most` of them. No
/// pixel is changed.
pub fn positions(most: usize, draw_points: impl FnOnce()) -> Vec<[f32; 4]> {
    let mut positions = vec![[f32::from_bits(UNWRITTEN); 4]; most];
    let target = gl::TRANSFORM_FEEDBACK_BUFFER;
    let bytes = size_of_val(&*positions) as isize;
    let mut buffer = 0;
    // SAFETY: `positions` is `bytes` long, and `buffer` has room for a name.
    unsafe {
        gl::GenBuffers(1, &mut buffer);
        gl::BindBufferBase(target, 0, buffer);
        gl::BufferData(target, bytes, positions.as_ptr().cast(), gl::STREAM_READ);
        gl::Enable(gl::RASTERIZER_DISCARD);
        gl::BeginTransformFeedback(gl::POINTS);
        draw_points();
        gl::EndTransformFeedback();
        gl::Disable(gl::RASTERIZER_DISCARD);
        gl::GetBufferSubData(target, 0, bytes, positions.as_mut_ptr().cast());
        gl::DeleteBuffers(1, &buffer);
    }
    positions.retain(|position| position[3].to_bits() != UNWRITTEN);
    positions
}
