//! `cargo xtask new-chapter`

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result, bail, ensure};
use chapter_list::{Chapter, ChapterId};
use clap::{Arg, ArgMatches, Command};

/// Longer titles fit neither the contents nor the lesson's line.
const LONGEST_TITLE: usize = 60;

/// Each new file, and its template.
const FILES: &[(&str, &str)] = &[
    ("crates/demo%NN%/Cargo.toml", include_str!("../../templates/Cargo.toml.in")),
    ("crates/demo%NN%/src/lib.rs", include_str!("../../templates/lib.rs.in")),
    ("crates/demo%NN%/src/main.rs", include_str!("../../templates/main.rs.in")),
    ("book/src/ch%NN%.md", include_str!("../../templates/page.md.in")),
    ("tests/tests/demo%NN%.rs", include_str!("../../templates/test.rs.in")),
    (
        "tests/tests/snapshots/demo%NN%_after_keys.snap",
        include_str!("../../templates/snapshot.snap.in"),
    ),
];

const MANIFEST: &str = "crates/course/Cargo.toml";
const SUMMARY: &str = "book/src/SUMMARY.md";

pub(super) fn command() -> Command {
    Command::new("new-chapter")
        .about("Adds a chapter: a crate, a page and a snapshot test")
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
    for (file, text) in files {
        scratch.replace(&root.join(&file), text.as_bytes())?;
        println!("wrote {file}");
    }
    println!(
        "Try it:\n  cargo run -p demo{id}\n  cargo test demo{id}\n  \
         cargo xtask book --only ch{id} --serve"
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
) -> Result<Vec<(String, String)>> {
    let fill = |template: &str| fill(template, id, title);
    let mut files = Vec::new();
    for (file, template) in FILES {
        let file = fill(file);
        ensure!(
            root.join(&file).symlink_metadata().is_err(),
            "{file} already exists: move it away first"
        );
        files.push((file, fill(template)));
    }
    let row = format!("{:5} frame   {predecessor}", id.to_string());
    let crate_line =
        fill("demo%NN% = { path = \"../demo%NN%\", default-features = false }");
    files.extend([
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
) -> Result<(String, String)> {
    let text = fs::read_to_string(root.join(file))
        .with_context(|| format!("cannot read {file}"))?;
    let mut lines: Vec<&str> = text.lines().collect();
    let before = (lines.iter().rposition(|line| precedes(line)))
        .with_context(|| format!("cannot find the chapter to follow in {file}"))?;
    let under = lines[before + 1..]
        .iter()
        .take_while(|line| line.starts_with(' '));
    lines.insert(before + 1 + under.count(), new);
    Ok((file.to_owned(), lines.join("\n") + "\n"))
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
