//! The figures that are drawn from a chapter's trace.

use super::shown::{self, Shown, TRACING, refusal, show};
use tests::fixture::{DEEP, FLAT};

pub const KEYS: &str = "w*10,d*25,k*5,j*9,q*7,e*30,right*10,up*5,pageup*4";
const SQUARE: [(&str, &str); 2] = [("demo", FLAT), ("keys", "d*25,w*5,right*10")];

fn of_square(name: &str, more: &[(&str, &str)]) -> Shown {
    show(name, &[&SQUARE, more].concat())
}

fn highlighted(graph: &Shown) -> Vec<String> {
    graph.all(r#"<text class="start c-accent[^>]*>(.*?)</text>"#)
}

#[test]
fn the_table_has_the_numbers_of_the_trace() {
    let rows = of_square("table", &[("steps", "no")]).all("<td>(.*?)</td>");
    let expected = [
        ["square", "−5", "−5"],
        ["paddle 1", "15", "−5"],
        ["world", "−74.4391", "12.8035"],
        ["camera", "−94.4391", "12.8035"],
        ["NDC", "−0.9444", "0.128"],
    ];
    assert_eq!(rows, expected.concat());
}

#[test]
fn the_table_shows_w_and_knows_what_is_behind_the_camera() {
    let table =
        show("table", &[("demo", DEEP), ("object", "paddle 2"), ("from", "camera")]);
    let cells = table.all("<td>(.*?)</td>");
    assert_eq!(cells[..5], ["camera", "80", "−30", "−400", "1"]);
    assert_eq!(cells[9], "400");
    assert_eq!(cells[15..18], ["NDC", "0.4828", "−0.1811"]);
    show("table", &[("demo", DEEP), ("keys", "up*300")]).says("behind the camera");
}

#[test]
fn the_camera_is_placed_and_its_edge_walked_backwards() {
    let graph = of_square("cayley", &[("from", "world")]);
    assert!(
        graph
            .html
            .contains("From camera to world: translate(20, 0).")
    );
    assert_eq!(highlighted(&graph), ["scale(0.01, 0.01)", "↓ translate(−20, 0)"]);
}

#[test]
fn a_path_between_two_branches_undoes_the_second_last_step_first() {
    let graph = show(
        "cayley",
        &[("demo", FLAT), ("keys", "l*25"), ("from", "world"), ("to", "paddle 2")],
    );
    assert_eq!(highlighted(&graph), ["↑ translate(−90, 0)", "↑ rotate(−0.5)"]);
}

#[test]
fn code_labels_give_the_placement_however_the_lesson_writes_it() {
    for (demo, name) in [(FLAT, "camera"), (DEEP, "position")] {
        let graph =
            show("cayley", &[("demo", demo), ("labels", "code"), ("from", "world")]);
        graph.says(&format!("↑ translate({name})"));
        graph.says(&format!("↓ translate(−{name})"));
    }
}

#[test]
fn a_graph_may_be_given_by_hand() {
    let edges = (
        "edges",
        "F > C: convert // convert back; C > K: add 273.15 // subtract 273.15",
    );
    let graph = show("cayley", &[edges, ("from", "K"), ("to", "C")]);
    assert_eq!(highlighted(&graph), ["↑ subtract 273.15"]);
    for (edges, words) in [
        ("a b", "`FROM > TO: label`"),
        ("a > b; c > d", "no path"),
        ("a > b; b > a", "two paths"),
        ("", "empty"),
    ] {
        assert!(refusal("cayley", &[("edges", edges)]).contains(words), "{edges}");
    }
}

#[test]
fn the_two_readings_take_the_steps_in_opposite_orders() {
    let paper = of_square("paper", &[("reading", "both")]);
    let titles = paper.all(r#"fig-title">(.*?)</div>"#);
    assert_eq!(
        titles[..4],
        ["start", "1. translate(20, 0)", "2. rotate(0.5)", "3. translate(−90, 10)"]
    );
    assert_eq!(
        titles[4..],
        ["start", "1. translate(−90, 10)", "2. rotate(0.5)", "3. translate(20, 0)"]
    );
    paper.says("(−74.44, 12.8)in world space");
    // Both end with the square in the same place on the page.
    let squares = paper.all(r#"class="shape c-own"[^>]* d="([^"]*)""#);
    assert_eq!(squares.len(), 5);
    assert_eq!(squares[3], squares[4]);
    assert!(paper.extent(shown::SQUARE)[2] > 20.0, "the square is more than a speck");
    // The desk never moves, and the tracing paper does.
    let grids = paper.all(r#"class="line c-grid[^>]* d="([^"]*)""#);
    assert!(grids.len() == 8 && grids.iter().all(|grid| *grid == grids[0]));
    let sheets = paper.shapes(TRACING);
    assert!(sheets.len() == 4 && sheets.is_sorted_by(|one, next| one != next));
    paper.says("plot (−5, −5) on the paper:the desk's (−74.44, 12.8)");
}

#[test]
fn a_corner_is_labelled_in_the_space_asked_for() {
    of_square("scene", &[("corner", "3"), ("in", "paddle 1")]).says("(25, 5)");
    of_square("scene", &[("space", "square"), ("object", "paddle 1")])
        .says("(−30, −30)");
}

#[test]
fn bad_names_are_refused_with_the_right_ones() {
    for (name, argument, words) in [
        ("table", ("object", "circle"), "paddle 1, square, paddle 2"),
        ("table", ("corner", "0"), "from 1 to 4"),
        ("paper", ("to", "moon"), "world, camera, NDC"),
        ("paper", ("bounds", "1,1,0,1"), "left < right"),
        ("cayley", ("label", "world > square: x"), "no arrow"),
        ("scene", ("width", "900"), "up to 360"),
        ("scene", ("keys", "nokey"), "nokey"),
        ("outside", ("space", "world"), "no camera in three dimensions"),
    ] {
        let fault = refusal(name, &[("demo", FLAT), argument]);
        assert!(fault.contains(words), "{fault}");
    }
    assert!(refusal("table", &[]).contains("give `demo=`"));
    assert!(refusal("table", &[("demo", "1")]).contains("draws no shapes"));
    assert!(refusal("outside", &[("demo", DEEP), ("near", "0")]).contains("near > 0"));
}

/// A panel refuses a point that is not finite, so being drawn is the test.
#[test]
fn every_figure_suits_every_chapter() {
    for chapter in tests::paddle_chapters(2) {
        let demo = chapter.to_string();
        let mut cases = vec![
            ("cayley", ("inverses", "yes")),
            ("table", ("corner", "all")),
            ("paper", ("reading", "both")),
            ("scene", ("space", "NDC")),
            ("scene", ("corner", "1")),
        ];
        if tests::builds_on(chapter, 5) {
            cases.extend([("cayley", ("labels", "code")), ("paper", ("to", "NDC"))]);
        }
        if tests::builds_on(chapter, 14) {
            cases.extend([
                ("outside", ("squash", "yes")),
                ("outside", ("space", "square,world,camera,NDC")),
            ]);
        }
        for keys in ["", KEYS, "up*200", "up*260,left*70"] {
            for &(name, argument) in &cases {
                let html =
                    show(name, &[("demo", &demo), ("keys", keys), argument]).html;
                assert!(
                    !html.contains("NaN") && !html.contains("inf"),
                    "{name} of {demo} after {keys}"
                );
            }
        }
    }
}
