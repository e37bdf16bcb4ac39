//! Frames as a GIF that repeats for ever.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::palette::{Histogram, UNCHANGED};

/// One picture.
pub struct GifFrame {
    /// How many ticks have passed when it gives way to the next.
    pub tick: u64,
    pub width: u16,
    /// Row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

impl GifFrame {
    /// From a file that `--frames` has written, which is named for its tick.
    pub fn read(file: &Path) -> Result<GifFrame> {
        let tick = file.file_stem().and_then(|it| it.to_str()?.parse().ok());
        let mut reader = png::Decoder::new(Cursor::new(fs::read(file)?)).read_info()?;
        let (width, height) = reader.info().size();
        let mut pixels = vec![[0; 3]; width as usize * height as usize];
        reader.next_frame(pixels.as_flattened_mut())?;
        Ok(GifFrame {
            tick: tick.context("a frame has no number")?,
            width: width.try_into()?,
            pixels,
        })
    }
}

/// Reads each of `count` frames twice, so that they need not all fit in memory.
pub fn encode(
    count: usize,
    read: &dyn Fn(usize) -> Result<GifFrame>,
    progress: &dyn Fn(usize),
) -> Result<Vec<u8>> {
    let mut histogram = Histogram::new();
    for n in 0..count {
        histogram.add(&read(n)?.pixels);
    }
    let mut palette = histogram.palette();

    let GifFrame { width, pixels, .. } = read(0)?;
    let height = (pixels.len() / usize::from(width)).try_into()?;
    let mut encoder =
        Encoder::new(Vec::new(), width, height, palette.colors.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut shown, mut elapsed) = (vec![UNCHANGED; pixels.len()], 0);
    for n in 0..count {
        let GifFrame { tick, pixels, .. } = read(n)?;
        let change = |(pixel, shown): (&[u8; 3], &mut u8)| match palette.index(*pixel) {
            index if index == std::mem::replace(shown, index) => UNCHANGED,
            index => index,
        };
        let changes: Vec<u8> = pixels.iter().zip(&mut shown).map(change).collect();
        // In hundredths of a second. Browsers stretch a delay of less than 2 to 10.
        let delay = ((tick * 100 + 30) / 60).saturating_sub(elapsed).max(2);
        elapsed += delay;
        encoder.write_frame(&Frame {
            delay: delay.try_into()?,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            ..cropped(&changes, width.into())
        })?;
        progress(n + 1);
    }
    Ok(encoder.into_inner()?)
}

/// The rows from the first that has changed to the last, or one row if none has.
fn cropped(changes: &[u8], width: usize) -> Frame<'_> {
    let has_changed = |index: &u8| *index != UNCHANGED;
    let top = changes.iter().position(has_changed).unwrap_or(0) / width;
    let end = changes.iter().rposition(has_changed).unwrap_or(0) / width + 1;
    Frame {
        top: top as u16,
        width: width as u16,
        height: (end - top) as u16,
        buffer: changes[top * width..end * width].into(),
        ..Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each picture as a viewer would show it, and how long they last in all.
    fn round_trip(frames: &[Vec<[u8; 3]>], width: u16) -> (Vec<Vec<[u8; 3]>>, u16) {
        let read = |n: usize| {
            Ok(GifFrame { tick: 2 * n as u64 + 2, width, pixels: frames[n].clone() })
        };
        let gif = encode(frames.len(), &read, &|_| {}).unwrap();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&gif[..]).unwrap();
        let (mut screen, mut shown, mut time) =
            (vec![[9; 3]; frames[0].len()], Vec::new(), 0);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let rows = screen.iter_mut().skip(usize::from(frame.top * width));
            for (pixel, &[r, g, b, a]) in rows.zip(frame.buffer.as_chunks().0) {
                *pixel = if a == 0 { *pixel } else { [r, g, b] };
            }
            shown.push(screen.clone());
            time += frame.delay;
        }
        (shown, time)
    }

    #[test]
    fn flat_colours_and_the_time_come_back_exactly() {
        let dot = |n: usize| {
            (0..12)
                .map(|at| if at == n / 3 { [0; 3] } else { [10, 20, 31] })
                .collect()
        };
        let frames: Vec<Vec<_>> = (0..30).map(dot).collect();
        assert_eq!(round_trip(&frames, 3), (frames, 100));
    }

    #[test]
    fn shading_comes_back_closely_and_its_background_exactly() {
        let ramp = (0..=255).flat_map(|r: u8| (0..16).map(move |g| [r, r / 2 + g, 40]));
        let frames = [ramp.chain([[10, 20, 31]; 1024]).collect::<Vec<_>>()];
        let (shown, _) = round_trip(&frames, 16);
        let bytes = shown[0].as_flattened().iter().zip(frames[0].as_flattened());
        let worst = bytes.map(|(a, b)| a.abs_diff(*b)).max().unwrap();
        assert!(worst <= 12 && shown[0].last() == frames[0].last(), "{worst}");
    }
}
