//! Reads back what a vertex shader computes, by transform feedback.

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
    let mut positions = vec![[0.0_f32; 4]; most];
    let target = gl::TRANSFORM_FEEDBACK_BUFFER;
    let bytes = size_of_val(&*positions) as isize;
    let (mut buffer, mut query, mut written) = (0, 0, 0);
    // SAFETY: `positions` is `bytes` long, and each other pointer has room for a number.
    unsafe {
        gl::GenBuffers(1, &mut buffer);
        gl::BindBufferBase(target, 0, buffer);
        gl::BufferData(target, bytes, positions.as_ptr().cast(), gl::STREAM_READ);
        gl::GenQueries(1, &mut query);
        gl::Enable(gl::RASTERIZER_DISCARD);
        gl::BeginQuery(gl::TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN, query);
        gl::BeginTransformFeedback(gl::POINTS);
        draw_points();
        gl::EndTransformFeedback();
        gl::EndQuery(gl::TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN);
        gl::Disable(gl::RASTERIZER_DISCARD);
        gl::GetQueryObjectuiv(query, gl::QUERY_RESULT, &mut written);
        gl::GetBufferSubData(target, 0, bytes, positions.as_mut_ptr().cast());
        gl::DeleteQueries(1, &query);
        gl::DeleteBuffers(1, &buffer);
    }
    positions.truncate(written as usize);
    positions
}
