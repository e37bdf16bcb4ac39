//! Each `gl_Position`, as transform feedback captures it.

use serde_json::{Value, json};
use tests::{demo, played, refusal, stdout};

use super::trace;

const KEYS: &str = "w*15,k*10,d*25,j*10,q*20,e*30,right*5,pageup*6,up*4,down*9,z,=*7";

fn positions(primitive: &Value) -> Vec<[f64; 4]> {
    let vertices = primitive["vertices"].as_array().unwrap().iter();
    vertices
        .map(|vertex| serde_json::from_value(vertex["clip"].clone()).unwrap())
        .collect()
}

/// Rounded further than `--trace` does, since drivers differ in the last bits.
fn check(name: &str) {
    let rounded = |n: f64| match n.abs() < 10.0 {
        true => format!("{:9.3}", (n * 1e3).round() / 1e3 + 0.0),
        false => format!("{n:7.1}  "),
    };
    let moments = [("at_rest", "", "500x500"), ("after_keys", KEYS, "800x500")];
    let snapshots = moments.map(|(moment, keys, size)| {
        let mut demo = demo(name);
        let trace = trace(demo.args(["--keys", keys, "--size", size]));
        let mut text = String::new();
        for primitive in trace["primitives"].as_array().unwrap() {
            text += &format!("{} in {}\n", primitive["mode"], primitive["viewport"]);
            let positions = positions(primitive);
            let step = if positions.len() > 100 { 47 } else { 1 };
            for (n, position) in positions.iter().enumerate().step_by(step) {
                text += format!("{n:5}{}", position.map(rounded).concat()).trim_end();
                text += "\n";
            }
        }
        let options = format!("--keys '{keys}' --size {size} --trace");
        tests::Snapshot { moment, options, text }
    });
    tests::assert_snapshots(name, snapshots);
}

tests::each_opengl_chapter!(check);

#[test]
fn the_vertex_shader_of_demo27_computes_what_demo19_does() {
    let frame = played(19, KEYS).frame(common::DEFAULT_SIZE);
    let trace = trace(demo(27).args(["--keys", KEYS]));
    assert_eq!(trace["truncated"], false);
    let primitives = trace["primitives"].as_array().unwrap();
    let found: Vec<[f64; 4]> = primitives.iter().flat_map(positions).collect();
    let quads = frame.vertices().chunks(4);
    let expected = quads.flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|n| quad[n].position));
    let expected: Vec<[f64; 4]> = expected.map(Into::into).collect();
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.concat().into_iter().zip(expected.concat()) {
        assert!((found - expected).abs() < 1e-3, "{found} is not {expected}");
    }
}

#[test]
fn a_long_trace_stops_at_a_thousand_vertices_and_says_so() {
    let trace = trace(demo(29).args(["--size", "800x500"]));
    assert_eq!(trace["truncated"], true);
    assert_eq!(trace["primitives"][0]["viewport"], json!([150, 650, 0, 500]));
    assert_eq!(positions(&trace["primitives"][0]).len(), 1000);
    assert!(stdout(demo(29).arg("--trace")).ends_with("left out)\n"));
}

#[test]
fn a_picture_and_a_trace_may_be_asked_for_together() {
    assert_eq!(super::png(demo(27).arg("--trace")), super::png(&mut demo(27)));
}

#[test]
fn options_that_need_the_cpu_are_refused() {
    assert!(refusal(demo(26).args(["--renderer", "cpu"])).contains("only OpenGL"));
    assert!(refusal(demo(26).args(["--pixel", "1,1"])).contains("only OpenGL"));
}
