//! This crate's examples, run as programs.

use std::process::Command;

use pipeline::Image;
use serde_json::{Value, json};

fn run(example: &str, arguments: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--package=common", "--example", example, "--"]);
    let output = cargo.args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn png(example: &str, arguments: &[&str]) -> Image {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("picture.png");
    run(example, &[arguments, &["--png", file.to_str().unwrap()]].concat());
    common::png::decode(&std::fs::read(file).unwrap()).unwrap()
}

#[test]
fn a_lesson_of_pixels_looks_the_same_through_opengl() {
    let arguments = ["--size", "31x20", "--keys", "w*3"];
    let image = png("pixels", &arguments);
    assert_eq!([image.pixel(17, 10), image.pixel(0, 4)], [[255; 3], [0, 0, 51]]);
    assert_eq!(png("pixels", &[&arguments[..], &["--renderer", "gl"]].concat()), image);
}

#[test]
fn a_lesson_of_pixels_answers_every_option() {
    assert!(run("pixels", &["--pixel", "0,100"]).contains("(0, 0, 51)"));
    let trace: Value =
        serde_json::from_str(&run("pixels", &["--trace", "json"])).unwrap();
    assert_eq!(trace["primitives"], json!([]));
}

#[test]
fn framebuffer_0_is_the_picture_with_no_window() {
    let image = png("two_passes", &["--size", "100x40"]);
    assert_eq!([image.pixel(50, 20), image.pixel(5, 20)], [[0, 255, 255], [255; 3]]);
}

#[test]
fn a_trace_keeps_passes_and_programs_apart() {
    let text = run("two_passes", &["--trace"]);
    let headings: Vec<_> = text.lines().filter(|line| !line.starts_with(' ')).collect();
    assert_eq!(
        headings,
        [
            "pass 1, off screen",
            "draw triangles with program red in viewport(0, 0, 64, 64)",
            "pass 2, on screen",
            "draw triangles with program negative in viewport(0, 0, 500, 500)",
        ]
    );
    let trace: Value =
        serde_json::from_str(&run("two_passes", &["--trace", "json"])).unwrap();
    let summary = |n: usize| {
        let draw = &trace["primitives"][n];
        json!([
            draw["pass"],
            draw["on_screen"],
            draw["program"],
            draw["vertices"][2]["clip"]
        ])
    };
    assert_eq!(summary(0), json!([1, false, "red", [0.5, 0.5, 0.0, 1.0]]));
    assert_eq!(summary(1), json!([2, true, "negative", [1.0, 1.0, 0.0, 1.0]]));
}
