//! What every figure relies on: names, arguments, escaping and events.

use std::collections::HashSet;

use figures::Request;

use super::shown::{refusal, show};
use tests::fixture::{DEEP, FLAT};

#[test]
fn names_are_kebab_case_words_used_once() {
    let mut seen = HashSet::new();
    for name in figures::all().map(|spec| spec.name) {
        assert!(seen.insert(name), "two figures are named {name}");
        let is_word = |word: &str| {
            !word.is_empty() && word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9'))
        };
        assert!(name.split('-').all(is_word), "{name} is not kebab-case");
    }
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    assert!(refusal("caley", &[]).contains("did you mean `cayley`"));
    assert!(refusal("qqq", &[]).contains("there is no figure `qqq`;"));
}

#[test]
fn a_bad_argument_is_named() {
    for (argument, words) in [
        (("ta", "1,2"), "takes no `ta`"),
        (("at", "1"), "`at`: it needs 2 numbers, but has 1"),
        (("at", "1,two"), "`at`: item 2"),
        (("at", "NaN,0"), "NaN"),
        (("at", "1e300,0"), "infinite"),
    ] {
        let fault = refusal("point", &[argument]);
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn numbers_may_be_pasted_from_the_book() {
    show("point", &[("at", " (−1.5, 2) ")]).says("(−1.5, 2)");
}

#[test]
fn text_stays_text_on_one_line_through_every_drawing() {
    let alt = "a \"<b>\" & 100%3D = x\r\n\r\nnext";
    let mut point = show("point", &[("alt", alt)]);
    let first = point.html.clone();
    assert!(!first.contains(['\n', '\r']) && !first.contains("<b>"), "{first}");
    assert!(
        point
            .first(r#"aria-label="([^"]*)""#)
            .starts_with("a \"<b>\" & 100%3D = x")
    );
    point.send("redraw");
    assert_eq!(point.html, first);

    let graph = show("cayley", &[("edges", "<i > a&b: \"<script\" $x_{<}$")]);
    assert!(!graph.html.contains("<i") && !graph.html.contains("<script"));
    graph.says("\"<script\" x<");
    graph.says("a&b");
}

#[test]
fn a_handle_snaps_follows_keys_and_stays_in_its_panel() {
    let mut point = show("point", &[]);
    let token = point.first(r#"data-drag="([^"]*)""#);
    // The panel is 340 pixels for 11 units, and y is down in a drag.
    point.send(&format!("drag -63 30 {token}"));
    point.says("(1, 1)");
    point.send(&format!("drag 9999 9999 {token}"));
    point.says("(5, −3)");
    point.send(&format!("key -1 -1 {token}"));
    point.says("(2.5, 2.5)");
}

#[test]
fn a_broken_event_is_refused() {
    for event in
        ["", "jump", "tick soon", "tick NaN", "drag 1 2", "drag 1 2 at 0 0", "input at"]
    {
        assert!(Request::resume("", event).is_err(), "{event}");
    }
}

#[test]
fn play_runs_pauses_and_ends() {
    let mut squash = show("outside", &[("demo", DEEP), ("squash", "yes")]);
    let at = |shown: &super::shown::Shown| shown.first("<output>(.*?)</output>");
    squash.press("Play");
    squash.send("tick 1");
    assert_eq!((&*at(&squash), squash.is_playing()), ("0.25", true));
    squash.press("Pause");
    squash.send("tick 1");
    assert_eq!((&*at(&squash), squash.is_playing()), ("0.25", false));
    squash.press("Play");
    squash.send("input at 0.5");
    assert_eq!((&*at(&squash), squash.is_playing()), ("0.5", false));
    squash.run("Play");
    assert_eq!(at(&squash), "1");
}

#[test]
fn a_figure_with_nothing_to_handle_is_a_still() {
    assert!(!show("scene", &[("demo", FLAT)]).html.contains("data-args"));
    assert!(show("scene", &[("demo", DEEP)]).html.contains("data-args"));
}

#[test]
fn an_argument_that_would_do_nothing_is_refused() {
    for (name, arguments, words) in [
        ("cayley", [("edges", "a > b"), ("keys", "w")], "no `keys` with `edges`"),
        ("cayley", [("demo", FLAT), ("to", "world")], "no `to` without `from`"),
        ("scene", [("demo", FLAT), ("view", "1,1")], "no `view` in the plane"),
        ("outside", [("demo", DEEP), ("at", "0.5")], "no `at` without `squash`"),
    ] {
        let error = refusal(name, &arguments);
        assert!(error.contains(words), "{error}");
    }
}
