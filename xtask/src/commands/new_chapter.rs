//! `cargo xtask new-chapter`

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result, bail, ensure};
use chapter_list::{Chapter, ChapterId};
use clap::{Arg, ArgMatches, Command};

/// Longer titles fit neither the contents nor the lesson's line.
const LONGEST_TITLE: usize = 60;

/// A new file's path, and its template's name and bytes.
pub type Template = (&'static str, &'static str, &'static [u8]);

macro_rules! templates {
    ($($file:literal from $name:literal,)*) => {
        &[$(($file, $name, include_bytes!(concat!("../../templates/", $name, ".in")))),*]
    };
}

/// What the author goes on to edit.
const SOURCES: &[Template] = templates![
    "crates/demo%NN%/Cargo.toml" from "Cargo.toml",
    "crates/demo%NN%/src/lib.rs" from "lib.rs",
    "crates/demo%NN%/src/main.rs" from "main.rs",
    "book/src/ch%NN%.md" from "page.md",
    "book/glossary/%NN%.md" from "glossary.md",
    "crates/figures/src/chapters/ch%NN%.rs" from "figures.rs",
    "crates/questions/src/chapters/ch%NN%.rs" from "questions.rs",
    "crates/checks/src/exercises/ch%NN%_slide/mod.rs" from "slide/mod.rs",
    "crates/checks/src/exercises/ch%NN%_slide/starter.rs" from "slide/starter.rs",
    "crates/checks/src/exercises/ch%NN%_slide/solution.rs" from "slide/solution.rs",
    "crates/checks/src/exercises/ch%NN%_slide/text.md" from "slide/text.md",
    "crates/checks/src/exercises/ch%NN%_lift/mod.rs" from "lift/mod.rs",
    "crates/checks/src/exercises/ch%NN%_lift/starter.rs" from "lift/starter.rs",
    "crates/checks/src/exercises/ch%NN%_lift/solution.rs" from "lift/solution.rs",
    "crates/checks/src/exercises/ch%NN%_lift/text.md" from "lift/text.md",
];

/// What a review of those would write, which a test holds them to.
pub const REVIEWED: &[Template] = templates![
    "tests/tests/snapshots/demo%NN%_at_rest.snap" from "reviewed/at_rest.snap",
    "tests/tests/snapshots/demo%NN%_after_keys.snap" from "reviewed/after_keys.snap",
    "crates/questions/tests/snapshots/ch%NN%.snap" from "reviewed/answers.snap",
    "crates/checks/src/exercises/ch%NN%_slide/starter.snap" from "reviewed/slide.snap",
    "crates/checks/src/exercises/ch%NN%_lift/starter.snap" from "reviewed/lift.snap",
    "book/reviewed/demo%NN%/state.txt" from "reviewed/state.txt",
    "book/reviewed/demo%NN%/at-rest.png" from "reviewed/at-rest.png",
    "book/reviewed/demo%NN%/after-every-key.png" from "reviewed/after-every-key.png",
    "book/reviewed/values/ch%NN%.txt" from "reviewed/values.txt",
];

const SNAPSHOT_TESTS: &str = "tests/tests/snapshots.rs";
const MANIFEST: &str = "crates/course/Cargo.toml";
const SUMMARY: &str = "book/src/SUMMARY.md";

pub(super) fn command() -> Command {
    Command::new("new-chapter")
        .about("Adds a chapter, with a lesson, a page, a figure, questions and exercises")
        .arg(
            Arg::new("TITLE")
                .required(true)
                .num_args(1..)
                .help("Such as: Casting shadows"),
        )
        .arg(Arg::new("after").long("after").value_name("ID").help(
            "Put it after this chapter, with a letter, and not at the end: 13 gives 13b",
        ))
}

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    let words = matches.get_many::<String>("TITLE").into_iter().flatten();
    let title = words
        .flat_map(|word| word.split_whitespace())
        .collect::<Vec<_>>()
        .join(" ");
    ensure!(
        (1..=LONGEST_TITLE).contains(&title.chars().count())
            && !title.contains(char::is_control),
        "the title must have from 1 to {LONGEST_TITLE} printable characters"
    );
    let root = crate::root()?;
    let after = matches.get_one::<String>("after");
    let (id, predecessor) = choose_id(&crate::chapters(&root)?, after)?;
    let files = plan(&root, id, predecessor, &title)?;
    let scratch = crate::Scratch::new(&root.join("target"))?;
    for (file, bytes) in files {
        scratch.replace(&root.join(&file), &bytes)?;
        println!("wrote {file}");
    }
    println!(
        "Try it:\n  cargo run -p demo{id}\n  cargo test demo{id}\n  \
         cargo xtask book --only ch{id} --serve\n\
         When you have made it your own:\n  cargo xtask review {id}"
    );
    Ok(())
}

/// The new chapter's id, and that of the chapter which it follows.
fn choose_id(
    chapters: &[Chapter],
    after: Option<&String>,
) -> Result<(ChapterId, ChapterId)> {
    let Some(after) = after else {
        let last = chapters.last().context("there is no chapter to follow")?.id;
        return Ok((ChapterId { number: last.number + 1, letter: None }, last));
    };
    let after = chapter_list::find(chapters, after).map_err(Error::msg)?.id;
    let letter = (after.letter.unwrap_or('a')..='z').nth(1);
    ensure!(letter.is_some(), "no letter is left to follow {after}");
    let id = ChapterId { letter, ..after };
    if let Some(next) = chapters.iter().find(|it| after < it.id && it.id <= id) {
        bail!("no id is free between {after} and {0}: try --after {0}", next.id);
    }
    Ok((id, after))
}

/// Every file to write, worked out first so that a refusal changes nothing.
fn plan(
    root: &Path,
    id: ChapterId,
    predecessor: ChapterId,
    title: &str,
) -> Result<Vec<(String, Vec<u8>)>> {
    let fill = |template: &str| fill(template, id, title);
    let mut files = Vec::new();
    for (file, _, template) in SOURCES.iter().chain(REVIEWED) {
        let file = fill(file);
        ensure!(
            root.join(&file).symlink_metadata().is_err(),
            "{file} already exists: move it away first"
        );
        // A picture has nothing to fill in.
        let text = str::from_utf8(template);
        files.push((file, text.map_or(template.to_vec(), |text| fill(text).into())));
    }
    let row = format!("{:5} frame   {predecessor}", id.to_string());
    let crate_line =
        fill("demo%NN% = { path = \"../demo%NN%\", default-features = false }");
    let test =
        fill("tests::these_chapters!(|demo| check(demo, \"w*15,s*5\"); demo%NN%);");
    files.extend([
        with_line(root, SNAPSHOT_TESTS, &test, |_| true)?,
        with_line(root, chapter_list::FILE, &row, |line| {
            line.split_whitespace().next() == Some(&predecessor.to_string())
        })?,
        with_line(root, MANIFEST, &crate_line, |line| {
            line.starts_with("demo") && *line < *crate_line
        })?,
        with_line(root, SUMMARY, &fill("- [%MARKDOWN_TITLE%](ch%NN%.md)"), |line| {
            line.contains(&format!("(ch{predecessor}.md)"))
        })?,
    ]);
    Ok(files)
}

/// A file and its text, with `new` after the last line that `precedes` it. Whatever is
/// indented under that line, as a chapter's project is, stays with it.
fn with_line(
    root: &Path,
    file: &str,
    new: &str,
    precedes: impl Fn(&str) -> bool,
) -> Result<(String, Vec<u8>)> {
    let text = fs::read_to_string(root.join(file))
        .with_context(|| format!("cannot read {file}"))?;
    let mut lines: Vec<&str> = text.lines().collect();
    let before = (lines.iter().rposition(|line| precedes(line)))
        .with_context(|| format!("cannot find the chapter to follow in {file}"))?;
    let under = lines[before + 1..]
        .iter()
        .take_while(|line| line.starts_with(' '));
    lines.insert(before + 1 + under.count(), new);
    Ok((file.to_owned(), (lines.join("\n") + "\n").into()))
}

/// Replaces each `%NAME%` of `template`. The title stays text in each language.
fn fill(template: &str, id: ChapterId, title: &str) -> String {
    let escaped = |special: &str| -> String {
        let escape = |c: char| {
            if special.contains(c) {
                format!("\\{c}")
            } else {
                c.to_string()
            }
        };
        title.chars().map(escape).collect()
    };
    let part = |part: &str| match part {
        "N" => id.label(),
        "NN" => id.to_string(),
        "QUOTED_TITLE" => escaped("\\\""),
        "MARKDOWN_TITLE" => escaped("\\`*_{}[]<>#&$~"),
        text => text.to_owned(),
    };
    template.split('%').map(part).collect()
}
