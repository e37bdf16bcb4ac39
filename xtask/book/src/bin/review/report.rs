//! The page that the author reads before accepting.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use book::document::files_under;
use book::record::state;
use book::record::{Subject, page_name};
use book::site::Site;
use book::summary::PAGES;
use html_escape::encode_text;
use regex::Regex;

use crate::FOLDER;
use crate::cards::{card, code, failure, passage, picture_pair, snapshot, step};
use crate::changes::{Changes, LessonChange};
use crate::difference::{FirstDifference, lost_numbers, quotable};
use crate::passage::Passage;
use crate::practice::{self, EXERCISES, holds_answers};
use crate::prose::Prose;
use crate::test_run::Proposal;

/// Those of the book's style sheets that a passage needs.
const STYLES: [&str; 7] =
    ["colors", "frame", "text", "code", "figure", "live", "maths"];

const WHAT_TO_DO_ABOUT_A_CLASH: &str = "<p>These values come from programs that are not \
    ours, so a review never changes them, and these tests fail until you act.</p><ul>\
    <li><b>If the scene should be as it was</b>, the code is wrong. Do not accept: mend it, \
    starting from the first step that differs.</li>\
    <li><b>If you meant to change the scene</b>, accept. Then work out the new values by hand \
    or with another program, put them in the chapter's rows in <code>tests/reference</code>, \
    and give their origin in its <code>README.md</code>. Copied from our own output, they \
    would check nothing.</li></ul>";

/// A heading of the page, and the cards under it.
struct Section {
    title: &'static str,
    /// `alarm` for what accepting will not mend, `check` for what may need an edit.
    class: &'static str,
    /// HTML, as is each card.
    introduction: &'static str,
    cards: Vec<String>,
}

/// Writes the page with all that it needs, and returns its path.
pub fn write(site: &Site, changes: &Changes) -> Result<PathBuf> {
    let mut sections = sections(site, changes)?;
    sections.retain(|section| !section.cards.is_empty());
    let (mut contents, mut body) = (String::new(), String::new());
    for (n, Section { title, class, introduction, cards }) in
        sections.iter().enumerate()
    {
        let count = cards.len();
        contents += &format!(
            "<a class=\"{class}\" href=\"#part-{n}\">{title} <b>{count}</b></a>"
        );
        body += &format!(
            "<section class=\"{class}\" id=\"part-{n}\"><h2>{title}</h2>\
             <div class=\"introduction\">{introduction}</div>{}</section>",
            cards.concat()
        );
    }
    // A passage's links lead to the book, as it was last built.
    let link = Regex::new(r#"<a href="([\w-]+)\.md"#)?;
    let body = link.replace_all(&body, "<a href=\"../book/$1.html");

    let names: Vec<_> = changes
        .lessons
        .iter()
        .map(|it| it.subject.to_string())
        .collect();
    let title = match names.len() {
        0 => "Review".to_owned(),
        1..=3 => format!("Review of {}", names.join(" and ")),
        count => format!("Review of {count} lessons"),
    };
    let files = changes.files().into_keys();
    let files: String = files.map(|it| format!("<li>{}</li>", code(&it))).collect();
    let mut styles = String::new();
    for style in STYLES.map(|name| format!("theme/{name}.css")) {
        if let Ok(bytes) = fs::read(site.root.join("book").join(&style)) {
            site.add_file(&style, bytes);
            styles += &format!("<link rel=\"stylesheet\" href=\"{style}\">");
        }
    }
    let html = format!(
        include_str!("page.html"),
        title = encode_text(&title),
        styles = styles,
        contents = contents,
        body = body,
        files = files
    );
    add_saved_pictures(site, changes, &html)?;
    site.add_file("index.html", html.into_bytes());
    site.add_file("review.css", include_bytes!("review.css").into());

    let folder = site.root.join(FOLDER);
    _ = fs::remove_dir_all(&folder);
    site.write_files(&folder)?;
    Ok(folder.join("index.html"))
}

fn sections(site: &Site, changes: &Changes) -> Result<Vec<Section>> {
    let Changes { lessons, tests, .. } = changes;
    let (clashes, failures): (Vec<_>, Vec<_>) =
        tests.failures.iter().partition(|it| it.is_clash());
    let changed: Vec<_> = lessons.iter().map(|it| &it.subject).collect();

    let (mut prose, mut exercises, mut lost_by_chapter) =
        (Vec::new(), Vec::new(), BTreeMap::new());
    let mut rest = Vec::new();
    for values in &changes.values {
        let running = lessons.iter().filter(|it| it.pages.contains(&values.page));
        let lost = running.flat_map(|it| lost(it, changes)).collect();
        let (passages, words) =
            Prose { site, values, changed: &changed, lost }.sorted();
        if !words.is_empty() {
            let folded =
                format!("<details><summary>Read them</summary>{words}</details>");
            rest.push(card(&values.file, "", &folded));
        }
        prose.extend(passages);
    }
    for lesson in lessons {
        if let Subject::Chapter(id) = lesson.subject {
            let lost = lost(lesson, changes);
            exercises
                .extend(practice::in_exercises(site, id, &lost)?.iter().map(passage));
            lost_by_chapter.insert(id, lost);
        }
    }
    let questions = practice::in_questions(site, &tests.proposals, &lost_by_chapter);
    let (suspects, prose): (Vec<_>, Vec<_>) =
        prose.into_iter().partition(Passage::needs_attention);
    let (figures, sentences): (Vec<_>, Vec<_>) =
        prose.into_iter().partition(|it| it.figure.is_some());

    let (mut pictures, mut steps) = (Vec::new(), Vec::new());
    for lesson in lessons {
        for it in &lesson.pictures {
            let title = format!("{}, {}", lesson.subject, it.moment);
            pictures.push(picture_pair(site, &title, it.before.as_deref(), &it.after));
        }
        // Snapshots say the same, unless they miss the change or were accepted alone.
        let is_its_snapshot =
            |it: &Proposal| lesson.owns(&it.file) && it.file.ends_with(".snap");
        if !tests.proposals.iter().any(is_its_snapshot) {
            let record = lesson.subject.file(state::FILE);
            steps.extend(step(&record, lesson.before.as_deref(), &lesson.after));
        }
    }
    for proposal @ Proposal { file, before, after } in &tests.proposals {
        let card = match file.ends_with(".png") {
            true => Some(picture_pair(site, file, before.as_deref(), after)),
            false => snapshot(proposal),
        };
        match file {
            _ if file.starts_with(EXERCISES) => exercises.extend(card),
            _ if file.ends_with(".png") => pictures.extend(card),
            _ if holds_answers(file) && !questions.is_empty() => {}
            _ => steps.extend(card),
        }
    }

    let cards = |passages: Vec<Passage>| passages.iter().map(passage).collect();
    let section = |title, class, introduction, cards| Section {
        title,
        class,
        introduction,
        cards,
    };
    Ok(vec![
        section("Pictures", "", "", pictures),
        section(
            "The first step that differs",
            "",
            "<p>What comes after it follows from it. Work one new number out by hand before \
             you accept.</p>",
            steps,
        ),
        section(
            "Clashes with outside values",
            "alarm",
            WHAT_TO_DO_ABOUT_A_CLASH,
            clashes.into_iter().map(failure).collect(),
        ),
        section(
            "Other tests that fail",
            "alarm",
            "<p>Accepting will not mend these. Each holds the lesson to something that was \
             written by hand: change that too, or mend the lesson.</p>",
            failures.into_iter().map(failure).collect(),
        ),
        section(
            "Passages to check",
            "check",
            "<p>Each has a fault, or a typed number that the lesson no longer has. If the \
             number is the lesson's, have the page compute it; see <code>docs/values.md</code>.</p>",
            cards(suspects),
        ),
        section(
            "Sentences",
            "",
            "<p>Their numbers follow the code. Are the words around them still true?</p>",
            cards(sentences),
        ),
        section(
            "Figures",
            "",
            "<p>As they are drawn now. Do the caption and the alt text still describe each?</p>",
            cards(figures),
        ),
        section(
            "The other paragraphs",
            "",
            "<p>No number in these has changed, but one may still say where something is, \
             or that it is as in another chapter.</p>",
            rest,
        ),
        section("Questions", "", "", cards(questions)),
        section("Exercises", "", "", exercises),
        section(
            "Later chapters",
            "",
            "<p>Each lesson has its own copy of the code, so none of these has changed.</p>",
            lessons
                .iter()
                .flat_map(|it| later_chapters(site, it, lessons))
                .collect(),
        ),
    ])
}

/// The numbers that a lesson's state and its own page have lost.
fn lost(lesson: &LessonChange, changes: &Changes) -> Vec<f64> {
    let before = lesson.before.as_deref().unwrap_or_default();
    let mut lost = lost_numbers(&quotable(before), &quotable(&lesson.after));
    let own = changes
        .values
        .iter()
        .filter(|it| it.page == lesson.pages[0]);
    for line in own.flat_map(|values| &values.lines) {
        let gone =
            lost_numbers(line.before.as_deref().unwrap_or_default(), &line.after);
        // A small whole number that one sentence has lost is in many others by chance.
        lost.extend(gone.into_iter().filter(|n| *n > 12.0 || n.fract() != 0.0));
    }
    lost
}

/// The chapters that are compared with this one, and those that still have the old step.
fn later_chapters(
    site: &Site,
    lesson: &LessonChange,
    changed: &[LessonChange],
) -> Vec<String> {
    let (Subject::Chapter(id), Some(before)) = (&lesson.subject, &lesson.before) else {
        return Vec::new();
    };
    let first = FirstDifference::new(before, &lesson.after);
    let mut cards = Vec::new();
    for chapter in site.chapters.iter().filter(|it| it.id > *id) {
        let subject = Subject::Chapter(chapter.id);
        if changed.iter().any(|it| it.subject == subject) {
            continue;
        }
        let state = subject.recorded(site.root).unwrap_or_default();
        let mut notes = Vec::new();
        if let Some(first) = first.as_ref().filter(|it| it.is_repeated_in(&state)) {
            notes.push(format!("still has {}", code(&first.before)));
        }
        if chapter.predecessor == Some(*id) {
            notes.push(format!(
                "marks as new whatever it does not share with {}",
                lesson.subject
            ));
        }
        let page = format!("{}.md", chapter.id.page());
        if lesson.pages.iter().any(|it| page_name(it) == page) {
            notes.push(format!("runs {} in its page", lesson.subject));
        }
        if !notes.is_empty() {
            let label = chapter.id.label();
            cards.push(format!(
                "<p class=\"later\"><b>Chapter {label}</b> {}.</p>",
                notes.join("; ")
            ));
        }
    }
    cards
}

/// Adds the saved pictures that the passages show, as accepting would leave them.
fn add_saved_pictures(site: &Site, changes: &Changes, html: &str) -> Result<()> {
    for file in files_under(site.root, PAGES) {
        let name = &file[PAGES.len() + 1..];
        if html.contains(&format!("src=\"{name}\"")) {
            let proposal = changes.tests.proposals.iter().find(|it| it.file == file);
            let saved = || fs::read(site.root.join(&file));
            site.add_file(
                name,
                proposal.map_or_else(saved, |it| Ok(it.after.clone()))?,
            );
        }
    }
    Ok(())
}
