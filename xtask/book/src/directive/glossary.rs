//! `{{#glossary}}`: every chapter's terms, merged in alphabetical order.

use std::collections::BTreeMap;

use anyhow::Result;
use chapter_list::ChapterId;

use super::{Directive, Output};
use crate::document::{Document, files_under};
use crate::fault::Place;
use crate::page::Page;

const FOLDER: &str = "book/glossary";

struct Entry {
    place: Place,
    term: String,
    markdown: String,
}

pub(super) fn expand(page: &mut Page, _: &mut Directive) -> Result<Output> {
    let mut entries: BTreeMap<String, Entry> = BTreeMap::new();
    for file in files_under(page.site.root, FOLDER) {
        let Some(stem) = file[FOLDER.len() + 1..].strip_suffix(".md") else {
            continue;
        };
        let Some(chapter) = ChapterId::of_page(&format!("ch{stem}")) else {
            let fault = "a glossary file is named after its chapter, as in 05.md";
            page.faults.push(Place::new(&file, 1).fault(fault));
            continue;
        };
        let document = Document::read(page.site.root, &file)?;
        let document = page.filled(&document, Some(chapter));
        for entry in read(page, &document, chapter) {
            let anchor = anchor(&entry.term);
            if let Some(first) = entries.get(&anchor) {
                let fault =
                    format!("`{}` is also defined at {}", entry.term, first.place);
                page.faults.push(entry.place.fault(fault));
            } else {
                entries.insert(anchor, entry);
            }
        }
    }
    let (mut merged, mut index) = (String::new(), Vec::new());
    for (anchor, Entry { term, markdown, .. }) in &entries {
        let letter = anchor.chars().take(1).collect::<String>().to_uppercase();
        let link = format!("[{letter}](#letter-{letter})");
        if index.last() != Some(&link) {
            merged += &format!("## {letter} {{#letter-{letter} .letter}}\n\n");
            index.push(link);
        }
        merged += &format!("### {term} {{#{anchor} .term}}\n\n{markdown}\n\n");
    }
    let index = index.join(" ");
    let markdown = format!("<span class=\"letters\">{index}</span>\n\n{merged}");
    Ok(Output::Inline(markdown))
}

/// The entries of one chapter's file. The id 00 is the introduction.
fn read(page: &mut Page, document: &Document, chapter: ChapterId) -> Vec<Entry> {
    let origin = match chapter.to_string().as_str() {
        "00" => "[Introduction](index.md)".to_owned(),
        _ => format!("[Chapter&nbsp;{}](ch{chapter}.md)", chapter.label()),
    };
    let text = document.text();
    let headings = text.match_indices("## ").map(|(at, _)| at);
    let mut starts: Vec<usize> = headings
        .filter(|&at| document.line_before(at).is_empty())
        .collect();
    starts.push(text.len());
    if !text[..starts[0]].trim().is_empty() {
        let fault = "a glossary file holds only entries, and each starts `## term`";
        page.faults.push(document.place(0).fault(fault));
    }
    let entry = |bounds: &[usize]| {
        let place = document.place(bounds[0]);
        let entry = text[bounds[0] + 3..bounds[1]].trim_end();
        let (term, definition) =
            entry.split_at(entry.find('\n').unwrap_or(entry.len()));
        if anchor(term).is_empty() || definition.is_empty() {
            page.faults
                .push(place.fault("an entry needs a term and a definition"));
            return None;
        }
        let definition = format!("{definition} <span class=\"origin\">{origin}</span>");
        let markdown = page.expand(&Document::at(&place, &definition));
        Some(Entry { term: term.trim().to_owned(), markdown, place })
    };
    starts.windows(2).filter_map(entry).collect()
}

/// The term in kebab case.
fn anchor(term: &str) -> String {
    let term = term.to_lowercase().replace(['\'', '’'], "");
    let words = term.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
}
