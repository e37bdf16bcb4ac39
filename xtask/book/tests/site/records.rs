//! The record of each lesson, and a build whose lessons have left their records.

use std::fs;

use book::cache::Cache;
use book::record::state::{self, Files};
use book::record::{self, Subject};
use book::site::Findings;
use cgmath::vec2;
use common::Player;
use common::prelude::*;
use xtask::Scratch;
use xtask::commands::book::Options;

use crate::{Repository, assert_faults, assert_has, between};

#[test]
fn every_page_of_the_book_has_been_reviewed() {
    let (root, folder) = (xtask::root().unwrap(), tempfile::tempdir().unwrap());
    let scratch = Scratch::new(folder.path()).unwrap();
    let cache = Cache::open(&folder.path().join("cache"), &scratch).unwrap();
    let unreviewed = record::unreviewed(&root, course::CHAPTERS, &cache).unwrap();
    let warnings = record::notice::Unreviewed(unreviewed).warnings();
    let warnings: Vec<_> = warnings.iter().map(ToString::to_string).collect();
    assert!(warnings.is_empty(), "\n{}", warnings.join("\n"));
}

/// A lesson, with one thing changed or none.
#[derive(Clone, Default)]
struct Variant<const CHANGE: u8> {
    x: f64,
    is_hidden: bool,
}

impl<const CHANGE: u8> Variant<CHANGE> {
    fn pick<T>(change: u8, changed: T, usual: T) -> T {
        if CHANGE == change { changed } else { usual }
    }
}

impl<const CHANGE: u8> Lesson for Variant<CHANGE> {
    const TITLE: &str = "A kite";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::D, "right", |kite| kite.x += Self::pick(1, 0.02, 0.01)),
        press(Key::H, "hide", |kite| kite.is_hidden = true),
    ];

    fn status(&self) -> String {
        format!("{}", Self::pick(9, 2_f64.sqrt().next_up(), 2_f64.sqrt()))
    }
}

impl<const CHANGE: u8> Draw for Variant<CHANGE> {
    fn draw(&self, gl: &mut Frame) {
        gl.color(Color::rgb(Self::pick(2, 0.5, 1.0), 0.0, 0.0));
        gl.begin(Mode::Points);
        for n in (0..200).filter(|_| !self.is_hidden) {
            let y = if n == 199 {
                Self::pick(3, 0.1001, 0.1)
            } else {
                0.1
            };
            // The last is halfway between two numbers of four places, or a bit from it.
            let half = Self::pick(9, 0.03125_f64.next_up(), 0.03125);
            let x = if n == 199 { half } else { 0.6 };
            let corner = Vertex { x, y }.in_space(Self::pick(4, "sail", "kite"));
            gl.vertex(corner.translate(vec2(self.x, 0.0)).in_space("NDC"));
        }
        gl.end();
        assert_ne!(CHANGE, 5, "it is meant to");
    }
}

fn played<const CHANGE: u8>() -> anyhow::Result<String> {
    state::played(&|| Ok(Player::new::<Variant<CHANGE>>()))
}

#[test]
fn a_state_changes_with_any_number_or_name_but_not_with_the_last_bits() {
    let usual = played::<0>().unwrap();
    assert_has(&usual, &["kite", "translate(0, 0)", "d*10 "]);
    assert!(usual.lines().count() < 300);
    for changed in [played::<1>(), played::<2>(), played::<3>(), played::<4>()] {
        assert_ne!(changed.unwrap(), usual);
    }
    assert_eq!(played::<9>().unwrap(), usual);
    assert!(played::<5>().is_err());
}

#[test]
fn an_opengl_lesson_is_known_by_its_numbers_snapshots_and_pictures() {
    let files = [
        ("crates/demo40/src/lib.rs", "let a = vec2(2.5, 20.0); // 3.5"),
        ("crates/demo40/shaders/a.frag", "float b = 0.25;"),
        ("tests/tests/snapshots/demo40_at_rest.snap", "---\nsource: a\n---\n1 2\n"),
        ("book/src/pictures/40-a.png", "one"),
    ];
    let state = |file: usize, text: &str| {
        let all = files
            .iter()
            .chain([&(files[file].0, text)])
            .copied()
            .collect::<Vec<_>>();
        let repository = all
            .iter()
            .fold(Repository::new(""), |it, (f, t)| it.with(f, t));
        state::saved(repository.0.path(), "40".parse().unwrap(), &Files::new()).unwrap()
    };
    let usual = state(0, files[0].1);
    let refactored =
        "const FAR: f64 = 2_0.00;\r\nlet b = vec3(\n2.5, FAR, 0.0); \"4.5\" /* 5.5 */";
    assert_eq!(state(0, refactored), usual);
    assert_eq!(state(2, "---\r\nsource: b\r\n---\r\n1 2\r\n"), usual);
    for (file, text) in ["vec2(2.5, 25.0)", "float b = 0.5;", "---\n---\n1 3", "two"]
        .iter()
        .enumerate()
    {
        assert_ne!(state(file, text), usual, "{text}");
    }
}

impl Repository {
    /// Records chapters 4 and 5 as they are.
    pub fn reviewed(mut self) -> Self {
        for id in ["04", "05"] {
            let subject = Subject::Chapter(id.parse().unwrap());
            let state = state::played(&|| subject.start()).unwrap();
            self = self.with(&subject.file(state::FILE), &state);
        }
        self
    }

    /// Leaves it as if chapter 5's first colour had been `(77, ...` at its last review.
    pub fn with_a_changed_lesson(self) -> Self {
        let file = "book/reviewed/demo05/state.txt";
        let earlier =
            self.read(file)
                .replacen("vertex 1, color(", "vertex 1, color(77, ", 1);
        self.with(file, &earlier)
    }

    fn findings(&self) -> [Vec<String>; 2] {
        let options = Options { still: true, ..Options::default() };
        let Findings { faults, warnings } =
            book::site::build(self.0.path(), &options).unwrap();
        [faults, warnings].map(|found| found.iter().map(ToString::to_string).collect())
    }
}

#[test]
fn each_page_that_runs_a_changed_lesson_is_named_and_has_a_notice() {
    let repository = Repository::new("# Five\n\nWords.")
        .with("book/src/index.md", "# Start\n\n{{#keys demo=\"5\"}}")
        .reviewed();
    assert_eq!(repository.findings(), [[""; 0]; 2]);
    assert!(!repository.page("print").contains("data-unreviewed"));

    let repository = repository.with_a_changed_lesson();
    let advice = "chapter 5 has changed since this page was reviewed: run `cargo xtask review 5`";
    let expected = [("book/src/ch05.md:1", advice), ("book/src/index.md:1", advice)];
    assert_faults(&repository.findings()[1], &expected);
    let page = repository.page("ch05");
    assert_has(
        between(&page, "</h1>", "Words."),
        &["<span data-unreviewed", "review 5"],
    );
    assert_has(&repository.page("index"), &["data-unreviewed"]);
    assert!(!repository.page("ch04").contains("data-unreviewed"));
}

#[test]
fn a_lesson_with_no_record_is_unreviewed() {
    let repository = Repository::new("# Five").reviewed();
    fs::remove_dir_all(repository.0.path().join("book/reviewed/demo04")).unwrap();
    assert_faults(&repository.findings()[1], &[("book/src/ch04.md:1", "review 4")]);
}

#[test]
fn what_a_changed_lesson_breaks_does_not_stop_the_book() {
    let broken = || {
        Repository::new(
            "# Five\n\n{{#figure cayley from=\"renamed\" to=\"NDC\" alt=\"a\"}}",
        )
        .with("book/src/index.md", "[The graph](ch05.md#figure-5-1)")
        .with("crates/demo05/src/lib.rs", "// doc-region-end lost\n")
        .reviewed()
    };
    assert_eq!(broken().faults().len(), 3);
    let repository = broken().with_a_changed_lesson();
    assert_eq!(repository.findings()[1].len(), 4);
    assert_has(&repository.page("ch05"), &["<mark class=\"fault\">", "renamed"]);

    // No lesson can have caused these.
    let repository = repository.with("book/src/ch04.md", "# Fore\n\n[a](none.md)");
    let expected =
        [("book/src/SUMMARY.md:3", "Fore"), ("book/src/ch04.md:3", "dead link")];
    assert_faults(&repository.faults(), &expected);
}
