//! Mapping and clipping in two dimensions.

mod bad_input;
mod corner_lists;
mod fractions;
mod lines;
mod mapping;
mod polygons;

use plane::Rect;
use proptest::prelude::*;
use spaces::Vertex;

const WINDOW: Rect = Rect { left: 0.0, right: 10.0, bottom: 0.0, top: 10.0 };

fn points<const N: usize>(pairs: [(impl Into<f64>, impl Into<f64>); N]) -> [Vertex; N] {
    pairs.map(|(x, y)| Vertex { x: x.into(), y: y.into() })
}

fn near(a: Vertex, b: Vertex) -> bool {
    (a.x - b.x).hypot(a.y - b.y) < 1e-9
}

/// Whole numbers come up often, so that points fall on borders and on each other.
fn point() -> impl Strategy<Value = Vertex> {
    let number = || prop_oneof![-10.0..20.0, (-2..5).prop_map(|n| f64::from(n * 5))];
    (number(), number()).prop_map(|(x, y)| Vertex { x, y })
}

fn many_cases() -> ProptestConfig {
    ProptestConfig::with_cases(3000)
}
