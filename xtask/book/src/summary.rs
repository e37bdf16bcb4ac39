//! Reads the table of contents, and checks it against the pages that exist and the list
//! of chapters.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use chapter_list::{Chapter, ChapterId};
use mdbook_summary::{Summary, SummaryItem, parse_summary};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use regex::{Captures, Regex};

use crate::document::{Document, files_under};
use crate::fault::{Fault, Place};
use crate::prose;

/// The folder of the pages.
pub const PAGES: &str = "book/src";
const SUMMARY: &str = "book/src/SUMMARY.md";

/// The contents. A page that is missing is a fault, and stays in them with no link.
pub fn read(
    root: &Path,
    chapters: &[Chapter],
    faults: &mut Vec<Fault>,
) -> Result<Summary> {
    let document = Document::read(root, SUMMARY)?;
    let reported = faults.len();
    let mut lines: Vec<String> = document.text().lines().map(str::to_owned).collect();
    let mut unlisted: BTreeSet<String> = files_under(root, PAGES)
        .into_iter()
        .filter(|file| file.ends_with(".md") && file != SUMMARY)
        .collect();
    for link in prose::read(&document, &[]).0 {
        let page = link.to.trim_start_matches("./");
        let file = format!("{PAGES}/{page}");
        let fault =
            if page.is_empty() || (unlisted.remove(&file) && !page.contains('/')) {
                continue;
            } else if page.contains('/') {
                format!("`{page}` is in a folder: pages go straight in {PAGES}")
            } else if root.join(&file).is_file() {
                format!("`{page}` is listed twice, or is not Markdown")
            } else {
                format!("missing page: there is no {file}")
            };
        faults.push(link.place.fault(fault));
        let line = &mut lines[link.place.line - 1];
        *line = line.replace(&format!("({})", link.to), "()");
    }
    for file in unlisted {
        faults
            .push(Place::new(&file, 1).fault(format!("this page is not in {SUMMARY}")));
    }
    let summary = parse_summary(&lines.join("\n"))
        .with_context(|| format!("cannot read {SUMMARY}"))?;
    // A link that was taken out above would be reported a second time.
    if faults.len() == reported {
        faults.extend(disagreement(&document, &summary, chapters));
        faults.extend(wrong_titles(root, &document));
    }
    Ok(summary)
}

/// The first place where the numbered pages are not the listed chapters, in their order.
fn disagreement(
    document: &Document,
    summary: &Summary,
    chapters: &[Chapter],
) -> Option<Fault> {
    let mut numbered = summary
        .numbered_chapters
        .iter()
        .filter_map(|item| match item {
            SummaryItem::Link(link) => Some(link.location.clone().unwrap_or_default()),
            _ => None,
        });
    let mut listed = chapters.iter().map(|chapter| chapter.id);
    let mut offset = 0;
    loop {
        let (page, id) = (numbered.next(), listed.next());
        let page = page.as_deref().map(|path| path.to_string_lossy());
        if let Some(page) = &page {
            offset = document
                .text()
                .rfind(&format!("({page})"))
                .unwrap_or(offset);
        }
        let list = chapter_list::FILE;
        let message = match (page.as_deref(), id) {
            (None, None) => return None,
            (Some(page), Some(id)) if chapter_of(page) == Some(id) => continue,
            (Some(page), Some(id)) => {
                format!("this is `{page}`, but {list} has {id} here")
            }
            (Some(page), None) => format!("`{page}` is numbered, but is not in {list}"),
            (None, Some(id)) => format!("{list} has {id} next, so add `ch{id}.md`"),
        };
        return Some(document.place(offset).fault(message));
    }
}

/// Each chapter that the contents call one thing, and its page another.
fn wrong_titles(root: &Path, contents: &Document) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut events = Parser::new(contents.text()).into_offset_iter();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::Link { dest_url, .. }) = event else {
            continue;
        };
        let Some(id) = chapter_of(&dest_url) else {
            continue;
        };
        let listed = words_until(TagEnd::Link, events.by_ref().map(|it| it.0));
        let Ok(page) = Document::read(root, &format!("{PAGES}/{}.md", id.page()))
        else {
            continue;
        };
        let mut page = Parser::new_ext(page.text(), Options::ENABLE_HEADING_ATTRIBUTES);
        let level = HeadingLevel::H1;
        let is_title = |event| matches!(event, Event::Start(Tag::Heading { level: it, .. }) if it == level);
        let title = page
            .any(is_title)
            .then(|| words_until(TagEnd::Heading(level), page));
        if let Some(title) = title.filter(|title| *title != listed) {
            let message =
                format!("this says `{listed}`, but {dest_url} is titled `{title}`");
            faults.push(contents.place(range.start).fault(message));
        }
    }
    faults
}

fn words_until<'a>(end: TagEnd, events: impl Iterator<Item = Event<'a>>) -> String {
    let inside = events.take_while(|event| *event != Event::End(end));
    let words = inside.filter_map(|event| match event {
        Event::Text(text) | Event::Code(text) => Some(text.into_string()),
        _ => None,
    });
    words.collect()
}

/// The chapter whose page is this file.
pub fn chapter_of(file: &str) -> Option<ChapterId> {
    ChapterId::of_page(file.trim_start_matches("./").strip_suffix(".md")?)
}

/// mdBook numbers the chapters by counting them. This turns its `14.1.` into `13b.1.`
pub fn section_number(chapters: &[Chapter], counted: &str) -> String {
    let relabelled = counted.split_once('.').and_then(|(count, rest)| {
        let chapter = chapters.get(count.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(format!("{}.{rest}", chapter.id.label()))
    });
    relabelled.unwrap_or_else(|| counted.to_owned())
}

/// Puts those numbers in the sidebar that mdBook has written in `site`.
pub fn renumber_sidebar(chapters: &[Chapter], site: &Path) -> Result<()> {
    let number = Regex::new(r#"(<strong aria-hidden="true">)([\d.]+)"#)?;
    // The second is for a browser without scripts.
    for path in ["toc.js", "toc.html"].map(|file| site.join(file)) {
        let counted = fs::read_to_string(&path)?;
        let renumbered = number.replace_all(&counted, |found: &Captures| {
            found[1].to_owned() + &section_number(chapters, &found[2])
        });
        fs::write(path, renumbered.as_bytes())?;
    }
    Ok(())
}
