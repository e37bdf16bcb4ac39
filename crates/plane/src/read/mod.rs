//! The calculators' options, from text. Whatever is returned is fit to compute with, and
//! an error is a sentence that names the cause.

mod corners;
mod table;

use numerals::parse::numbers;
use spaces::{Vertex, Vertex3, Volume};

use self::corners::corners;
use crate::check::{check_points, check_polygon};
use crate::{Projection, Rect, check_numbers};

/// `l,r,b,t`, which may be flipped. `name` says what it is for.
pub fn rect(name: &str, text: &str) -> Result<Rect, String> {
    let rect = Rect::from(numbers(text, "l,r,b,t")?);
    rect.check(name)?;
    Ok(rect)
}

/// `l,r,b,t`, to clip against.
pub fn window(text: &str) -> Result<Rect, String> {
    let window = Rect::from(numbers(text, "l,r,b,t")?);
    window.check_for_clipping()?;
    Ok(window)
}

/// Two points, in any form that [`polygon`] takes.
pub fn line(text: &str) -> Result<[Vertex; 2], String> {
    let ends = corners(text);
    if let Ok(&[p, q]) = ends.as_deref() {
        check_points("line", &[p, q])?;
        return Ok([p, q]);
    }
    if !text.trim().contains(['\n', '\r']) {
        numbers::<4>(text, "x0,y0,x1,y1")?;
    }
    Err(format!("a line has 2 ends, but this has {}", ends?.len()))
}

/// Corners: all on one line, each in brackets, or each on a row of a table.
///
/// ```
/// use plane::read::polygon;
///
/// let typed = polygon("0,0, 1.5,0, 0,2");
/// assert_eq!(polygon("(0, 0), (1.5, 0), (0, 2)"), typed);
/// assert_eq!(polygon("name;y;x\nA;0;0\nB;0;1,5\nC;2;0"), typed);
/// assert!(polygon("0,0,7\n1.5,0,7\n0,2,7").unwrap_err().starts_with("row 1 has 3"));
/// ```
pub fn polygon(text: &str) -> Result<Vec<Vertex>, String> {
    let corners = corners(text)?;
    check_polygon(&corners)?;
    Ok(corners)
}

/// `l,r,b,t,n,f`.
pub fn volume(projection: Projection, text: &str) -> Result<Volume, String> {
    let volume = Volume::from(numbers(text, "l,r,b,t,n,f")?);
    projection.check(volume)?;
    Ok(volume)
}

/// `x,y,z`.
pub fn point(text: &str) -> Result<Vertex3, String> {
    let [x, y, z] = numbers(text, "x,y,z")?;
    check_numbers("point", [x, y, z])?;
    Ok(Vertex3 { x, y, z })
}
