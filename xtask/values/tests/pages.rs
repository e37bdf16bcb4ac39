//! Fills in small pages about a lesson of the test's own.

use std::fs;

use cgmath::{vec2, vec3};
use common::Player;
use common::prelude::*;
use serde_json::{Value, json};
use values::{Filled, Lessons};

#[derive(Clone, Default)]
struct Boat {
    x: f64,
}

impl Lesson for Boat {
    const TITLE: &str = "A boat";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::D, "sail", |boat| boat.x += 2.0),
        press(Key::X, "sink", |_| panic!("sunk")),
    ];
    const SETTINGS: &[Setting<Self>] =
        &[Setting::new("from", "x,y", "", |boat, text| {
            boat.x = if text == "7,-1" {
                7.0
            } else {
                Err("not there")?
            };
            Ok(())
        })];

    fn answer(&self, size: Size) -> Value {
        json!({"ends": [[self.x, 1], [size.width, 3]], "afloat": true})
    }
}

impl Draw for Boat {
    fn draw(&self, gl: &mut Frame) {
        gl.clear_color(Color::rgb(0.2, 0.4, 1.0));
        gl.clear(Buffer::Color);
        gl.begin(Mode::Points);
        gl.vertex(
            Vertex { x: 1.0, y: -2.0 }
                .in_space("flag")
                .translate(vec2(0.0, 6.0))
                .rotate(0.25)
                .translate(vec2(3.0, 0.0))
                .in_space("boat")
                .translate(vec2(self.x, 0.0))
                .in_space("sea")
                .scale(vec2(0.05, 0.05))
                .in_space("NDC"),
        );
        gl.end();
        gl.begin(Mode::Points);
        gl.vertex(
            Vertex3 { x: 1.0, y: 0.0, z: self.x }
                .in_space("gull")
                .translate(vec3(0.0, 0.0, -4.0))
                .in_space("camera")
                .perspective([-1.0, 1.0, -1.0, 1.0, 2.0, 6.0].into())
                .in_space("NDC"),
        );
        gl.end();
    }
}

/// Only read, so it need not compile.
const SOURCE: &str = r#"
// const MAST: f64 = 1.0;
const MAST: f64 = 12_f64 / 2.0;
const TOPMAST: f64 = MAST * 1.5;
const SEA: Color = Color::rgb(0.2, 0.4, 1.0);
const HULL: [Vertex; 2] = [
    Vertex { x: -4.0, y: 0.0 }, // The stern.
    Vertex { y: 1.0, x: 5.0 },
];
const VIEWS: [(Kind, [f64; 2]); 1] = [(Ortho, [1.0, 60.0])];
const LOOP: f64 = LOOP;
fn draw(&self) {
    let lens = perspective(Deg(45.0), 1.0, 10_000.0);
    self.zoom(0.85_f64
        .powf(notches));
    Boat { speed: 2.0, top_speed: 9.0, drift: wind * 2.0, mass: weigh(3.0) };
    set(1.0);
    set(2.0);
}
"#;

fn fill(page: &str) -> Filled {
    let root = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("crates/demo41/src/lib.rs", SOURCE),
        ("crates/demo42/shaders/sea.frag", "float swell = 0.3;"),
    ] {
        let path = root.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let lessons = Lessons { root: root.path(), start: |_| Ok(Player::new::<Boat>()) };
    lessons.fill(Some("41".parse().unwrap()), page)
}

const NAMES: &str = r#"{{#let
// After three ticks.
trip = run(keys = "d*3")
flag = trip.corner("flag", 1)
gull = run().corner(2, 1)
p = (3, -4) // A point of the page's own.
}}
"#;

#[track_caller]
fn assert_prints(cases: &[(&str, &str)]) {
    for (written, expected) in cases {
        let filled = fill(&format!("{NAMES}{written}"));
        assert!(filled.faults.is_empty(), "{written}: {:?}", filled.faults);
        assert_eq!(filled.markdown.trim_start(), *expected);
    }
}

#[test]
fn arithmetic_works_on_numbers_and_vectors() {
    assert_prints(&[
        ("@{1 + 2 * 3} @{-(1 - 3) / 8}", "7 0.25"),
        (
            "@{p + (1, 1)} @{2 * p} @{12 / p} @{1 - p}",
            "(4, -3) (6, -8) (4, -3) (-2, 5)",
        ),
        (
            "@{p.x} @{p[1]} @{p.0} @{length(p)} @{p.len()} @{abs(p)}",
            "3 -4 3 5 2 (3, 4)",
        ),
        ("@{rotate(p, PI / 2)} @{cos(0.5)} @{p.max(0)}", "(4, 3) 0.8776 (3, 0)"),
        ("@{tan(45.to_radians())} @{2.powf(10)} @{1 / 40000}", "1 1024 0.000025"),
    ]);
}

#[test]
fn text_in_a_definition_takes_values() {
    let page = "{{#let far = run(keys = \"d*@{p.x},d*@{p.x - 1}\")}}\n\
                @{far.keys} @{far.answer.ends[0].x}";
    assert_prints(&[(page, "d*3,d*2 10")]);
}

#[test]
fn a_format_chooses_how_each_number_is_written() {
    assert_prints(&[
        ("@{2.8:.2} @{p / 3:.1} @{-0.001:.2} @{2.6:.0}", "2.80 (1.0, -1.3) 0.00 3"),
        ("vec2@{p:?} @{0.1 + 0.2:?} @{1 / 0.01:?}", "vec2(3.0, -4.0) 0.3 100.0"),
        (
            "@{(999, 1000, -123456, 1234567.125):,}",
            "(999, 1,000, -123,456, 1,234,567.125)",
        ),
        ("@{(10, 21, 2.5, -1):words}", "(ten, 21, 2.5, -1)"),
        ("@{p:bare} @{[p, p]:bare .1}", "3, -4 (3.0, -4.0), (3.0, -4.0)"),
        ("$1 @{p.x:+} @{p.y:+}$", "$1 + 3 - 4$"),
    ]);
}

#[test]
fn a_negative_number_gets_brackets_where_it_would_be_misread() {
    assert_prints(&[
        (r"$1 - @{p.y} \times @{p.y} + @{p.x}$", r"$1 - (-4) \times (-4) + 3$"),
        ("$@{p.y}^2 = @{p.y} / 2 - @{p}$", "$(-4)^2 = -4 / 2 - (3, -4)$"),
        ("- @{p.y} is an item\n> - @{p.y}", "- -4 is an item\n> - -4"),
    ]);
}

#[test]
fn a_run_gives_its_corners_steps_pixels_and_answer() {
    assert_prints(&[
        (r#"@{flag.at("flag")} @{flag.at("sea") - flag.at("boat")}"#, "(1, -2) (6, 0)"),
        (r#"@{flag.edge("flag")} @{flag.steps}"#, "((0, 6), 0.25, (3, 0)) 5"),
        (
            r#"@{flag.edge("flag").translate_2} @{flag.edge("sea").scale.x}"#,
            "(3, 0) 0.05",
        ),
        (
            r#"@{gull.edge("camera").perspective.far} @{gull.at("NDC")}"#,
            "6 (0.5, 0, 0.5)",
        ),
        ("@{gull.clip} @{gull.window} @{gull.depth}", "(2, 0, 2, 4) (375, 250) 0.75"),
        ("@{trip.pixel(0, 0).color} @{trip.pixel(0, 0).depth}", "(51, 102, 255) 1"),
        (r#"@{run(from = (7, -1), size = "80x50").answer.ends}"#, "((7, 1), (80, 3))"),
        ("@{trip.answer.afloat}", "true"),
    ]);
}

#[test]
fn an_example_prints_as_a_directives_arguments() {
    assert_prints(&[
        ("{{#trace @{flag}}}", r#"{{#trace keys="d*3" object="flag" corner="1"}}"#),
        ("@{run(demo = 42, from = (7, -1))}", r#"demo="42" from="7,-1""#),
        ("`--keys '@{trip.keys}'`", "`--keys 'd*3'`"),
    ]);
}

#[test]
fn constants_and_other_numbers_are_read_from_the_source() {
    assert_prints(&[
        ("@{MAST} @{TOPMAST} @{SEA} @{SEA.g * 255}", "6 9 (0.2, 0.4, 1) 102"),
        ("@{HULL[1].x - HULL[0].x} @{VIEWS[0].1[1]} @{VIEWS[0].0}", "9 60 Ortho"),
        (r#"@{code("speed: ?")} @{code("zoom(?.powf")}"#, "2 0.85"),
        (r#"@{code("= perspective?")}"#, "(45, 1, 10000)"),
        (r#"@{code("swell = ?;", demo = 42)}"#, "0.3"),
        (r#"@{code("swell = ?", file = "crates/demo42/shaders/sea.frag")}"#, "0.3"),
    ]);
}

#[test]
fn lines_stay_where_they_were_and_the_rest_is_left_alone() {
    let page = "é\r\n{{#let a = 1}}\r\n{{#let a = a + 1}}\n@{a} @@{a} a@b {{a}}\n\
                ```text\n{{#let b}} @{run(demo = 42).answer.afloat}\n```\n{{#letter}}";
    let filled = fill(page);
    assert!(filled.faults.is_empty(), "{:?}", filled.faults);
    assert_eq!(
        filled.markdown,
        "é\r\n\r\n\n2 @{a} a@b {{a}}\n```text\n{{#let b}} true\n```\n{{#letter}}"
    );
    let mut replaced = page.to_owned();
    for (range, text) in filled.replacements.into_iter().rev() {
        replaced.replace_range(range, &text);
    }
    assert_eq!(replaced, filled.markdown);
    assert_eq!(filled.chapters, ["42".parse().unwrap()].into());
}

#[test]
fn each_mistake_is_one_fault_with_its_line_and_cause() {
    let deep = format!("@{{{}1{}}}", "(".repeat(40), ")".repeat(40));
    let long = format!("@{{{}1}}", "-".repeat(5000));
    for (written, cause) in [
        ("@{q}", "`@{q}`: no `{{#let}}` above names `q`"),
        ("@{KEEL}", "crates/demo41 has no such constant"),
        ("@{p +}", "not a Rust expression"),
        ("@{}", "not a Rust expression"),
        ("@{p", "not closed"),
        ("@{p % 2}", "the only operators"),
        ("@{2(p)}", "to multiply, write `*`"),
        ("@{p.z}", "no field `z`, only `x`, `y`"),
        ("@{p[2]}", "no item 2 in a list of 2"),
        ("@{p + (1, 2, 3)}", "one list has 2 items, and the other has 3"),
        ("@{p / 0}", "comes to inf"),
        ("@{trip + 1}", "a number is needed, but this is a run"),
        ("@{p:2}", "no format `2`"),
        ("@{cosh(1)}", "no function `cosh`; there are `abs`"),
        ("@{cos(1, unit = 2)}", "takes no argument `unit`"),
        ("@{trip.corner(1)}", "called as `run.corner(object, number)`"),
        (r#"@{trip.corner("oar", 1)}"#, r#"no object "oar""#),
        (r#"@{trip.corner("flag", 0)}"#, "must be from 1 to 1"),
        (r#"@{flag.at("mars")}"#, "never in `mars`, only in `flag`, `boat`"),
        (r#"@{flag.edge("NDC")}"#, "no edge on this corner's path leaves `NDC`"),
        (r#"@{flag.edge("boat").rotate}"#, "no field `rotate`, only `translate`"),
        (r#"@{trip.corner("gull", 1).at("NDC")}"#, "behind the camera"),
        (r#"@{run(keys = "nokey")}"#, "`keys`: "),
        (r#"@{run(keys = "x")}"#, "panicked"),
        ("@{run(tide = 1)}", r#"no option named "tide""#),
        ("@{run(from = 1)}", "--from: not there"),
        ("@{trip.size}", "no `size`, only `keys`, `answer`"),
        ("@{trip.pixel(500, 0)}", "500"),
        (r#"@{code("oar: ?")}"#, "nothing in crates/demo41 matches `oar: ?`"),
        (r#"@{code("speed")}"#, "one `?`"),
        (
            r#"@{code("set(?)")}"#,
            "lib.rs:17 has `1.0`, but crates/demo41/src/lib.rs:18",
        ),
        (r#"@{code("drift: ?")}"#, "has `wind * 2.0`: `wind` is a variable"),
        (r#"@{code("mass: ?")}"#, "no function `weigh`"),
        (r#"@{code("a ?", demo = 43)}"#, "cannot read crates/demo43"),
        ("@{LOOP}", "defined by each other"),
        ("{{#let two words = 1}}", "`name = expression`"),
        ("{{#let q = flag.mast}}\n{{#let r = q}}\n@{r} @{q.x}", "`q`: a corner has no"),
        ("{{#let\nq = 1\n\nSome prose.", "needs `}}` on a line of its own"),
        (&deep, "too long"),
        (&long, "too long"),
    ] {
        let faults = fill(&format!("{NAMES}{written}")).faults;
        let [fault] = &faults[..] else {
            panic!("{written}: {faults:?}")
        };
        assert_eq!(fault.line, 8, "{written}");
        assert!(fault.message.contains(cause), "{written}: {}", fault.message);
    }
}
