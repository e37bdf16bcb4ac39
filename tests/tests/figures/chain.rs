//! The chain to play with.

use super::shown::{PADDLE1, Shown, refusal, show};
use tests::fixture::FLAT;

fn chain(steps: &str, more: &[(&str, &str)]) -> Shown {
    show(
        "chain",
        &[&[("demo", FLAT), ("object", "paddle 1"), ("steps", steps)], more].concat(),
    )
}

/// The steps, as the Rust has them.
fn rust(shown: &Shown) -> Vec<String> {
    let lines = shown.all(r#"fig-text">(.*?)<span class="fig-comment""#);
    lines[2..lines.len() - 1]
        .iter()
        .map(|line| line.trim().to_owned())
        .collect()
}

#[test]
fn the_order_of_the_steps_matters() {
    let mut shown = chain("scale(2, 1); translate(−30, 5)", &[]);
    assert_eq!(
        rust(&shown),
        [".scale(vec2(2.0, 1.0))", ".translate(vec2(-30.0, 5.0))"]
    );
    shown.says("(−10, −30) ends at (−50, −25)");
    shown.press("Move step 2 up");
    assert_eq!(
        rust(&shown),
        [".translate(vec2(-30.0, 5.0))", ".scale(vec2(2.0, 1.0))"]
    );
    shown.says("ends at (−80, −25)");
}

#[test]
fn steps_are_added_adjusted_removed_and_restored() {
    let mut shown = chain("rotate(1)", &[]);
    shown.press("Add translate");
    shown.send("input number-1-1 -45");
    shown.press("Remove step 1");
    assert_eq!(rust(&shown), [".translate(vec2(30.0, -45.0))"]);
    shown.press("Remove step 1");
    shown.run("Play");
    shown.says("ends at (−10, −30)");
    shown.press("Start again");
    assert_eq!(rust(&shown), [".rotate(1.0)"]);
}

#[test]
fn adding_the_inverse_brings_the_corner_home() {
    let mut shown = chain("scale(3, 0.7); rotate(0.5); translate(-90, 20)", &[]);
    shown.press("Add inverse");
    assert_eq!(rust(&shown)[3..5], [".translate(vec2(90.0, -20.0))", ".rotate(-0.5)"]);
    shown.says("(−10, −30) ends at (−10, −30)");
}

#[test]
fn the_goal_is_met_only_by_the_right_order() {
    let mut shown = chain(
        "translate(50, 0); rotate(1)",
        &[("goal", "rotate(1); translate(50, 0)")],
    );
    assert!(!shown.text().contains("on the goal"));
    shown.press("Move step 1 down");
    shown.says("It is on the goal");
}

#[test]
fn a_camera_is_brought_home_by_hand() {
    let more = [("goal", "translate(0, 0)"), ("camera", "yes"), ("inverse", "no")];
    let mut shown = chain("rotate(0.6); translate(50, 20)", &more);
    shown.says(".in_space(\"camera\")");
    assert!(!shown.text().contains("paddle") && !shown.html.contains("Add inverse"));
    shown.press("Add translate");
    shown.press("Add rotate");
    for change in ["2-0 -50", "2-1 -20", "3-0 -0.6"] {
        assert!(!shown.text().contains("on the goal"));
        shown.send(&format!("input number-{change}"));
    }
    shown.says("It is on the goal");
}

#[test]
fn the_view_is_close_and_widens_to_keep_the_shape() {
    let mut shown = chain("translate(0, 0)", &[]);
    assert!(shown.extent(PADDLE1)[3] > 200.0);
    shown.send("input number-0-0 100");
    let [x, _, width, _] = shown.extent(PADDLE1);
    assert!(x + width / 2.0 < 360.0);
}

#[test]
fn a_scale_of_zero_is_explained_in_both_readings() {
    for reading in ["point", "paper"] {
        let mut shown = chain("scale(2, 1); rotate(1)", &[("reading", reading)]);
        shown.send("input number-0-1 0");
        shown.says("a scale of 0 along y");
        shown.press("Play");
        while shown.is_playing() {
            shown.send("tick 0.2");
        }
    }
}

#[test]
fn a_chain_has_at_most_eight_known_steps() {
    let mut shown = chain(&"scale(3, -3);".repeat(8), &[("reading", "paper")]);
    shown.press("Add rotate");
    assert_eq!(rust(&shown).len(), 8);
    for (steps, words) in [
        (&*"rotate(1);".repeat(9), "up to 8"),
        ("shear(1)", "is not translate"),
        ("rotate(x)", "not a number"),
        ("rotate(1e9)", "10000"),
    ] {
        assert!(
            refusal("chain", &[("demo", FLAT), ("steps", steps)]).contains(words),
            "{steps}"
        );
    }
}
