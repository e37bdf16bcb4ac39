//! Numbers as people type them, or paste them from the book.

pub use numerals::parse::{list, numbers, quote};
use pipeline::Size;

/// The most pixels that a framebuffer may have along a side.
pub const LONGEST_SIDE: i32 = 16384;

/// A framebuffer's size, such as `800x600`.
///
/// ```
/// let size = common::parse::size("800 × 600").unwrap();
/// assert_eq!((size.width, size.height), (800, 600));
/// ```
pub fn size(text: &str) -> Result<Size, String> {
    let [width, height] = numbers(&text.replace(['x', 'X', '×', '*'], ","), "")
        .map_err(|_| format!("{} is not a size; write it as 800x600", quote(text)))?;
    let side = |name: &str, length: f64| {
        whole(length, 1, LONGEST_SIDE).map_err(|error| format!("the {name} {error}"))
    };
    Ok(Size {
        width: side("width", width)?,
        height: side("height", height)?,
    })
}

/// The column and row of a pixel in a framebuffer of this size.
///
/// ```
/// use common::{DEFAULT_SIZE, parse::pixel};
///
/// assert_eq!(pixel("(0, 499)", DEFAULT_SIZE), Ok((0, 499)));
/// assert!(pixel("0, 500", DEFAULT_SIZE).is_err());
/// ```
pub fn pixel(text: &str, size: Size) -> Result<(i32, i32), String> {
    let [x, y] = numbers(text, "X,Y")?;
    let Size { width, height } = size;
    let within = |name: &str, at: f64, count: i32| {
        whole(at, 0, count - 1)
            .map_err(|error| format!("in a {width}x{height} picture, {name} {error}"))
    };
    Ok((within("X", x, width)?, within("Y", y, height)?))
}

fn whole(number: f64, least: i32, most: i32) -> Result<i32, String> {
    let whole = number as i32;
    if f64::from(whole) == number && (least..=most).contains(&whole) {
        Ok(whole)
    } else {
        Err(format!("must be a whole number from {least} to {most}, but is {number}"))
    }
}

/// `text` without the brackets or quotation marks that enclose all of it.
pub(crate) fn unwrap_brackets(text: &str) -> &str {
    let text = text.trim();
    let pairs = [('(', ')'), ('[', ']'), ('"', '"'), ('\'', '\''), ('“', '”')];
    let inside = pairs.into_iter().find_map(|(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        // Some of these marks are also keys: "[,]" presses two.
        let is_wrapped = inside
            .trim_start()
            .chars()
            .next()
            .is_none_or(char::is_alphanumeric);
        (is_wrapped && !inside.contains(close)).then_some(inside)
    });
    inside.unwrap_or(text)
}
