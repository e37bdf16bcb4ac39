//! The diagrams of chapters 14 to 19 show the numbers that the pages work by hand.

use super::shown::{Shown, refusal, show};
use tests::fixture::MATRICES;

fn labels(shown: &Shown) -> Vec<String> {
    shown.all("<text[^>]*>(.*?)</text>")
}

#[test]
fn a_quarter_turn_about_each_axis() {
    for (axis, end) in [("x", "(−1, −3, 2)"), ("y", "(3, 2, 1)"), ("z", "(−2, −1, 3)")]
    {
        show("about-an-axis", &[("axis", axis)]).says(end);
    }
}

#[test]
fn only_the_depth_test_makes_the_order_not_matter() {
    let row = |shown: &Shown| shown.all(r#"shape c-own solid[^>]*--own:#(\w+)"#);
    let mut shown = show("depth-row", &[]);
    let tested = row(&shown);
    assert_eq!(tested, ["9933ff", "ffcc00", "ffcc00", "9933ff", "3399ff", "3399ff"]);
    shown.press("Reverse the order");
    assert_eq!(row(&shown), tested);
    shown.press("Depth test");
    assert_eq!(
        row(&shown),
        ["9933ff", "9933ff", "9933ff", "9933ff", "3399ff", "3399ff"]
    );
}

#[test]
fn the_stack_takes_the_walk_that_the_lesson_does() {
    let mut shown = show("stack-over-time", &[("demo", "16")]);
    assert_eq!(
        labels(&shown)[..11].join(" "),
        "push push push draw push draw pop pop push draw pop"
    );
    shown.says("current space: square");
    shown.press("Next");
    shown.says("current space: paddle 1");
    assert!(refusal("stack-over-time", &[("demo", "2")]).contains("no stack"));
}

#[test]
fn only_pitch_before_yaw_keeps_the_camera_level() {
    let shown = show("yaw-and-pitch", &[]);
    shown.says("(0.62, 0, −0.78): level");
    shown.says("(0.62, 0.44, −0.65): tilted");
}

#[test]
fn the_lamp_and_the_box_match_the_text() {
    let (lamp, volume) = (show("view-steps", &[]), show("box-to-cube", &[]));
    lamp.says("(−3, 1, −2)");
    lamp.says("(2, 1, −3)");
    volume.says("(2, 1, 1)");
    volume.says("(0.5, 0.5, −0.5)");
    assert!(refusal("box-to-cube", &[("box", "0,1,0,1,2,2")]).contains("near = far"));
}

#[test]
fn half_as_far_is_twice_as_big() {
    show("similar-triangles", &[]).says("2 × 3 / 6 = 1");
    show("similar-triangles", &[("top", "3,3")]).says("2 × 3 / 3 = 2");
    show("similar-triangles", &[("top", "0,1")]).says("2 × 1 / 0.5 = 4");
}

#[test]
fn a_closer_near_plane_crowds_the_far_half() {
    let mut shown = show("depth-by-distance", &[]);
    shown.says("halfway: 0.5");
    shown.send("input near 0.1");
    shown.says("halfway: 0.97");
}

#[test]
fn matrices_are_multiplied_and_printed_as_on_paper() {
    show("matrix-product", &[("row", "2")]).says("(−1) × 3 + 1 × 1 = −2");
    show("matrix-columns", &[("first", "0,1"), ("second", "-1,0")]).says("(−1, 2)");
    let shown = show("path-matrices", &[("demo", MATRICES), ("path", "paddle 1, NDC")]);
    assert_eq!(labels(&shown)[12..], ["−217.2792", "0", "398.0798", "400"]);
}
