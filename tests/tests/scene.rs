//! The paddle scene, against outside values and against itself.

use cgmath::{InnerSpace, Matrix4, Rad, SquareMatrix, Vector3, Zero};
use common::{DEFAULT_SIZE, Trigger, trace};
use course::ChapterId;
use tests::{builds_on, fixture, middle_of, ndc_corners, paddle_chapters, played};

/// `cargo xtask review` sets a failure apart if it is in a module of this name.
mod reference {
    use serde_json::Value;
    use spaces::format::list;

    tests::these_chapters! {
        check;
        demo02 demo03 demo04 demo05 demo06 demo07 demo08 demo09 demo10
        demo11 demo12 demo13 demo14 demo15 demo16 demo17 demo18 demo19
    }

    fn check(demo: &str) {
        let mut rows: Vec<Value> =
            serde_json::from_str(include_str!("../reference/vertices.json")).unwrap();
        assert_eq!(rows.len(), 72);
        rows.retain(|row| row["demo"] == demo);
        assert_eq!(rows.len(), 4);
        let mut clashes = String::new();
        for row in &rows {
            let keys = row["keys"].as_str().unwrap();
            let ours = tests::ndc_corners(demo, keys);
            let theirs = row["ndc"].as_object().unwrap();
            assert_eq!(ours.len(), theirs.len(), "the number of objects");
            for (ours, (name, theirs)) in ours.iter().zip(theirs) {
                let theirs: Vec<Vec<f64>> =
                    serde_json::from_value(theirs.clone()).unwrap();
                assert_eq!(ours.len(), theirs.len(), "the number of corners of {name}");
                let close = |ours: &[f64], theirs: &[f64]| {
                    ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 1e-4)
                };
                let mut corners = ours.iter().zip(&theirs).zip(1..);
                let clash = corners.find(|((ours, theirs), _)| !close(*ours, theirs));
                if let Some(((ours, theirs), corner)) = clash {
                    clashes += &format!(
                        "\n  --keys '{keys}': corner {corner} of {name} is at {}, not {}",
                        list(&ours[..theirs.len()]),
                        list(theirs)
                    );
                }
            }
        }
        assert!(
            clashes.is_empty(),
            "{demo} disagrees with tests/reference/vertices.json in NDC:{clashes}"
        );
    }
}

/// Makes a test, named for both, of each two chapters of which the second only restates
/// the first.
macro_rules! restatements {
    ($($name:ident: $first:literal, $second:literal;)*) => {
        $(#[test] fn $name() { assert_same_scene($first, $second); })*
    };
}

restatements! {
    demo05_draws_what_demo04_does: 4, 5;
    demo06_draws_what_demo05_does: 5, 6;
    demo09_draws_what_demo08_does: 8, 9;
    demo16_draws_what_demo15_does: 15, 16;
    demo19_draws_what_demo18_does: 18, 19;
}

fn assert_same_scene(first: u32, second: u32) {
    for keys in ["", "s*7,i*30", "w*15,a*40,l*9,q*20,e*79,left*8,pagedown*5,up*20"] {
        let why = format!(
            "chapter {second} only restates chapter {first}, but with --keys '{keys}' \
             they differ: make the same change in both"
        );
        let numbers = |n| ndc_corners(n, keys).concat().concat();
        let (a, b) = (numbers(first), numbers(second));
        assert_eq!(a.len(), b.len(), "{why}");
        assert!(a.iter().zip(&b).all(|(a, b)| (a - b).abs() < 1e-9), "{why}");
        let picture = |n| pipeline::render(&played(n, keys).frame(DEFAULT_SIZE));
        assert!(picture(first) == picture(second), "{why}");
    }
}

/// The matrix between two spaces. Chapter 4 names no spaces.
fn matrix(chapter: ChapterId, keys: &str, from: &str, to: &str) -> Matrix4<f64> {
    let frame = played(chapter, keys).traced_frame(DEFAULT_SIZE);
    let edges = |object: &str| {
        trace::object(&frame, object).unwrap().trails[0]
            .chain
            .edges()
    };
    let matrix_to_ndc = |space: &str| {
        let path = edges(if space == "camera" || space == "world" {
            "paddle 1"
        } else {
            space
        });
        let steps = path
            .iter()
            .skip_while(|edge| edge.from != space)
            .flat_map(|edge| &edge.steps);
        steps.fold(Matrix4::identity(), |so_far, (step, _)| step.matrix() * so_far)
    };
    matrix_to_ndc(to).invert().unwrap() * matrix_to_ndc(from)
}

/// How one space moves in another, by an amount that is the lesson's to choose.
#[derive(PartialEq)]
enum Movement {
    Slide(Vector3<f64>),
    /// Counter-clockwise about an axis, through a pivot.
    Turn(Vector3<f64>, Vector3<f64>),
}

impl Movement {
    /// How far `change` goes, if it is this movement and no other.
    fn amount(&self, change: Matrix4<f64>) -> Option<f64> {
        let (amount, expected) = match *self {
            Movement::Slide(way) => {
                let distance = change.w.truncate().dot(way);
                (distance, Matrix4::from_translation(way * distance))
            }
            Movement::Turn(axis, pivot) => {
                let angle = ((change.trace() - 2.0) / 2.0).min(1.0).acos();
                let [there, back] = [pivot, -pivot].map(Matrix4::from_translation);
                (angle, there * Matrix4::from_axis_angle(axis, Rad(angle)) * back)
            }
        };
        let is_so = (0..4).all(|n| (change[n] - expected[n]).magnitude() < 1e-6);
        (is_so && amount > 1e-6).then_some(amount)
    }

    fn reversed(&self) -> Movement {
        match *self {
            Movement::Slide(way) => Movement::Slide(-way),
            Movement::Turn(axis, pivot) => Movement::Turn(-axis, pivot),
        }
    }
}

/// The space that a key with this description moves, and the one that it moves in.
fn moved_by(effect: &str) -> (&str, &'static str) {
    match effect {
        _ if effect.contains("the square") => ("square", "paddle 1"),
        _ if effect.starts_with("paddle") => (&effect[..8], "world"),
        _ => ("camera", "world"),
    }
}

/// What that key must do to a space that lies as `at_rest` says. Written from the words,
/// not from the lessons.
fn promise(effect: &str, chapter: ChapterId, at_rest: Matrix4<f64>) -> Movement {
    use Movement::{Slide, Turn};

    let [x, y, z] = [Vector3::unit_x(), Vector3::unit_y(), Vector3::unit_z()];
    let (right, center) = (at_rest.x.truncate(), at_rest.w.truncate());
    // Chapter 7 is wrong on purpose, and turns about the world's origin.
    let is_wrong = builds_on(chapter, 7) && !builds_on(chapter, 8);
    let pivot = if is_wrong { Vector3::zero() } else { center };
    let words = effect.strip_prefix(moved_by(effect).0).unwrap_or(effect);
    match words.trim() {
        "up" | "up; objects go down" => Slide(y),
        "down" | "down; objects go up" => Slide(-y),
        "right; objects go left" => Slide(x),
        "left; objects go right" => Slide(-x),
        "counter-clockwise" | "spin the square" => Turn(z, pivot),
        "clockwise" => Turn(-z, pivot),
        "the square orbits paddle 1" => Turn(z, Vector3::zero()),
        "walk forwards" => Slide(y.cross(right)),
        "walk backwards" => Slide(-y.cross(right)),
        "look left" => Turn(y, center),
        "look right" => Turn(-y, center),
        "look up" => Turn(right, center),
        "look down" => Turn(-right, center),
        _ => panic!("no promise is written for {effect:?}"),
    }
}

mod keys {
    tests::each_chapter!(super::check_keys);
}

fn check_keys(demo: &str) {
    let id = course::chapter(demo).unwrap().id;
    assert_no_key_is_doubled_or_reserved(id);
    if paddle_chapters(4).contains(&id) {
        let moved = "w*9,d*9,q*9,e*9,left*9,up*9";
        assert_ne!(ndc_corners(id, moved), ndc_corners(id, ""));
        assert_eq!(ndc_corners(id, &format!("{moved},r")), ndc_corners(id, ""));
        if builds_on(id, 6) {
            assert_each_key_does_what_its_table_says(id);
        }
        if builds_on(id, 17) {
            assert_pitch_stops_at_a_quarter_turn(id);
        }
    }
}

fn assert_no_key_is_doubled_or_reserved(id: ChapterId) {
    let keys: Vec<_> = played(id, "").keys().iter().map(|row| row.key).collect();
    for (n, key) in keys.iter().enumerate() {
        assert!(!keys[..n].contains(key), "{key:?} is bound twice");
        // In the book, these two give the focus back to the page.
        assert!(![common::Key::Escape, common::Key::Tab].contains(key));
    }
}

/// How fast is for the snapshots to hold. They press one of each two opposite keys, so
/// the other must be as fast.
fn assert_each_key_does_what_its_table_says(chapter: ChapterId) {
    let player = played(chapter, "");
    let mut earlier: Vec<(&str, Movement, f64)> = Vec::new();
    for row in player
        .keys()
        .iter()
        .filter(|row| row.trigger == Trigger::Hold)
    {
        let (effect, (from, to)) = (row.effect, moved_by(row.effect));
        let [before, after] = ["", &format!("{}*10", row.key.name())]
            .map(|keys| matrix(chapter, keys, from, to));
        let (promised, change) =
            (promise(effect, chapter, before), after * before.invert().unwrap());
        let Some(amount) = promised.amount(change) else {
            panic!("the key for {effect:?} does something else: {change:?}");
        };
        for (other, movement, theirs) in &earlier {
            if moved_by(other).0 == from && *movement == promised.reversed() {
                assert!(
                    (amount - theirs).abs() < 1e-6,
                    "{effect:?} must be as fast as {other:?}"
                );
            }
        }
        earlier.push((effect, promised, amount));
    }
}

fn assert_pitch_stops_at_a_quarter_turn(chapter: ChapterId) {
    let gaze = -matrix(chapter, "pageup*500", "camera", "world")
        .z
        .truncate();
    assert!((gaze - Vector3::unit_y()).magnitude() < 1e-6, "it looks along {gaze:?}");
}

/// A lesson that lost its paddles would otherwise drop out of the tests that ask for them.
#[test]
fn the_paddle_scene_runs_unbroken_from_chapter_2_to_chapter_19() {
    for id in tests::chapters(course::Kind::Frame) {
        if builds_on(19, id) && builds_on(id, 2) {
            assert!(paddle_chapters(2).contains(&id), "{id}");
        }
    }
}

#[test]
fn demo04_and_demo05_have_the_keys_of_demo06() {
    for chapter in [4, 5] {
        assert_eq!(played(chapter, "").keys(), played(6, "").keys());
    }
}

#[test]
fn the_paddle_hides_the_square_in_demo15_but_not_in_demo14() {
    for (chapter, seen) in [(14, "square"), (15, "paddle 1")] {
        // A quarter of an orbit takes the square behind the paddle's end.
        let player = played(chapter, "e*79");
        let ([x, y], _) = middle_of(&player, "square");
        let image = pipeline::render(&player.frame(DEFAULT_SIZE));
        assert_eq!(image.pixel(x, y), middle_of(&player, seen).1, "chapter {chapter}");
    }
}

#[test]
fn walking_through_a_scene_shows_only_what_is_in_front() {
    let size = pipeline::Size { width: 50, height: 50 };
    // In line with paddle 2, whose plane is reached after 200 ticks.
    let mut player = fixture::played(fixture::DEEP, "right*45");
    let (_, color) = middle_of(&player, "paddle 2");
    let mut areas = Vec::new();
    for _ in 0..600 {
        let image = pipeline::render(&player.frame(size));
        areas.push(image.pixels().iter().filter(|it| it[..3] == color).count());
        player.play(&"up".parse().unwrap());
    }
    assert!(areas[0] > 0 && areas[150] > 8 * areas[0]);
    assert_eq!(areas[199], 50 * 50);
    assert!(areas[200..].iter().all(|&count| count == 0));
}
