//! The trace that `--trace json` prints.

use pipeline::{Frame, Size};
use serde_json::{Value, json};
use spaces::Vertex4;

use super::{Object, objects, window_position};

/// Every vertex of a traced frame in each space, and the lesson's `answer`.
pub fn json(frame: &Frame, answer: Value) -> Value {
    let Size { width, height } = frame.size();
    let primitives: Vec<Value> = objects(frame).iter().map(primitive).collect();
    let mut trace = json!({"size": [width, height]});
    trace["primitives"] = primitives.into();
    trace["answer"] = answer;
    trace
}

fn primitive(object: &Object) -> Value {
    let viewport = object.primitive.viewport;
    let point = |at: Vertex4| at.divide().map(<[f64; 3]>::from);
    let vertices = object
        .vertices
        .iter()
        .zip(object.trails)
        .map(|(vertex, trail)| {
            let stops = trail
                .stops()
                .map(|at| json!({"name": at.space, "at": point(at.at)}));
            json!({
                "color": <[f32; 4]>::from(vertex.color).map(as_written),
                "spaces": stops.collect::<Value>(),
                "clip": <[f64; 4]>::from(vertex.position),
                "ndc": point(vertex.position),
                "window": window_position(vertex, viewport),
            })
        });
    let mut primitive =
        json!({"mode": object.primitive.mode.name(), "viewport": viewport.edges()});
    primitive["vertices"] = vertices.collect();
    primitive
}

/// A plain conversion would turn 0.6 into 0.6000000238418579.
fn as_written(amount: f32) -> f64 {
    (f64::from(amount) * 1e6).round() / 1e6
}
