//! The things that an answer can be compared on.

use std::fmt;

use cgmath::{Vector2, Vector3};
use pipeline::Color;
use pipeline::plane::Rect;
use spaces::format::{list, short};
use spaces::{Traced, Vertex, Vertex3, Volume};

/// Wide enough for `f32`, or for a pi typed as 3.14159.
const TOLERANCE: f64 = 2e-4;

/// One result of an answer.
#[derive(Clone, Debug)]
pub enum Value {
    /// Numbers, which must be close.
    Numbers(Vec<f64>),
    /// Words, which must be the same.
    Words(String),
    /// Values, which must agree one by one.
    List(Vec<Value>),
    /// Values round a loop, which must agree one by one from some starting point.
    Cycle(Vec<Value>),
    /// A vertex. Only where it ends counts; its trail explains a failure.
    Vertex(Traced),
}

impl Value {
    pub(crate) fn cycle(values: impl IntoIterator<Item: Into<Value>>) -> Value {
        Value::Cycle(values.into_iter().map(Into::into).collect())
    }

    pub(crate) fn agrees(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Numbers(a), Value::Numbers(b)) => close(a, b),
            (Value::Words(a), Value::Words(b)) => a == b,
            (Value::List(a), Value::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.agrees(b))
            }
            (Value::Cycle(a), Value::Cycle(b)) => {
                let from = |start| {
                    a.iter()
                        .zip(b.iter().cycle().skip(start))
                        .all(|(a, b)| a.agrees(b))
                };
                a.len() == b.len() && (0..=b.len()).any(from)
            }
            (Value::Vertex(a), Value::Vertex(b)) => same_place(a.at(), b.at()),
            _ => false,
        }
    }
}

pub(crate) fn same_place(a: spaces::Vertex4, b: spaces::Vertex4) -> bool {
    match (a.divide(), b.divide()) {
        (Some(a), Some(b)) => close(&<[f64; 3]>::from(a), &<[f64; 3]>::from(b)),
        (a, b) => a.is_none() && b.is_none(),
    }
}

fn close(expected: &[f64], yours: &[f64]) -> bool {
    let finite = expected.iter().filter(|n| n.is_finite());
    let slack = TOLERANCE * finite.fold(1.0_f64, |most, n| most.max(n.abs()));
    let near = |(a, b): (&f64, &f64)| a.total_cmp(b).is_eq() || (a - b).abs() <= slack;
    expected.len() == yours.len() && expected.iter().zip(yours).all(near)
}

/// A polygon with no corner repeated, from its lowest. `place` gives x, y and any more.
pub(crate) fn canonical_polygon<T>(
    mut corners: Vec<T>,
    place: impl Fn(&T) -> Vec<f64>,
) -> Vec<T> {
    let same = |a: &T, b: &T| close(&place(a), &place(b));
    corners.dedup_by(|a, b| same(a, b));
    if corners.len() > 1 && same(&corners[0], &corners[corners.len() - 1]) {
        corners.pop();
    }
    // Along a slant, so that the two ends of a level edge do not tie.
    let height = |n: &usize| place(&corners[*n])[1] + 0.1 * place(&corners[*n])[0];
    let lowest = (0..corners.len()).min_by(|a, b| height(a).total_cmp(&height(b)));
    corners.rotate_left(lowest.unwrap_or(0));
    corners
}

/// `at` with as many coordinates as the vertex started with.
pub(crate) fn shown(vertex: &Traced, at: spaces::Vertex4) -> String {
    match vertex.trail().shown(at) {
        Some(point) => list(&point),
        None => format!("nowhere: its w is {}", short(at.w)),
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Value::Numbers(numbers) if numbers.len() == 1 => short(numbers[0]),
            Value::Numbers(numbers) => list(numbers),
            Value::Words(words) => words.clone(),
            Value::List(values) | Value::Cycle(values) if values.is_empty() => {
                "nothing".into()
            }
            Value::List(values) | Value::Cycle(values) => values
                .iter()
                .map(Value::to_string)
                .collect::<Vec<_>>()
                .join(", "),
            Value::Vertex(vertex) => shown(vertex, vertex.at()),
        })
    }
}

macro_rules! values {
    ($($type:ty => $convert:expr,)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Value {
                let convert: fn($type) -> Value = $convert;
                convert(value)
            }
        }
    )*};
}

values! {
    f64 => |number| [number].into(),
    usize => |count| Value::Words(count.to_string()),
    bool => |truth| Value::Words(truth.to_string()),
    &str => |words| Value::Words(words.to_owned()),
    Traced => Value::Vertex,
    Vertex => |at| [at.x, at.y].into(),
    Vertex3 => |at| [at.x, at.y, at.z].into(),
    Vector2<f64> => |by| [by.x, by.y].into(),
    Vector3<f64> => |by| [by.x, by.y, by.z].into(),
    Color => |color| <[f32; 4]>::from(color).map(f64::from).into(),
    Rect => |rect| <[f64; 4]>::from(rect).into(),
    Volume => |volume| <[f64; 6]>::from(volume).into(),
}

impl<const N: usize> From<[f64; N]> for Value {
    fn from(numbers: [f64; N]) -> Value {
        Value::Numbers(numbers.to_vec())
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(values: Vec<T>) -> Value {
        Value::List(values.into_iter().map(T::into).collect())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or("None".into(), T::into)
    }
}
