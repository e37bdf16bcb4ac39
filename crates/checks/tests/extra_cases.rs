//! Answers that fit the listed cases but are wrong fail an extra one, as simple as can be.

use checks::shapes::at;
use checks::{Exercise, Report};
use common::prelude::*;

fn assert_says(report: Report, said: &str) {
    assert!(!report.passed() && report.to_string().contains(said), "{report}");
}

#[test]
fn a_paddle_that_is_slightly_too_large_fails() {
    fn is_hit(in_paddle: Vertex, half: [f64; 2]) -> bool {
        in_paddle.x.abs() <= half[0] && in_paddle.y.abs() <= half[1]
    }
    let exercise = checks::ch05_hit::exercise();
    assert_says(
        exercise.judge(|click, by| is_hit(click.translate(-by), [0.11, 0.31])),
        "An extra case: x = 0, y = 0\nThe answer for a click at (0.1002, 0) is wrong",
    );
    assert_says(
        exercise.judge(|click, by| is_hit(click.translate(-by), [0.1, 0.31])),
        "a click at (0, 0.3002)",
    );
}

#[test]
fn testing_only_neighbouring_outcodes_fails() {
    fn sort(codes: &[u8], reject: bool) -> &'static str {
        match codes.iter().all(|&code| code == 0) {
            true => "accept",
            false if reject => "reject",
            false => "clip",
        }
    }
    let exercise = checks::ch21_cull::exercise();
    let open =
        |codes: &[u8]| sort(codes, codes.windows(2).all(|it| it[0] & it[1] != 0));
    assert_says(exercise.judge(open), "The answer for the outcodes");
    let closed = |codes: &[u8]| {
        let next = codes.iter().cycle().skip(1);
        sort(codes, codes.iter().zip(next).all(|(a, b)| a & b != 0))
    };
    assert_says(exercise.judge(closed), "The answer for the outcodes");
}

#[test]
fn a_table_of_the_printed_values_fails() {
    let table = |across: f64, down: f64, _, _| match (across as i32, down as i32) {
        (450, 100) => at(0.8, 0.6),
        (200, 450) => at(-0.5, -0.5),
        (300, 700) => at(1.0, -1.0),
        _ => at(-1.0, 1.0),
    };
    assert_says(
        checks::ch02_click::exercise().judge(table),
        "An extra case: across = 0, down = 1, width = 100, height = 100\n",
    );
}

#[test]
fn the_case_reported_is_the_simplest_that_the_scene_allows() {
    let exercise = Exercise::<fn(f64, f64) -> bool>::new("small", |_, _| true)
        .cases(["x"], &[[0.5], [1.0]], |work, [x], scene| {
            let y = scene.input("y", 0.0, -9.0..=9.0, 0.01);
            scene.assume(y > 2.0);
            scene.value("it", work(x, y));
        })
        .vary(&["x"], 0.0..=100.0, 0.01);
    assert_says(exercise.judge(|x, _| x < 37.2), "An extra case: x = 40, y = 3\n");
    assert!(exercise.judge(|_, y| y == 0.0 || y > 2.0).passed());
}
