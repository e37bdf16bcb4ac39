//! Shows two pictures side by side with their difference.

use font8x8::legacy::BASIC_LEGACY;
use pipeline::{Image, PixelShift, Size, Tolerance};

/// Two right answers may round a colour differently, and put an edge one pixel over.
pub const ROUNDING: Tolerance = Tolerance { levels: 2, shift: PixelShift::Whole };
const GAP: i32 = 10;
const HEADING: i32 = 34;
const PAPER: [u8; 3] = [255; 3];
const WRONG: [u8; 3] = [255, 40, 60];

/// Three labelled panels: `expected`, `yours`, and red wherever they differ.
pub fn side_by_side(expected: &Image, yours: &Image) -> Image {
    let Size { width, height } = expected.size();
    let difference = |x, y| match (expected.pixel(x, y), yours.pixel(x, y)) {
        (a, b) if ROUNDING.accepts(a, b) => a.map(|level| level / 4),
        _ => WRONG,
    };
    let panels: [(&str, &dyn Fn(i32, i32) -> _); 3] = [
        ("expected", &|x, y| expected.pixel(x, y)),
        ("yours", &|x, y| yours.pixel(x, y)),
        ("difference", &difference),
    ];
    let pitch = width.max(160) + GAP;
    let size = Size { width: 3 * pitch + GAP, height: height + GAP + HEADING };
    let color = |x: i32, y: i32| {
        let (label, pixel) = panels[((x - GAP).max(0) / pitch) as usize];
        match ((x - GAP) % pitch, y - GAP) {
            (x, y) if x < 0 || y < 0 => PAPER,
            (x, y) if y >= height && inked(label, x, height + 23 - y) => [0; 3],
            (x, y) if y >= height || x >= width => PAPER,
            (x, y) => pixel(x, y),
        }
    };
    let mut pixels = Vec::new();
    for y in 0..size.height {
        pixels.extend(
            (0..size.width)
                .map(|x| color(x, y))
                .map(|[r, g, b]| [r, g, b, 255]),
        );
    }
    Image::new(size, pixels)
}

/// Whether `text`, in letters 16 pixels square, covers a pixel counted from its top left.
fn inked(text: &str, x: i32, down: i32) -> bool {
    let letter = text
        .as_bytes()
        .get(x as usize / 16)
        .filter(|_| (0..16).contains(&down));
    letter.is_some_and(|&letter| {
        BASIC_LEGACY[usize::from(letter)][down as usize / 2] >> (x % 16 / 2) & 1 == 1
    })
}
