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
fn steps_are_added_adjusted_and_removed() {
    let mut shown = chain("rotate(1)", &[]);
    shown.press("Add translate");
    shown.send("input number-1-1 -45");
    shown.press("Remove step 1");
    assert_eq!(rust(&shown), [".translate(vec2(30.0, -45.0))"]);
    shown.press("Remove step 1");
    shown.run("Play");
    shown.says("ends at (−10, −30)");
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
fn no_other_stop_of_any_slider_meets_the_goal() {
    let steps = "scale(2, 1); rotate(0.6); translate(40, 20)";
    let solved = chain(steps, &[("goal", steps)]);
    solved.says("✓");
    for near_miss in ["0-0 2.1", "0-1 0.9", "1-0 0.58", "1-0 0.54", "2-0 45", "2-1 15"]
    {
        let mut shown = solved.clone();
        shown.send(&format!("input number-{near_miss}"));
        assert!(!shown.text().contains('✓'), "{near_miss}");
    }
    let about_the_corner = "translate(10, 30); rotate(1); translate(-10, -30)";
    chain(about_the_corner, &[("goal", "rotate(0)")]).says("but not the rest");
}

#[test]
fn the_sliders_can_stop_on_a_goal_with_awkward_numbers() {
    let shown = chain(
        "translate(0, 0); rotate(0)",
        &[("goal", "translate(-120, 33); rotate(0.25)")],
    );
    assert_eq!(shown.attributes("min"), ["-120", "-120", "-3.2"]);
    assert_eq!(shown.attributes("step"), ["1", "1", "0.01"]);
}

#[test]
fn fixed_steps_cannot_be_changed_moved_or_removed() {
    let more = [("goal", "translate(0, 0)"), ("fixed", "2")];
    let mut shown = chain("rotate(0.6); translate(50, 20)", &more);
    shown.press("Add scale");
    let keeps_them = shown.over_its_range(|shown| {
        assert_eq!(rust(shown)[..2], [".rotate(0.6)", ".translate(vec2(50.0, 20.0))"]);
        Ok(())
    });
    assert_eq!(keeps_them, Ok(()));
    shown.press("Move step 3 up");
    assert_eq!(rust(&shown)[2], ".scale(vec2(2.0, 1.0))");
    shown.send("set edited=;");
    assert!(!shown.text().contains('✓'));
    assert!(refusal("chain", &[("demo", FLAT), ("fixed", "3")]).contains("at most 2"));
}

#[test]
fn an_inverse_is_within_sliders_that_keep_their_length_in_use() {
    let mut shown = chain("scale(3, 0.1)", &[]);
    shown.press("Add inverse");
    assert_eq!(shown.attributes("value")[3], "10");
    assert_eq!(shown.attributes("max"), ["3", "3", "10", "10"]);
    shown.send("input number-1-1 2");
    shown.send("input number-1-1 1");
    assert_eq!(shown.attributes("max"), ["3", "3", "10", "10"]);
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
