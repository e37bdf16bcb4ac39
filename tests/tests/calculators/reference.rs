//! Answers from Mesa. The file's `origin` says how they were recorded.

use pipeline::plane::area;
use serde_json::Value;
use spaces::Vertex;

use super::{answer, assert_near, numbers};

fn cases(kind: &str) -> Vec<Value> {
    let all: Value =
        serde_json::from_str(include_str!("../../reference/clipping.json")).unwrap();
    let cases = all[kind].as_array().unwrap().clone();
    assert!(cases.len() >= 12);
    cases
}

/// The case's `world` and one other field, pasted in as options, brackets and all.
fn ask(number: u32, case: &Value, shape: &str) -> (Value, [f64; 2]) {
    let (world, points) = (case["world"].to_string(), case[shape].to_string());
    let edges = numbers(&case["world"]);
    let answer = answer(number, &[("world", &world), (shape, &points)]);
    (answer["clipped"].clone(), [edges[1] - edges[0], edges[3] - edges[2]])
}

#[test]
fn demo21_clips_lines_as_mesa_does() {
    for case in cases("lines") {
        let (clipped, [width, height]) = ask(21, &case, "line");
        assert_eq!(clipped.is_null(), case["clipped"].is_null(), "{case}");
        assert_near(&clipped, &numbers(&case["clipped"]), 1e-3 * width.min(height));
    }
}

#[test]
fn demo22_keeps_the_area_that_mesa_keeps() {
    for case in cases("polygons") {
        let (clipped, [width, height]) = ask(22, &case, "polygon");
        let corners: Vec<Vertex> = numbers(&clipped)
            .chunks(2)
            .map(|xy| Vertex { x: xy[0], y: xy[1] })
            .collect();
        assert_near(&case["area"], &[area(&corners).abs()], 1e-3 * width * height);
    }
}

#[test]
fn demo23_sends_points_where_glortho_and_glfrustum_do() {
    for case in cases("boxes") {
        let (sides, point) = (case["box"].to_string(), case["point"].to_string());
        let answer =
            answer(23, &[(case["kind"].as_str().unwrap(), &sides), ("point", &point)]);
        assert_near(&answer["ndc"], &numbers(&case["ndc"]), 1e-4);
        assert_eq!(answer["visible"], case["visible"], "{case}");
    }
}
