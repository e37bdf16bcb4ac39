//! The paddle scene, against outside values and against itself.

use common::{DEFAULT_SIZE, Trigger, trace};
use course::ChapterId;
use tests::{builds_on, ndc_corners, paddle_chapters, played};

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

/// A point of `from`, in the space `to`. Chapter 4 names no spaces.
fn locate(
    chapter: ChapterId,
    keys: &str,
    from: &str,
    point: [f64; 3],
    to: &str,
) -> [f64; 3] {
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
        steps.fold(cgmath::Matrix4::from_scale(1.0), |so_far, (step, _)| {
            step.matrix() * so_far
        })
    };
    let back = spaces::Step::Matrix(matrix_to_ndc(to)).inverse().matrix();
    let [x, y, z] = point;
    let start = spaces::Vertex4::from(spaces::Vertex3 { x, y, z });
    start
        .multiply(back * matrix_to_ndc(from))
        .divide()
        .unwrap()
        .into()
}

/// What ten ticks of a key with this description must do: a point of one space, and
/// where it must then be in another. Written from the words, not from the lessons.
fn promise(
    effect: &str,
    chapter: ChapterId,
) -> (&str, [f64; 3], &'static str, [f64; 3]) {
    const ORIGIN: [f64; 3] = [0.0; 3];
    let turned = |angle: f64, length: f64| (length * angle.cos(), length * angle.sin());
    let behind = if builds_on(chapter, 14) { -10.0 } else { 0.0 };
    let eye = if builds_on(chapter, 18) {
        400.0
    } else if builds_on(chapter, 17) {
        150.0
    } else {
        0.0
    };
    if let Some(("paddle", rest)) = effect.split_once(' ') {
        let (paddle, x) =
            (&effect[..8], if rest.starts_with('1') { -90.0 } else { 90.0 });
        let turn = |angle| {
            // Chapter 7 is wrong on purpose, and turns about the world's origin.
            let (pivot, arm) = if builds_on(chapter, 7) && !builds_on(chapter, 8) {
                (0.0, x + 1.0)
            } else {
                (x, 1.0)
            };
            let (dx, dy) = turned(angle, arm);
            (paddle, [1.0, 0.0, 0.0], "world", [pivot + dx, dy, 0.0])
        };
        return match &rest[2..] {
            "up" => (paddle, ORIGIN, "world", [x, 20.0, 0.0]),
            "down" => (paddle, ORIGIN, "world", [x, -20.0, 0.0]),
            "counter-clockwise" => turn(0.2),
            "clockwise" => turn(-0.2),
            _ => panic!("no promise is written for {effect:?}"),
        };
    }
    let camera_at = |x, y, z| ("camera", ORIGIN, "world", [x, y, eye + z]);
    let (ahead, aside) = turned(0.15, 1.0);
    let gaze = |x, y| ("camera", [0.0, 0.0, -1.0], "world", [x, y, eye - ahead]);
    let (cos, sin) = turned(0.2, 1.0);
    match effect {
        "spin the square" => {
            ("square", [1.0, 0.0, 0.0], "paddle 1", [20.0 + cos, sin, behind])
        }
        "the square orbits paddle 1" => {
            ("square", ORIGIN, "paddle 1", [20.0 * cos, 20.0 * sin, behind])
        }
        "camera right; objects go left" => camera_at(20.0, 0.0, 0.0),
        "camera left; objects go right" => camera_at(-20.0, 0.0, 0.0),
        "camera up; objects go down" => camera_at(0.0, 20.0, 0.0),
        "camera down; objects go up" => camera_at(0.0, -20.0, 0.0),
        "walk forwards" => camera_at(0.0, 0.0, -20.0),
        "walk backwards" => camera_at(0.0, 0.0, 20.0),
        "look left" => gaze(-aside, 0.0),
        "look right" => gaze(aside, 0.0),
        "look up" => gaze(0.0, aside),
        "look down" => gaze(0.0, -aside),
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

fn assert_each_key_does_what_its_table_says(chapter: ChapterId) {
    let player = played(chapter, "");
    let mut broken = String::new();
    for row in player
        .keys()
        .iter()
        .filter(|row| row.trigger == Trigger::Hold)
    {
        let (from, point, to, expected) = promise(row.effect, chapter);
        let found = locate(chapter, &format!("{}*10", row.key.name()), from, point, to);
        if !found
            .iter()
            .zip(expected)
            .all(|(a, b)| (a - b).abs() < 1e-6)
        {
            let [found, expected] =
                [found, expected].map(|it| spaces::format::list(&it));
            broken += &format!("\n  {}: {found}, not {expected}", row.effect);
        }
    }
    assert!(
        broken.is_empty(),
        "ten ticks of these keys do not do what `promise` in tests/tests/scene.rs says; \
         if the scene is meant to change, change it there too:{broken}"
    );
}

fn assert_pitch_stops_at_a_quarter_turn(chapter: ChapterId) {
    let [x, y, _] = locate(chapter, "pageup*500", "camera", [0.0, 0.0, -1.0], "world");
    let [eye_x, eye_y, _] = locate(chapter, "", "camera", [0.0; 3], "world");
    let (x, y) = (x - eye_x, y - eye_y);
    assert!(x.abs() < 1e-6 && (y - 1.0).abs() < 1e-6, "it looks along {x}, {y}");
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
    let at_square =
        |n| pipeline::render(&played(n, "e*79").frame(DEFAULT_SIZE)).pixel(25, 300);
    assert_eq!(at_square(14), [0, 0, 255]);
    assert_eq!(at_square(15), [153, 51, 255]);
}

#[test]
fn walking_through_demo18_shows_only_what_is_in_front() {
    let size = pipeline::Size { width: 50, height: 50 };
    // Aimed at paddle 1, whose plane is reached after 205 ticks.
    let mut player = played(18, "left*15");
    let mut purple = Vec::new();
    for _ in 0..600 {
        player.play(&"up".parse().unwrap());
        let image = pipeline::render(&player.frame(size));
        purple.push(
            image
                .pixels()
                .iter()
                .filter(|it| it[..3] == [153, 51, 255])
                .count(),
        );
    }
    assert!(purple[0] > 0 && purple[100] > 3 * purple[0]);
    assert_eq!(purple[200], 50 * 50);
    assert!(purple[206..].iter().all(|&count| count == 0));
}
