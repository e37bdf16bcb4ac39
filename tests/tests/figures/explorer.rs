//! The space explorer.

use super::any_chapter::KEYS;
use super::shown::{PADDLE1, PADDLE2, SQUARE, Shown, TRACING, refusal, show};
use tests::fixture::{DEEP, FLAT, MATRICES, live_frame};

fn explorer(demo: &str, keys: &str) -> Shown {
    show("explorer", &[("demo", demo), ("keys", keys)])
}

/// The numbers on the paper, the step marked in the graph, and the line of code.
fn views(shown: &Shown) -> [String; 3] {
    let marked = shown.all(r#"<text class="start c-accent thick[^>]*>(.*?)</text>"#);
    let line = shown.first(r#"fig-line now.*?fig-text">(.*?)</div>"#);
    [marked[0].clone(), marked[1].clone(), line.trim().to_owned()]
}

#[test]
fn paper_graph_and_code_keep_in_step() {
    let mut shown = explorer(FLAT, "d*25,w*5,right*10");
    for expected in [
        ["(15, −5)", "translate(20, 0)", ".translate(vec2(20.0, 0.0))"],
        ["(15.56, 2.8)", "rotate(0.5)", ".rotate(self.angles[n])"],
        ["(−74.44, 12.8)", "translate(−90, 10)", ".translate(position)"],
        ["(−94.44, 12.8)", "translate(−20, 0)", ".translate(-camera)"],
        ["(−0.944, 0.128)", "scale(0.01, 0.01)", ".scale(vec2(0.01, 0.01))"],
    ] {
        shown.run("Next");
        assert_eq!(views(&shown), expected);
    }
    shown.says("The scene in NDC");
    shown.run("Back");
    shown.says("The scene in camera space");
}

#[test]
fn the_inverses_lead_home() {
    let mut shown = explorer(FLAT, "d*25");
    shown.run("See the scene from camera space");
    shown.press("Inverses");
    shown.says("Start. In NDC");
    shown.run("Next");
    assert_eq!(
        views(&shown)[1..],
        ["scale(100, 100)", ".scale(vec2(0.01, 0.01))undone"]
    );
    shown.run("Play");
    assert_eq!(views(&shown)[..2], ["(−5, −5)", "translate(−20, 0)"]);
}

#[test]
fn the_paper_starts_on_the_world_and_the_corner_is_plotted_last() {
    let mut shown = explorer(FLAT, "d*25,w*5,right*10");
    shown.run("Play");
    shown.press("The paper moves");
    shown.says("The desk is world space");
    let desk = |shown: &Shown| shown.first(r#"class="line c-grid[^>]* d="([^"]*)""#);
    let (start, mut sheets) = (desk(&shown), vec![shown.shapes(TRACING)]);
    for (step, words, objects) in [
        ("translate(−90, 10)", "origin ends over the desk's (−90, 10)", [0, 0]),
        ("rotate(0.5)", "The paper is paddle 1 space", [1, 0]),
        (
            "translate(20, 0)",
            "plot (−5, −5) on the paper: that is the desk's (−74.44, 12.8)",
            [1, 1],
        ),
    ] {
        shown.run("Next");
        shown.says(&format!("of 3. {step}"));
        shown.says(words);
        assert_eq!([PADDLE1, SQUARE].map(|object| shown.shapes(object).len()), objects);
        assert_eq!(desk(&shown), start);
        assert!(!sheets.contains(&shown.shapes(TRACING)), "{step} moves the sheet");
        sheets.push(shown.shapes(TRACING));
    }
}

#[test]
fn a_parent_keeps_still_until_the_path_reaches_it() {
    let mut shown = explorer(FLAT, "d*25");
    assert!(shown.shapes(PADDLE1).is_empty());
    let mut paddle_at = |at: &str| {
        shown.send(&format!("input at {at}"));
        let [x, y, width, height] = shown.extent(PADDLE1);
        (x, y, (height / width * 10.0).round())
    };
    // It is upright, with its centre on the origin, in the middle of the panel.
    for at in ["0.3", "0.7", "1"] {
        let (x, y, shape) = paddle_at(at);
        assert!(
            (x - 180.0).abs() < 0.2 && (y - 145.0).abs() < 0.2 && shape == 30.0,
            "{at}"
        );
    }
    assert!(paddle_at("1.6").2 < 25.0);
}

#[test]
fn from_a_model_space_it_is_the_world_that_turns() {
    let mut shown = explorer(FLAT, "");
    shown.run("See the scene from paddle 1 space");
    shown.says("The scene in paddle 1 space");
    let world = |shown: &Shown| {
        shown.first(r#"class="line c-second thin ruled"[^>]* d="([^"]*)""#)
    };
    let before = (shown.shapes(PADDLE1), shown.shapes(SQUARE), world(&shown));
    let turned = live_frame(FLAT, "d*25");
    shown.send_with("redraw", Some(turned));
    assert_eq!((shown.shapes(PADDLE1), shown.shapes(SQUARE)), (before.0, before.1));
    assert_ne!(world(&shown), before.2);
}

#[test]
fn a_scene_is_seen_to_shrink_before_the_view_follows() {
    let mut shown = show("explorer", &[("demo", FLAT), ("object", "paddle 1")]);
    let mut height_at = |at: &str| {
        shown.send(&format!("input at {at}"));
        shown.extent(PADDLE1)[3]
    };
    let [start, half, speck, end] = ["3", "3.3", "3.6", "4"].map(&mut height_at);
    assert!((half / start - 0.5).abs() < 0.02 && speck < start / 50.0);
    assert!((end - start).abs() < 1.0);
}

#[test]
fn a_space_off_the_path_measures_the_same_corner() {
    let mut shown = show(
        "explorer",
        &[
            ("demo", FLAT),
            ("keys", "w*15,k*10"),
            ("object", "paddle 1"),
            ("corner", "3"),
        ],
    );
    shown.run("Play");
    shown.run("See the scene from paddle 2 space");
    shown.says("In paddle 2 space the corner is (−170, 80)");
    shown.says("inverses: translate(−90, 20), then rotate(0)");
    shown.says("undone");
    for paddle in [PADDLE1, PADDLE2] {
        let [x, _, width, _] = shown.extent(paddle);
        assert!(x - width / 2.0 > 0.0 && x + width / 2.0 < 360.0);
    }
    shown.run("See the scene from NDC");
    assert_eq!(views(&shown)[0], "(−0.8, 0.6)");
}

#[test]
fn the_slider_keeps_to_its_own_path_through_a_side_trip() {
    for (to, trip, end) in
        [("", "paddle 2 space", "NDC"), ("paddle 2", "NDC", "paddle 2 space")]
    {
        let mut shown = show("explorer", &[("demo", FLAT), ("to", to)]);
        for (control, words) in
            [("Play", &*format!("The scene in {end}")), ("Back", "Step 2 of 5")]
        {
            shown.run(&format!("See the scene from {trip}"));
            shown.says(&format!("The scene in {trip}"));
            assert_eq!(shown.first(r#"max="5" step="any" value="(\d+)""#), "3");
            shown.run(control);
            shown.says(words);
            assert!(!shown.text().contains("side trip"));
        }
    }
}

#[test]
fn no_quick_press_is_lost() {
    for pause in ["tick 0", "tick 0.1"] {
        let mut shown = show("explorer", &[("demo", FLAT), ("at", "NDC")]);
        for (presses, step) in
            [(["Back"; 3], 2), (["Next"; 3], 5), (["Back", "Back", "Next"], 4)]
        {
            for label in presses {
                shown.press(label);
                shown.send(pause);
            }
            shown.send("tick 1e9");
            shown.says(&format!("Step {step} of 5"));
        }
    }
}

#[test]
fn a_page_says_which_switches_there_are() {
    for (switches, expected) in [
        ("none", &[][..]),
        ("inverses", &["Inverses"]),
        (
            "reading, corner",
            &["The point moves", "The paper moves", "1", "2", "3", "4"],
        ),
    ] {
        let shown = show("explorer", &[("demo", FLAT), ("switches", switches)]);
        assert_eq!(shown.all("<button[^>]*>(.*?)</button>")[3..], *expected);
    }
    let fault = refusal("explorer", &[("demo", FLAT), ("switches", "paper")]);
    assert!(fault.contains("not one of: object, corner, reading, inverses"));
}

/// A panel refuses a point that is not finite, so being drawn is the test.
#[test]
fn every_space_can_be_picked_from_every_other() {
    for (chapter, object) in
        [("11", "square"), ("13", "paddle 1"), ("17", "paddle 2"), ("19", "square")]
    {
        let mut shown =
            show("explorer", &[("demo", chapter), ("keys", KEYS), ("object", object)]);
        let spaces = shown.all(r#"-label="See the scene from ([^"]*)""#);
        assert_eq!(spaces.len(), 6);
        let pick = |shown: &mut Shown, space: &str| {
            shown.press(&format!("See the scene from {space}"));
            shown.send("tick 0.7");
            shown.send("tick 1e9");
        };
        for from in &spaces {
            for to in &spaces {
                pick(&mut shown, from);
                pick(&mut shown, to);
                shown.says(&format!("The scene in {to}"));
            }
        }
        // The other readings offer only the spaces on their path, and stay as they are.
        let switches = |shown: &Shown| shown.all(r#"aria-pressed="true">(.*?)<"#);
        for switch in ["Inverses", "The paper moves", "Inverses"] {
            shown.press(switch);
            let before = switches(&shown);
            for space in shown.all(r#"-label="See the scene from ([^"]*)""#) {
                pick(&mut shown, &space);
                assert!(shown.first(r#"fig-title">(.*?)<"#).ends_with(&space));
                assert_eq!(switches(&shown), before);
            }
        }
    }
}

#[test]
fn it_follows_the_live_demo() {
    let mut shown = show("explorer", &[("demo", FLAT), ("at", "world")]);
    assert!(shown.html.contains(&format!("data-follows=\"demo{FLAT}\"")));
    assert_eq!(views(&shown)[0], "(−75, −5)");
    shown.send_with("redraw", Some(live_frame(FLAT, "w*10")));
    assert_eq!(views(&shown)[0], "(−75, 15)");
}

#[test]
fn a_placement_written_forwards_is_marked_as_undone() {
    let shown = show("explorer", &[("demo", DEEP), ("at", "camera")]);
    assert_eq!(
        views(&shown)[1..],
        ["translate(0, 0, −400)", ".translate(position)undone"]
    );
}

#[test]
fn a_path_of_matrices_shows_the_product_so_far() {
    let shown = show("explorer", &[("demo", MATRICES), ("at", "camera")]);
    shown.says("The product so far: square_to_camera");
    let entries = shown.all("<span>([−0-9.]+)</span>");
    let cells = &entries[entries.len() - 24..];
    assert_eq!(
        cells[12..],
        ["−70", "0", "−400", "1", "−5", "−5", "0", "1", "−75", "−5", "−400", "1"]
    );
}

#[test]
fn a_corner_behind_the_camera_has_no_place_in_ndc() {
    for (direction, first) in [("forwards", 4.0), ("back", 0.0)] {
        let given = [("demo", DEEP), ("keys", "up*260"), ("direction", direction)];
        let mut shown = show("explorer", &given);
        for twentieth in 1..20 {
            shown.send(&format!("input at {}", first + f64::from(twentieth) / 20.0));
            shown.says("The corner is behind the camera, and has no place in NDC.");
            assert_eq!(views(&shown)[0], "behind the camera");
        }
    }
}

#[test]
fn a_place_off_the_path_is_refused() {
    for at in ["paddle 2", "6", "-1"] {
        assert!(
            refusal("explorer", &[("demo", FLAT), ("at", at)]).contains("from 0 to 5")
        );
    }
    assert!(refusal("explorer", &[("demo", "4")]).contains("takes no steps"));
}

/// A panel refuses a point that is not finite, so being drawn is the test.
#[test]
fn every_chapter_can_be_scrubbed_in_every_mode() {
    for chapter in tests::paddle_chapters(5) {
        // In the last two, the camera is level with the paddles, and then past them.
        let walks: &[&str] = if !tests::builds_on(chapter, 17) {
            &[KEYS]
        } else {
            &["", KEYS, "up*200", "up*260,left*70"]
        };
        for keys in walks {
            let mut shown = explorer(&chapter.to_string(), keys);
            for button in [
                "Inverses",
                "The paper moves",
                "Inverses",
                "The point moves",
                "paddle 2",
            ] {
                shown.press(button);
                let last: u32 = shown.first(r#"max="(\d+)""#).parse().unwrap();
                for quarter in 0..=4 * last {
                    shown.send(&format!("input at {}", f64::from(quarter) / 4.0));
                    assert!(!shown.html.contains("NaN") && !shown.html.contains("inf"));
                }
            }
        }
    }
}
