//! The calculators as a student runs them.

use pipeline::plane::MOST_CORNERS;
use serde_json::{Value, json};
use tests::{demo, refusal, stdout};

use super::{answer, assert_near};

fn run(number: u32, options: &str) -> Value {
    let text = stdout(
        demo(number)
            .args(options.split(' '))
            .args(["--trace", "json"]),
    );
    serde_json::from_str::<Value>(&text).unwrap()["answer"].take()
}

#[test]
fn the_mapping_examples() {
    for (options, expected) in [
        (
            "--world 0,2,0,1 --viewport 40,400,60,300",
            [180., 240., 40., 60., 40., 400., 60., 300.],
        ),
        (
            "--world -10,10,-6,6 --viewport 0,600,0,400",
            [30., 33.3333, 300., 200., 0., 600., 0., 400.],
        ),
        (
            "--world 0,1.6,0,1 --size 360x200",
            [200., 200., 20., 0., 20., 340., 0., 200.],
        ),
        ("--world 0,2,0,1 --size 360x200", [180., 180., 0., 10., 0., 360., 10., 190.]),
        ("--world 0,1,0,1 --size 5x2", [2., 2., 1.5, 0., 1.5, 3.5, 0., 2.]),
        (
            "--world 0,2,1,0 --size 360x200",
            [180., -180., 0., 190., 0., 360., 10., 190.],
        ),
    ] {
        assert_near(&run(20, options), &expected, 1e-4);
    }
}

#[test]
fn the_trace_shows_each_chop() {
    let text =
        stdout(demo(21).args("--world 4,10,4,8 --line 7,9,11,4 --trace".split(' ')));
    let mut rest = &text[..];
    for step in [
        "P0 = (7, 9) has outcode 0100",
        "Chop P0 at the top border, y = 8",
        "x = 7 + 0.2 × (11 - 7) = 7.8",
        "Chop P1 at the right border, x = 10",
        "from (7.8, 8) to (10, 5.25)",
    ] {
        rest = rest
            .split_once(step)
            .unwrap_or_else(|| panic!("no {step:?} in {text}"))
            .1;
    }
    assert!(text.lines().count() < 100, "the working is buried");
}

#[test]
fn nothing_left_has_its_own_answer() {
    assert_eq!(run(21, "--world 4,10,4,8 --line 1,5,4,1"), json!({"clipped": null}));
    assert_eq!(
        run(22, "--world 0,1,0,1 --polygon 2,2,3,2,3,3"),
        json!({"clipped": []})
    );
    for point in ["0,0,0", "0,0,2"] {
        let options = format!("--frustum -1,1,-1,1,1,10 --point {point}");
        assert_eq!(run(23, &options), json!({"ndc": null, "visible": false}));
    }
}

#[test]
fn a_point_typed_on_a_face_is_visible_and_one_just_beyond_is_not() {
    let visible = |kind, sides, point: String| {
        answer(23, &[(kind, sides), ("point", &point)])["visible"] == true
    };
    for tenths in 3..=97 {
        let (z, x) = (f64::from(-tenths) / 10.0, f64::from(7 * tenths) / 30.0);
        assert!(visible("frustum", "-0.1,0.7,-1,1,0.3,9.7", format!("{x},0,{z}")));
        assert!(!visible(
            "frustum",
            "-0.1,0.7,-1,1,0.3,9.7",
            format!("{},0,{z}", x + 1e-9)
        ));
    }
    assert!(visible("ortho", "0.1,0.3,0.7,0.2,-0.1,0.6", "0.3,0.7,-0.6".into()));
    assert!(!visible("frustum", "-1,1,-1,1,0.001,10000", "0,0,-10000.001".into()));
}

#[test]
fn numbers_may_be_pasted_from_the_book() {
    let pasted =
        [("world", "(−0.4, 0.4, −0.4, 0.4)"), ("line", "(−0.2, −0.2), (0.5, 0.5)")];
    assert_near(&answer(21, &pasted), &[-0.2, -0.2, 0.4, 0.4], 1e-12);
}

#[test]
fn bad_input_gets_a_sentence_that_names_the_cause() {
    for (number, options, cause) in [
        (20, "--world 0,nan,0,1", "NaN"),
        (20, "--world 0,inf,0,1", "infinite"),
        (20, "--world 0,1e300,0,1", "too large"),
        (20, "--world 1,1,0,1", "world window is empty"),
        (20, "--viewport 0,9,5,5", "viewport is empty"),
        (20, "--world 0,1,0", "expected 4 numbers"),
        (21, "--world 10,4,4,8", "inverted"),
        (21, "--line 1,2,3,4,5", "expected 4 numbers"),
        (22, "--world 0,1,1,0", "inverted"),
        (22, "--polygon 0,0,1,1", "at least 3 corners"),
        (22, "--polygon 0,0,1,1,2,0,3", "even count"),
        (22, "--polygon @no-such-file", "cannot read \"no-such-file\""),
        (23, "--ortho -1,1,-1,1,2,2", "near = far"),
        (23, "--ortho 1,1,-1,1,1,2", "left = right"),
        (23, "--frustum -1,1,-1,1,-1,-10", "near > 0"),
        (23, "--ortho 0,1,0,1,0,1 --frustum 0,1,0,1,1,2", "not both"),
        (23, "--point 1,2", "expected 3 numbers"),
    ] {
        let sentence = refusal(demo(number).args(options.split(' ')).arg("--trace"));
        assert!(sentence.contains(cause), "demo{number} {options}: {sentence}");
    }
}

#[test]
fn the_largest_polygon_comes_from_a_file_as_a_spreadsheet_saves_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("circle.csv");
    let with_corners = |count: usize| {
        let row = |n| {
            let angle = std::f64::consts::TAU * n as f64 / count as f64;
            format!("{},{}\r\n", angle.cos(), angle.sin())
        };
        let rows: String = (0..count).map(row).collect();
        std::fs::write(&path, format!("\u{feff}{rows}")).unwrap();
        let mut command = demo(22);
        command.args(["--world", "0,2,0,2", "--trace", "--polygon"]);
        command.arg(format!("@{}", path.display()));
        command
    };
    assert!(stdout(&mut with_corners(MOST_CORNERS)).contains("Its area is 0.7854."));
    assert!(refusal(&mut with_corners(MOST_CORNERS + 1)).contains("at most 100,000"));
}

#[test]
fn a_line_through_a_corner_is_kept_and_a_near_miss_is_shown_to_miss() {
    for (options, corner) in [
        ("--world 4,10,4,8 --line 9,1,12,10", [10.0, 4.0]),
        ("--world 0,3,0,4 --line -11,14,24,-11", [3.0, 4.0]),
    ] {
        assert_eq!(run(21, options), json!({"clipped": [corner, corner]}));
    }
    let miss = "--world 4,10,4,8 --line 9,1,12,9.9999 --trace".split(' ');
    let text = stdout(demo(21).args(miss));
    assert!(text.contains("(10, 3.99997) has outcode 0001"), "{text}");
    assert!(text.contains("Nothing is left of the line."), "{text}");
}

#[test]
fn a_file_may_be_in_any_unicode_encoding_and_needs_its_at_sign() {
    let folder = tempfile::tempdir().unwrap();
    let table = "Übung 3\r\nx\ty\r\n1,5\t1\r\n8\t1\r\n8\t8,25\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        let marked = format!("\u{feff}{table}");
        marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let latin1 = table.chars().map(|c| c as u8).collect();
    let in_folder = |value: &str| {
        let mut command = demo(22);
        command
            .current_dir(&folder)
            .args(["--polygon", value, "--trace", "json"]);
        command
    };
    for bytes in
        [table.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1]
    {
        std::fs::write(folder.path().join("corners.csv"), bytes).unwrap();
        let trace: Value =
            serde_json::from_str(&stdout(&mut in_folder("@corners.csv"))).unwrap();
        assert_eq!(
            trace["answer"]["clipped"],
            json!([[1.5, 1.0], [8.0, 1.0], [8.0, 8.25]])
        );
    }
    for name in ["corners.csv", "elsewhere.csv"] {
        let sentence = refusal(&mut in_folder(name));
        assert!(sentence.contains(&format!("--polygon \"@{name}\"")), "{sentence}");
    }
}

#[test]
fn a_face_that_keys_have_moved_is_where_the_status_line_says() {
    for ticks in 1..150 {
        let left = f64::from(2 * ticks - 150) / 100.0;
        for (x, visible) in [(left, true), (left - 1e-4, false)] {
            let mut player = super::given(23, &[("point", &format!("{x},0,0"))]);
            player.play(&format!("d*{ticks}").parse().unwrap());
            assert!(player.status().starts_with(&format!("glOrtho({left},")));
            assert_eq!(player.answer(common::DEFAULT_SIZE)["visible"], visible, "{x}");
        }
    }
}
