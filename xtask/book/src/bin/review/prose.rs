//! Finds the paragraphs and figures of a page that a change touches.

use book::directive::Directive;
use book::document::Document;
use book::fault::Place;
use book::page::Page;
use book::record::{self, Subject, page_name};
use book::site::Site;
use chapter_list::ChapterId;
use html_escape::encode_text;

use crate::passage::{Passage, typed};
use crate::value_record::{ProseLine, ValueRecord};

/// One file of prose, under review.
pub struct Prose<'a> {
    pub site: &'a Site<'a>,
    pub values: &'a ValueRecord,
    /// The lessons that have changed.
    pub changed: &'a [&'a Subject],
    /// The numbers that those of them which it runs no longer have.
    pub lost: Vec<f64>,
}

/// The lines between two blank ones, as [`ProseLine`] has each.
struct Paragraph {
    place: Place,
    source: String,
    before: Option<String>,
    after: String,
    faults: Vec<String>,
}

impl Paragraph {
    fn new(place: Place, lines: &[ProseLine]) -> Self {
        let joined = |text: fn(&ProseLine) -> Option<&str>| {
            let lines: Option<Vec<_>> = lines.iter().map(text).collect();
            lines.map(|lines| lines.join("\n"))
        };
        Self {
            place,
            source: joined(|it| Some(&it.source)).unwrap_or_default(),
            before: joined(|it| it.before.as_deref()),
            after: joined(|it| Some(&it.after)).unwrap_or_default(),
            faults: lines.iter().flat_map(|line| line.faults.clone()).collect(),
        }
    }

    fn directive(&self) -> Option<Directive> {
        Directive::parse(&self.after)
            .ok()
            .map(|(directive, _)| directive)
    }

    fn is_directive(&self, names: &[&str]) -> bool {
        self.directive()
            .is_some_and(|it| names.contains(&it.name.as_str()))
    }

    fn is_plain(&self) -> bool {
        self.directive().is_none() && !self.after.starts_with("# ")
    }

    /// Its text at the last review, if that is known to differ.
    fn earlier(&self) -> Option<&str> {
        self.before
            .as_deref()
            .filter(|before| *before != self.after)
    }
}

impl Prose<'_> {
    /// What the change touches, and the HTML of the other paragraphs.
    pub fn sorted(&self) -> (Vec<Passage>, String) {
        let (mut passages, mut others) = (Vec::new(), String::new());
        let paragraphs = self.paragraphs();
        for (n, paragraph) in paragraphs.iter().enumerate() {
            match self.passage(paragraph, paragraphs.get(n + 1)) {
                Some(passage) => passages.push(passage),
                None if self.is_own() && paragraph.is_plain() => {
                    others += &self.html(&paragraph.place, &paragraph.after);
                }
                None => {}
            }
        }
        (passages, others)
    }

    /// Whether its own chapter has changed.
    fn is_own(&self) -> bool {
        let chapter = self.values.chapter;
        chapter.is_some_and(|id| self.changed.contains(&&Subject::Chapter(id)))
    }

    fn passage(
        &self,
        paragraph: &Paragraph,
        next: Option<&Paragraph>,
    ) -> Option<Passage> {
        let Paragraph { place, source, before, after, faults } = paragraph;
        let named = record::named_in(after, &self.site.chapters);
        let names_one = named.iter().any(|subject| self.changed.contains(&subject));
        let is_about_one = names_one || self.is_own() && named.is_empty();
        let has_changed = paragraph.earlier().is_some() || !faults.is_empty();
        // These two hold none of this page's words.
        if !is_about_one && !has_changed
            || paragraph.is_directive(&["glossary", "practice"])
        {
            return None;
        }

        let (html, failed) = self.render(self.values.chapter, place, after);
        // What fails with no chapter to run must have run the page's own.
        let runs_own =
            || self.is_own() && !self.render(None, place, after).1.is_empty();
        let runs_one = after.contains("{{#")
            && !paragraph.is_directive(&["listing", "keys"])
            && (names_one || runs_own());
        let typed = typed(source, if is_about_one { &self.lost } else { &[] });
        let may_have_changed = runs_one || before.is_none() || !typed.is_empty();
        if !has_changed && !may_have_changed && failed.is_empty() {
            return None;
        }

        let caption = |markdown: &str| self.caption(place, markdown);
        let (figure, before, after) = if let Some(words) = caption(after) {
            (Some(without_caption(&html)), paragraph.earlier().and_then(caption), words)
        } else if paragraph.directive().is_some() {
            // What a lesson prints has no caption: the next paragraph says what to see in it.
            let next = next.filter(|it| it.is_plain() && it.earlier().is_none());
            let words = next.map(|it| self.html(&it.place, &it.after));
            (None, None, html + &words.unwrap_or_default())
        } else {
            (None, paragraph.earlier().map(|it| self.html(place, it)), html)
        };
        let passage = Passage::new(place.to_string(), before, after, typed);
        Some(Passage { figure, faults: [failed, faults.clone()].concat(), ..passage })
    }

    /// A block of code stays whole, and a line with a fault is never blank.
    fn paragraphs(&self) -> Vec<Paragraph> {
        let ValueRecord { file, lines, .. } = self.values;
        let (mut paragraphs, mut start, mut is_code) = (Vec::new(), 0, false);
        for end in 0..=lines.len() {
            let line = lines.get(end);
            is_code ^= line.is_some_and(|it| it.after.trim_start().starts_with("```"));
            let is_blank =
                |it: &ProseLine| it.after.trim().is_empty() && it.faults.is_empty();
            if line.is_none_or(|it| !is_code && is_blank(it)) {
                if start < end {
                    let place = Place::new(file, start + 1);
                    paragraphs.push(Paragraph::new(place, &lines[start..end]));
                }
                start = end + 1;
            }
        }
        paragraphs
    }

    /// The HTML of a figure's caption and alt text, if `markdown` is a figure.
    fn caption(&self, place: &Place, markdown: &str) -> Option<String> {
        let (directive, _) = Directive::parse(markdown).ok()?;
        let alt = encode_text(directive.get("alt")?);
        let caption = self.html(place, directive.get("caption").unwrap_or_default());
        Some(format!("{caption}<p class=\"alt\">{alt}</p>"))
    }

    fn html(&self, place: &Place, markdown: &str) -> String {
        self.render(self.values.chapter, place, markdown).0
    }

    /// The HTML of a paragraph as if it stood in `chapter`, and its faults.
    fn render(
        &self,
        chapter: Option<ChapterId>,
        place: &Place,
        markdown: &str,
    ) -> (String, Vec<String>) {
        let mut page = Page::new(self.site, page_name(&self.values.page));
        page.chapter = chapter;
        // mdBook hides these lines of an example.
        let is_hidden =
            |line: &&str| markdown.starts_with("```rust") && line.starts_with("# ");
        let shown: Vec<_> = markdown.lines().filter(|line| !is_hidden(line)).collect();
        let html = page.html(&Document::at(place, &shown.join("\n")));
        let faults = page.faults.into_iter().map(|it| it.message);
        (self.site.sealed.open(&html), faults.collect())
    }
}

fn without_caption(figure: &str) -> String {
    match figure.rsplit_once("<figcaption><span class=\"number\">") {
        Some((body, _)) => format!("{body}</figure>"),
        None => figure.to_owned(),
    }
}
