//! The listings that the pages take from outside the demos.

use book::directive::Directive;
use book::directive::listing::MARKS;
use book::document::{Document, files_under};
use book::fault::Place;
use book::region::Line;
use book::scan::{self, Piece};
use book::sources::{Sources, language};
use book::summary::{PAGES, chapter_of};

use crate::programs::Program;
use crate::root;

#[derive(Clone)]
pub struct Listing {
    /// Where the page asks for it.
    pub place: Place,
    /// What ought to run it.
    pub program: Program,
    pub file: String,
    pub name: String,
    pub lines: Vec<Line>,
    /// Which of [`MARKS`] it has.
    pub mark: Option<&'static str>,
}

/// All of them that are Rust. Other faults in the pages are for the book's build to report.
pub fn read() -> Vec<Listing> {
    let sources = Sources::read(&root(), &mut Vec::new());
    let mut listings = Vec::new();
    for page in files_under(&root(), PAGES) {
        if !page.ends_with(".md") {
            continue;
        }
        let document = Document::read(&root(), &page).unwrap();
        for (range, piece) in scan::pieces(&document) {
            let place = document.place(range.start);
            match piece {
                Ok(Piece::Directive(directive)) if directive.name == "listing" => {
                    listings.extend(listing(&sources, place, directive))
                }
                Err(error) if document.text()[range].contains("{{#listing") => {
                    panic!("{}", place.fault(error))
                }
                _ => {}
            }
        }
    }
    listings
}

fn listing(
    sources: &Sources,
    place: Place,
    mut directive: Directive,
) -> Option<Listing> {
    let file = directive.take("file")?;
    if file.starts_with("crates/demo") || language(&file) != Some("rust") {
        return None;
    }
    let name = directive.word().unwrap();
    let region = sources.region(&file, &name);
    let region = region.unwrap_or_else(|error| panic!("{}", place.fault(error)));
    let lines = sources.file(&file).unwrap().lines[region.lines.clone()].to_vec();
    let mut marks = MARKS.iter().map(|(key, _)| *key);
    let mark = marks.find(|key| directive.get(key).is_some());
    let program = program(&place, &file);
    Some(Listing { place, program, file, name, lines, mark })
}

/// A part of a whole program is that program's to run, and library code is the chapter's.
fn program(place: &Place, file: &str) -> Program {
    if let Some(rest) = file.strip_prefix("crates/checks/src/exercises/") {
        return Program::Solution(rest.split('/').next().unwrap().to_owned());
    }
    if file.starts_with("crates/starter/") {
        return Program::Starter;
    }
    let chapter = chapter_of(place.file.rsplit('/').next().unwrap());
    Program::Chapter(chapter.unwrap_or_else(|| {
        panic!("{place}: this page is not a chapter, so nothing of its own runs {file}")
    }))
}
