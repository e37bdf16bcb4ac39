//! Records each `gl_Position` of a picture, without the lesson's knowing.

mod hooks;
mod trace;

use std::cell::RefCell;

use gl::types::GLenum;
use lesson::{GlRenderer, Player};
use opengl::feedback;
use pipeline::{PixelRect, Size};

pub use self::trace::GlTrace;
use self::trace::{DrawCall, Pass};
use crate::offscreen::{Offscreen, default_framebuffer};

/// How many vertices a trace holds for each program in each pass.
const LIMIT: usize = 1000;

thread_local! {
    /// The passes so far, while a picture is being recorded.
    static PASSES: RefCell<Option<Vec<Pass>>> = const { RefCell::new(None) };
}

/// Draws one picture in a context of its own, and returns what the vertex shaders made.
pub fn record(player: &Player, size: Size) -> Result<GlTrace, String> {
    // No pixel of the picture is drawn, and a viewport may be bigger than its framebuffer.
    let context = Offscreen::new(Size { width: 1, height: 1 })?;
    hooks::install(&context);
    PASSES.set(Some(Vec::new()));
    let drawn = GlRenderer::new(player).and_then(|mut renderer| {
        renderer.render(player, size)?;
        Ok(renderer)
    });
    let passes = PASSES.take().unwrap_or_default();
    Ok(GlTrace::new(passes, drawn?.programs(), size))
}

fn is_recording() -> bool {
    PASSES.with_borrow(Option::is_some)
}

/// Stands in for a draw call of `count` vertices in each of `instances`, which `draw`
/// makes when given a mode and those two numbers.
fn draw_call(
    mode: GLenum,
    count: i32,
    instances: i32,
    draw: impl Fn(GLenum, i32, i32),
) {
    PASSES.with_borrow_mut(|passes| {
        let Some(passes) = passes else {
            return draw(mode, count, instances);
        };
        let [framebuffer] =
            integers(gl::DRAW_FRAMEBUFFER_BINDING).map(i32::cast_unsigned);
        let framebuffer = (framebuffer != default_framebuffer()).then_some(framebuffer);
        if passes
            .last()
            .is_none_or(|pass| pass.framebuffer != framebuffer)
        {
            passes.push(Pass { framebuffer, draws: Vec::new() });
        }
        let pass = passes.last_mut().expect("there is one now");
        // A negative number is left for OpenGL to refuse.
        match (usize::try_from(count), usize::try_from(instances)) {
            (Ok(count), Ok(instances)) => add(pass, mode, count, instances, &draw),
            _ => return draw(mode, count, instances),
        }
        // A later pass's vertex shader may read what this one draws.
        if framebuffer.is_some() {
            draw(mode, count, instances);
        }
    });
}

fn add(
    pass: &mut Pass,
    mode: GLenum,
    count: usize,
    instances: usize,
    draw: impl Fn(GLenum, i32, i32),
) {
    let [program] = integers(gl::CURRENT_PROGRAM).map(i32::cast_unsigned);
    let earlier = pass.draws.iter_mut().filter(|draw| draw.program == program);
    let mut earlier: Vec<&mut DrawCall> = earlier.collect();
    let room = LIMIT - earlier.iter().map(|draw| draw.clip.len()).sum::<usize>();
    let kept = room.min(count * instances);
    let truncated = kept < count * instances;
    if kept == 0 {
        if let Some(last) = earlier.last_mut() {
            last.truncated |= truncated;
        }
        return;
    }
    // Drawn as points, each vertex comes back once and in order, whatever the mode.
    let clip = feedback::positions(kept, || {
        draw(gl::POINTS, kept.min(count) as i32, kept.div_ceil(count) as i32);
    });
    let [x, y, width, height] = integers(gl::VIEWPORT);
    let viewport = PixelRect { x, y, width, height };
    pass.draws
        .push(DrawCall { mode, program, viewport, clip, truncated });
}

fn integers<const N: usize>(name: GLenum) -> [i32; N] {
    let mut numbers = [0; 4];
    // SAFETY: nothing that is asked for here has more than four numbers.
    unsafe { gl::GetIntegerv(name, numbers.as_mut_ptr()) };
    std::array::from_fn(|n| numbers[n])
}
