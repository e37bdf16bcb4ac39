//! The figures that play a chain in both readings.

use tests::fixture::{DEEP, FLAT};

use super::shown::{Shown, refusal, show};

/// Which of the four boxes is lit in each form. The first is the point's.
fn lit(shown: &Shown) -> Vec<Option<usize>> {
    let forms = shown.html.split("<svg").skip(2);
    let boxes = |form| Shown::of(form).all(r#"class="shape ([^"]*)""#);
    forms
        .map(|form| boxes(form).iter().position(|it| it.contains("thick")))
        .collect()
}

#[test]
fn one_step_is_lit_in_every_form_and_both_readings_end_in_one_place() {
    for (reading, order) in [("point", [1, 2, 3]), ("paper", [3, 2, 1])] {
        let mut shown = show("reading-direction", &[("reading", reading), ("at", "0")]);
        for step in order {
            assert!(!shown.text().contains("(2, 4)"));
            shown.run("Next");
            assert_eq!(lit(&shown), [Some(step); 3], "{reading}");
        }
        shown.says("(2, 4)");
    }
}

#[test]
fn a_form_is_not_shown_before_its_chapter() {
    for (forms, count) in [("chain", 1), ("pushes", 2), ("product", 3)] {
        assert_eq!(lit(&show("reading-direction", &[("forms", forms)])).len(), count);
    }
    assert!(refusal("reading-direction", &[("at", "4")]).contains("from 0 to 3"));
}

#[test]
fn handing_steps_to_the_paper_leaves_the_point_where_it_is_on_the_desk() {
    let shown = show("hand-over", &[]);
    for on_paper in ["(2, 4)", "(−2, 4)", "(4, 2)", "(2, 1)"] {
        shown.says(&format!("{on_paper}(2, 4)"));
    }
    let tip =
        |at| show("hand-over", &[("at", at)]).first(r#"class="dot c-accent"([^>]*)>"#);
    for at in ["0.5", "1", "1.25", "2", "2.75", "3"] {
        assert_eq!(tip(at), tip("0"), "at {at}");
    }
}

#[test]
fn the_paper_walks_a_chain_from_its_last_step() {
    for (reading, first) in
        [("point", "1. translate(20, 0)"), ("paper", "1. translate(−90, 0)")]
    {
        let mut shown = show("paper-walk", &[("demo", FLAT), ("reading", reading)]);
        shown.run("Next");
        shown.says(first);
    }
    assert!(refusal("paper-walk", &[("demo", DEEP)]).contains("a flat scene"));
}
