//! Numbers that cannot be mapped or clipped, and the sentences that say why.

use std::fmt;

use numerals::format::short;
use spaces::{Vertex, Volume};

use crate::{Projection, Rect};

/// The largest size of any number. Beyond it, an `f64` cannot hold the four decimal
/// places that answers are printed to.
pub const LARGEST: f64 = 1e12;

/// The most corners that a polygon may have.
pub const MOST_CORNERS: usize = 100_000;

/// What is wrong with a rectangle, line or polygon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadInput(pub(crate) String);

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadInput {}

/// Refuses NaN, infinities and anything past [`LARGEST`]. `name` says whose they are.
pub fn check_numbers(
    name: &str,
    numbers: impl IntoIterator<Item = f64>,
) -> Result<(), BadInput> {
    let mut numbers = numbers.into_iter();
    match numbers.find(|n| n.is_nan() || n.abs() > LARGEST) {
        None => Ok(()),
        Some(n) if n.is_finite() => Err(BadInput(format!(
            "the {name} has {n:e}, which is too large: keep every number within \
             ±{LARGEST:e}"
        ))),
        Some(n) => {
            Err(BadInput(format!("the {name} needs finite numbers, but got {n}")))
        }
    }
}

pub(crate) fn check_points(name: &str, points: &[Vertex]) -> Result<(), BadInput> {
    check_numbers(name, points.iter().flat_map(|point| [point.x, point.y]))
}

pub(crate) fn check_polygon(corners: &[Vertex]) -> Result<(), BadInput> {
    let rule = match corners.len() {
        ..3 => "needs at least 3",
        3..=MOST_CORNERS => return check_points("polygon", corners),
        _ => "may have at most 100,000",
    };
    Err(BadInput(format!("a polygon {rule} corners, but this has {}", corners.len())))
}

impl Projection {
    /// Refuses a volume that OpenGL would, or that is past the limits.
    pub fn check(self, volume: Volume) -> Result<(), BadInput> {
        check_numbers("viewing volume", <[f64; 6]>::from(volume))?;
        (self.step(volume).check()).map_err(|error| BadInput(error.to_string()))?;
        Rect::from(volume).check("viewing volume")?;
        if (volume.far - volume.near).abs() < 1.0 / LARGEST {
            return Err(BadInput(
                "near and far are too close: keep them 1e-12 apart".into(),
            ));
        }
        Ok(())
    }
}

impl Rect {
    /// Whether this can be one end of a [`Mapping`](crate::Mapping). It may be flipped.
    pub fn check(self, name: &str) -> Result<(), BadInput> {
        check_numbers(name, <[f64; 4]>::from(self))?;
        for (low, high, from, to, extent) in self.spans() {
            if from == to {
                return Err(BadInput(format!(
                    "the {name} is empty: {low} = {high} = {} leaves it no {extent} \
                     (the order is left, right, bottom, top)",
                    short(from)
                )));
            }
            if (to - from).abs() < 1.0 / LARGEST {
                return Err(BadInput(format!(
                    "the {name}'s {extent} is too small: make it at least {:e}",
                    1.0 / LARGEST
                )));
            }
        }
        Ok(())
    }

    /// Whether this can be clipped against. A flipped window has no inside.
    pub fn check_for_clipping(self) -> Result<(), BadInput> {
        self.check("world window")?;
        match self.spans().into_iter().find(|span| span.2 > span.3) {
            None => Ok(()),
            Some((low, high, from, to, _)) => Err(BadInput(format!(
                "the world window is inverted: clipping needs {low} < {high}, but \
                 {low} is {} and {high} is {} (the order is left, right, bottom, top)",
                short(from),
                short(to)
            ))),
        }
    }

    fn spans(self) -> [(&'static str, &'static str, f64, f64, &'static str); 2] {
        [
            ("left", "right", self.left, self.right, "width"),
            ("bottom", "top", self.bottom, self.top, "height"),
        ]
    }
}

impl From<BadInput> for String {
    fn from(BadInput(sentence): BadInput) -> String {
        sentence
    }
}
