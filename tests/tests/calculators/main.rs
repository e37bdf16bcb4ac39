//! Chapters 20 to 23, as calculators and as toys.

mod command_line;
mod plain_clippers;
mod playing;
mod reference;
mod snapshots;

use common::{DEFAULT_SIZE, Player};
use serde_json::Value;

/// Chapter `number` with these options.
fn given(number: u32, options: &[(&str, &str)]) -> Player {
    let mut player = tests::played(number, "");
    player.configure(options).unwrap();
    player
}

fn answer(number: u32, options: &[(&str, &str)]) -> Value {
    given(number, options).answer(DEFAULT_SIZE)
}

/// Every number in a JSON value, in order.
fn numbers(value: &Value) -> Vec<f64> {
    match value {
        Value::Array(items) => items.iter().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values().flat_map(numbers).collect(),
        other => other.as_f64().into_iter().collect(),
    }
}

#[track_caller]
fn assert_near(found: &Value, expected: &[f64], tolerance: f64) {
    let found = numbers(found);
    let near = found
        .iter()
        .zip(expected)
        .all(|(a, b)| (a - b).abs() <= tolerance);
    assert!(near && found.len() == expected.len(), "{found:?} is not {expected:?}");
}
