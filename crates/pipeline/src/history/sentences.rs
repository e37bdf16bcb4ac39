//! A pixel's history in words, as `--pixel` prints it.

use std::fmt::{self, Formatter};

use spaces::format::list;

use super::{Entry, History};
use crate::merge::Pixel;
use crate::{Blend, Buffer, PixelCause, PixelEvent, PixelOutcome, Size};

impl fmt::Display for History {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let ((x, y), Size { width, height }) = (self.at, self.size);
        if !self.is_in_picture() {
            return writeln!(
                f,
                "pixel ({x}, {y}) is outside the {width}x{height} picture"
            );
        }
        writeln!(f, "pixel ({x}, {y}) starts as {}", pixel(Pixel::UNTOUCHED))?;
        for Entry { event, object, values } in &self.entries {
            heading(f, event.cause, object)?;
            if !values.is_empty() {
                let values: Vec<f64> = values.iter().copied().map(f64::from).collect();
                writeln!(f, "    the fragment stage was given {}", list(&values))?;
            }
            steps(f, event)?;
        }
        writeln!(f, "pixel ({x}, {y}) ends as {}", pixel(self.pixel))
    }
}

fn heading(f: &mut Formatter, cause: PixelCause, object: &str) -> fmt::Result {
    match cause {
        PixelCause::Clear(Buffer::Color) => writeln!(f, "clear the colour buffer"),
        PixelCause::Clear(Buffer::Depth) => writeln!(f, "clear the depth buffer"),
        PixelCause::BackFace(_) => writeln!(f, "no fragment from {object}"),
        PixelCause::Fragment(_, fragment) => {
            let color = list(&<[f32; 4]>::from(fragment.color).map(f64::from));
            let depth = depth(fragment.depth);
            writeln!(f, "fragment from {object}: {color} at depth {depth}")
        }
    }
}

fn steps(f: &mut Formatter, event: &PixelEvent) -> fmt::Result {
    let PixelEvent { cause, state, before, outcome } = *event;
    let after = match outcome {
        PixelOutcome::Culled => return writeln!(f, "    it faces away, and is culled"),
        PixelOutcome::FailedScissorTest => {
            return writeln!(f, "    stopped by the scissor test");
        }
        PixelOutcome::FailedDepthTest => None,
        PixelOutcome::Written(after) => Some(after),
    };
    if state.scissor.is_some() {
        writeln!(f, "    passes the scissor test")?;
    }
    if let PixelCause::Fragment(_, fragment) = cause {
        let verdict = after.map_or("stopped by", |_| "passes");
        let (new, old) = (depth(fragment.depth), depth(before.depth));
        match state.depth_test {
            Some(func) => writeln!(
                f,
                "    {verdict} the depth test: {new} against {old}, {func:?}"
            )?,
            None => writeln!(f, "    the depth test is off")?,
        }
    }
    let Some(after) = after else { return Ok(()) };
    match cause {
        PixelCause::Clear(Buffer::Color) => color_write(f, before, after),
        PixelCause::Clear(Buffer::Depth) => depth_write(f, event, after),
        PixelCause::BackFace(_) | PixelCause::Fragment(..) => {
            if state.depth_test.is_some() {
                depth_write(f, event, after)?;
            }
            if let Some(Blend { source, destination }) = state.blend {
                writeln!(
                    f,
                    "    blended: fragment * {source:?} + pixel * {destination:?}"
                )?;
            }
            color_write(f, before, after)
        }
    }
}

fn color_write(f: &mut Formatter, before: Pixel, after: Pixel) -> fmt::Result {
    writeln!(f, "    colour {} -> {}", bytes(before.color), bytes(after.color))
}

fn depth_write(f: &mut Formatter, event: &PixelEvent, after: Pixel) -> fmt::Result {
    let old = depth(event.before.depth);
    if event.state.depth_mask {
        writeln!(f, "    depth {old} -> {}", depth(after.depth))
    } else {
        writeln!(f, "    depth stays {old}: the depth buffer is read-only")
    }
}

/// Perspective crowds depths together, so four places may not tell two apart.
fn depth(depth: f32) -> String {
    let text = format!("{depth:.7}");
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

fn bytes(color: [u8; 3]) -> String {
    list(&color.map(f64::from))
}

fn pixel(pixel: Pixel) -> String {
    format!("{} at depth {}", bytes(pixel.color), depth(pixel.depth))
}
