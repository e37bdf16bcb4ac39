//! Says how a wrong shape differs from the right one, when no known mistake fits: by
//! which similarity transformation, if by any.

use cgmath::{InnerSpace, Vector3, Zero};
use spaces::format::{list, short};

use crate::{Scene, Value};

type Corners = Vec<Vector3<f64>>;

/// A sentence on the first shape that is wrong, if there is one.
pub fn describe(expected: &Scene, yours: &Scene) -> Option<String> {
    let mut shapes = expected.shapes.iter().zip(&yours.shapes);
    let (a, b) = shapes.find(|(a, b)| !a.agrees(b))?;
    compare(&corners(a)?, &corners(b)?)
}

fn corners(shape: &Value) -> Option<Corners> {
    let Value::List(vertices) = shape else {
        return None;
    };
    let corner = |vertex: &Value| match vertex {
        Value::Vertex(vertex) => Some(<[f64; 3]>::from(vertex.at().divide()?).into()),
        _ => None,
    };
    vertices.iter().map(corner).collect()
}

fn compare(expected: &Corners, yours: &Corners) -> Option<String> {
    if expected.len() != yours.len() {
        return None;
    }
    let spokes =
        |all: &Corners| -> Corners { all.iter().map(|it| it - all[0]).collect() };
    let (a, b) = (spokes(expected), spokes(yours));
    let size = b.get(2)?.magnitude() / a.get(2)?.magnitude();
    // Any shape that is small enough has the proportions of any other.
    if !size.is_finite() || size < 1e-3 {
        return None;
    }
    let flat = expected
        .iter()
        .chain(yours)
        .all(|corner| corner.z.is_zero());
    let near = |a: f64, b: f64| Value::from(a).agrees(&b.into());
    let span =
        |all: &Corners, n: usize| (all[n / a.len()] - all[n % a.len()]).magnitude();
    let similar = (0..a.len() * a.len()).all(|n| near(span(&a, n), span(&b, n) / size));
    Some(if !similar {
        "Your shape is bent: some of its lengths have changed more than others.".into()
    } else if !near(size, 1.0) {
        format!(
            "Your shape has the right proportions, but is {} times the size.",
            short(size)
        )
    } else if a
        .iter()
        .zip(&b)
        .all(|(a, b)| near((a - b).magnitude(), 0.0))
    {
        let by: [f64; 3] = (yours[0] - expected[0]).into();
        let by = list(&by[..if flat { 2 } else { 3 }]);
        format!("Your shape has the right size and angle, but is out of place by {by}.")
    } else if !flat {
        "Your shape is the right size, but faces another way.".into()
    } else if a[1].cross(a[2]).z * b[1].cross(b[2]).z < 0.0 {
        "Your shape is the mirror image of the right one.".into()
    } else {
        let turn = a[2].truncate().angle(b[2].truncate()).0;
        if near(turn, 0.0) {
            return None;
        }
        let turn = short(turn);
        format!(
            "Your shape is the right size, but is turned {turn} radians from the right one."
        )
    })
}
