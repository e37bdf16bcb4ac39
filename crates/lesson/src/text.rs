//! Text on the screen, in letters of eight dots by eight.

use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};
use pipeline::plane::Rect;
use pipeline::{Frame, Mode, PixelRect, Size};
use spaces::{Vertex, Vertex3};

use crate::Hover;

/// From one line to the next, in dots.
const LINE: f64 = 10.0;

/// Writes `text` in the current colour, in front of everything. `at` is the lower left
/// corner of the first letter, in NDC, and each letter is `height` high and as wide.
///
/// `\n` starts a new line. The letters are those of Latin-1; any other shows as `?`.
///
/// ```
/// use common::prelude::*;
///
/// let mut gl = Frame::new(common::DEFAULT_SIZE);
/// let score = 12;
/// draw_text(&mut gl, Vertex { x: -0.9, y: 0.8 }, 0.1, &format!("Score {score}"));
/// ```
pub fn draw_text(gl: &mut Frame, at: Vertex, height: f64, text: &str) {
    gl.begin(Mode::Quads);
    for Vertex { x, y } in strokes(at, height, text)
        .into_iter()
        .flat_map(Rect::corners)
    {
        gl.vertex(Vertex3 { x, y, z: -1.0 });
    }
    gl.end();
}

/// As [`draw_text`], for a lesson that calls OpenGL itself. Call it after drawing the
/// scene. `at` is in the square viewport.
///
/// It needs no shader, and changes only the scissor and the clear colour.
pub fn draw_text_with_gl(
    size: Size,
    at: Vertex,
    height: f64,
    color: [f32; 3],
    text: &str,
) {
    // A rectangle has the pixels whose centres it covers, as a triangle does.
    let pixel = |ndc: Vertex| {
        let within = Rect::NDC.clamp(ndc);
        let Hover { x, y, .. } = Hover::from_ndc(within, size);
        [x, y].map(|edge| (edge - 0.5).ceil() as i32)
    };
    let rectangles = strokes(at, height, text).into_iter().map(|stroke| {
        let [[x, y], _, [right, top], _] = stroke.corners().map(pixel);
        PixelRect { x, y, width: (right - x).max(0), height: (top - y).max(0) }
    });
    opengl::clear_rectangles(rectangles, color);
}

/// The width of the longest line of `text`, for centring it.
pub fn text_width(height: f64, text: &str) -> f64 {
    let longest = text.lines().map(|line| line.chars().count()).max();
    longest.unwrap_or(0) as f64 * height
}

/// A rectangle for each unbroken run of dots in a row of a letter.
fn strokes(at: Vertex, height: f64, text: &str) -> Vec<Rect> {
    let dot = height / 8.0;
    let mut strokes = Vec::new();
    for (line, letters) in text.lines().enumerate() {
        for (place, letter) in letters.chars().enumerate() {
            for (down, row) in rows(letter).into_iter().enumerate() {
                let x = |across: u32| at.x + (8 * place as u32 + across) as f64 * dot;
                let y = |up: f64| at.y + (up - down as f64 - LINE * line as f64) * dot;
                let mut dots = u32::from(row);
                while dots != 0 {
                    let start = dots.trailing_zeros();
                    let end = start + (dots >> start).trailing_ones();
                    strokes.push(Rect::from([x(start), x(end), y(7.0), y(8.0)]));
                    dots = dots >> end << end;
                }
            }
        }
    }
    strokes
}

/// From the top, with the leftmost dot in the lowest bit.
fn rows(letter: char) -> [u8; 8] {
    match letter as usize {
        code @ ..0x80 => BASIC_LEGACY[code],
        code @ 0xa0..0x100 => LATIN_LEGACY[code - 0xa0],
        _ => rows('?'),
    }
}
