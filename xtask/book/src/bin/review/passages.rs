//! Finds the paragraphs, figures, questions and exercises that a change touches.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::Result;
use book::directive::Directive;
use book::document::{Document, files_under};
use book::fault::Place;
use book::page::Page;
use book::record::state::snapshot_body;
use book::record::{self, Subject, page_name};
use book::site::Site;
use chapter_list::ChapterId;
use html_escape::encode_text;
use regex::Regex;

use crate::difference::NUMBER;
use crate::marks;
use crate::test_run::Proposal;
use crate::value_record::{ProseLine, ValueRecord};

/// A part of the book for the author to read.
pub struct Passage {
    /// Such as `book/src/ch11.md:40`.
    pub place: String,
    /// HTML, as are the next two.
    pub figure: Option<String>,
    /// Its words at the last review, if `after` cannot show what they were.
    pub before: Option<String>,
    pub after: String,
    /// The lost numbers that are typed in it.
    pub typed: Vec<f64>,
    pub faults: Vec<String>,
}

impl Passage {
    fn new(
        place: String,
        before: Option<String>,
        after: String,
        typed: Vec<f64>,
    ) -> Self {
        let (before, after) = match before.filter(|before| *before != after) {
            Some(before) => match marks::corrected(&before, &after) {
                Some(corrected) => (None, corrected),
                None => {
                    let [before, after] = marks::differences(&before, &after);
                    (Some(before), after)
                }
            },
            None => (None, after),
        };
        let after = marks::numbers(&after, &typed);
        Self {
            place,
            figure: None,
            before,
            after,
            typed,
            faults: Vec::new(),
        }
    }

    /// Whether it may need an edit, and not only a glance.
    pub fn needs_attention(&self) -> bool {
        !self.typed.is_empty() || !self.faults.is_empty()
    }
}

/// What the passages of one review are judged by.
pub struct Finder<'a> {
    pub site: &'a Site<'a>,
    /// The lessons that have changed.
    pub changed: Vec<&'a Subject>,
}

impl Finder<'_> {
    /// The passages of one file. `lost` are the numbers that the lessons no longer have.
    pub fn in_prose(&self, prose: &ValueRecord, lost: &[f64]) -> Vec<Passage> {
        let is_own = prose
            .chapter
            .is_some_and(|id| self.changed.contains(&&Subject::Chapter(id)));
        let mut passages = Vec::new();
        for (line, lines) in paragraphs(&prose.lines) {
            let place = Place::new(&prose.file, line);
            let joined = |text: fn(&ProseLine) -> &str| {
                lines.iter().map(text).collect::<Vec<_>>().join("\n")
            };
            let (source, after) = (joined(|it| &it.source), joined(|it| &it.after));
            let before = joined(|it| it.before.as_ref().unwrap_or(&it.after));
            // These hold no words of this page, and the last has passages of its own.
            if ["{{#glossary", "{{#practice"]
                .iter()
                .any(|it| after.starts_with(it))
            {
                continue;
            }

            let named = record::named_in(&after, &self.site.chapters);
            let names_one = named.iter().any(|subject| self.changed.contains(&subject));
            let is_about_one = names_one || is_own && named.is_empty();
            if !is_about_one
                && before == after
                && lines.iter().all(|it| it.faults.is_empty())
            {
                continue;
            }
            let (html, mut faults) = self.render(prose, prose.chapter, &place, &after);
            faults.extend(lines.iter().flat_map(|line| line.faults.clone()));
            let prints_code = ["{{#listing", "{{#keys"]
                .iter()
                .any(|it| after.starts_with(it));
            // What fails with no chapter to run must have run this one.
            let runs_one = after.contains("{{#")
                && !prints_code
                && (names_one
                    || is_own
                        && !self.render(prose, None, &place, &after).1.is_empty());
            let is_unrecorded =
                is_about_one && lines.iter().any(|it| it.before.is_none());
            let typed = typed(&source, if is_about_one { lost } else { &[] });
            if before == after
                && !runs_one
                && !is_unrecorded
                && typed.is_empty()
                && faults.is_empty()
            {
                continue;
            }

            let words = |markdown: &str| match Directive::parse(markdown) {
                Ok((directive, _)) if directive.get("alt").is_some() => {
                    let caption = directive.get("caption").unwrap_or_default();
                    let alt = encode_text(directive.get("alt").unwrap_or_default());
                    let caption = self.render(prose, prose.chapter, &place, caption).0;
                    (true, format!("{caption}<p class=\"alt\">{alt}</p>"))
                }
                _ => (false, self.render(prose, prose.chapter, &place, markdown).0),
            };
            let (is_figure, now) = words(&after);
            let then = (before != after).then(|| words(&before).1);
            passages.push(Passage {
                figure: is_figure.then(|| without_caption(&html)),
                faults,
                ..Passage::new(place.to_string(), then, now, typed)
            });
        }
        passages
    }

    /// The questions whose saved answers change, and those of these chapters that mention a
    /// number that was lost.
    pub fn in_questions(
        &self,
        proposals: &[Proposal],
        lost: &BTreeMap<ChapterId, Vec<f64>>,
    ) -> Vec<Passage> {
        let (mut before, mut after) = (BTreeMap::new(), BTreeMap::new());
        for proposal in proposals.iter().filter(|it| holds_answers(&it.file)) {
            before.extend(answers(proposal.before.as_deref().unwrap_or_default()));
            after.extend(answers(&proposal.after));
        }
        let mut passages = Vec::new();
        for chapter in &self.site.chapters {
            let id = chapter.id;
            let number = |n: usize| format!("{}.{n}", id.label());
            let has_changed = |number: &String| before.get(number) != after.get(number);
            let starts = format!("{}.", id.label());
            if !lost.contains_key(&id)
                && !after
                    .keys()
                    .any(|it| it.starts_with(&starts) && has_changed(it))
            {
                continue;
            }
            // One that panics has failed its test, which says why.
            let questions = std::panic::catch_unwind(|| questions::of_chapter(id));
            for (question, n) in questions.unwrap_or_default().iter().zip(1..) {
                let number = number(n);
                let typed =
                    typed(&question.prompt, lost.get(&id).map_or(&[], Vec::as_slice));
                if !has_changed(&number) && typed.is_empty() {
                    continue;
                }
                let html = |answer: &String| {
                    self.html(id, &format!("{}\n\n{answer}", question.prompt))
                };
                let place = format!(
                    "Question {number}, crates/questions/src/chapters/ch{id}.rs"
                );
                let now = html(after.get(&number).unwrap_or(&question.working));
                passages.push(Passage::new(
                    place,
                    before.get(&number).map(html),
                    now,
                    typed,
                ));
            }
        }
        passages
    }

    /// The paragraphs of a chapter's exercises that mention a number that was lost.
    pub fn in_exercises(&self, id: ChapterId, lost: &[f64]) -> Result<Vec<Passage>> {
        let mut passages = Vec::new();
        for file in files_under(self.site.root, EXERCISES) {
            if !file.starts_with(&format!("{EXERCISES}/{}_", id.page()))
                || !file.ends_with(".md")
            {
                continue;
            }
            let document = Document::read(self.site.root, &file)?;
            let mut offset = 0;
            for paragraph in document.text().split_inclusive("\n\n") {
                let typed = typed(paragraph, lost);
                if !typed.is_empty() {
                    let place = document.place(offset).to_string();
                    passages.push(Passage::new(
                        place,
                        None,
                        self.html(id, paragraph),
                        typed,
                    ));
                }
                offset += paragraph.len();
            }
        }
        Ok(passages)
    }

    fn html(&self, id: ChapterId, markdown: &str) -> String {
        let mut page = Page::new(self.site, &format!("{}.md", id.page()));
        self.site
            .sealed
            .open(&page.html(&Document::new(&page.name.clone(), markdown)))
    }

    /// The HTML of a paragraph of `prose`, as if in `chapter`, and its faults.
    fn render(
        &self,
        prose: &ValueRecord,
        chapter: Option<ChapterId>,
        place: &Place,
        markdown: &str,
    ) -> (String, Vec<String>) {
        let mut page = Page::new(self.site, page_name(&prose.page));
        page.chapter = chapter;
        let html = page.html(&Document::at(place, markdown));
        (
            self.site.sealed.open(&html),
            page.faults.into_iter().map(|it| it.message).collect(),
        )
    }
}

/// The folder of the exercises' folders.
pub const EXERCISES: &str = "crates/checks/src/exercises";

/// Whether `file` is a snapshot of questions' answers.
pub fn holds_answers(file: &str) -> bool {
    file.starts_with("crates/questions/")
}

/// Each question's answer and working in such a snapshot, as Markdown, by its number.
fn answers(snapshot: &[u8]) -> BTreeMap<String, String> {
    static ANSWER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^(\d+[a-z]?\.\d+): (.*)\n +(.*)").unwrap());
    let body = snapshot_body(snapshot);
    let found = ANSWER.captures_iter(&body).map(|it| it.extract().1);
    found
        .map(|[number, answer, working]| {
            (number.into(), format!("**Answer:** {answer}. {working}"))
        })
        .collect()
}

/// The runs of lines between blank ones, each with the number of its first. A block of code
/// stays whole, and a line with a fault is never blank.
fn paragraphs(lines: &[ProseLine]) -> Vec<(usize, &[ProseLine])> {
    let (mut paragraphs, mut start, mut is_code) = (Vec::new(), 0, false);
    for end in 0..=lines.len() {
        let line = lines.get(end);
        is_code ^= line.is_some_and(|it| it.after.trim_start().starts_with("```"));
        if line.is_none_or(|it| {
            !is_code && it.after.trim().is_empty() && it.faults.is_empty()
        }) {
            if start < end {
                paragraphs.push((start + 1, &lines[start..end]));
            }
            start = end + 1;
        }
    }
    paragraphs
}

/// Those of `lost` that are typed in some Markdown, other than as a name or a count of ticks.
fn typed(markdown: &str, lost: &[f64]) -> Vec<f64> {
    static NO_QUANTITY: LazyLock<Regex> = LazyLock::new(|| {
        let value = r"@\{[^}]*\}";
        let argument = r#"\b(?:keys|size|width|zoom|demo|corner|file)="[^"]*""#;
        let name = r"(?i:chapters?|figure|paddle|corner|project)\s+[\d.]+|\]\([^)]*\)";
        Regex::new(&format!(r"(?m){value}|{argument}|{name}|[a-z]\*\d+|^\d+\. "))
            .unwrap()
    });
    let quantities = NO_QUANTITY.replace_all(markdown, " ");
    let mut typed = Vec::new();
    for number in NUMBER
        .find_iter(&quantities)
        .filter_map(|it| it.as_str().parse().ok())
    {
        if lost.contains(&number) && !typed.contains(&number) {
            typed.push(number);
        }
    }
    typed
}

fn without_caption(figure: &str) -> String {
    match figure.rsplit_once("<figcaption><span class=\"number\">") {
        Some((body, _)) => format!("{body}</figure>"),
        None => figure.to_owned(),
    }
}

#[test]
fn a_number_counts_as_typed_only_where_it_is_a_quantity() {
    let lost = [20.0, 2.0, 0.5];
    assert_eq!(typed("Add $(-20, 0.50)$, then 20 more.", &lost), [20.0, 0.5]);
    let innocent =
        "[Chapter 20](ch20.md#a-20), paddle 2, 200, @{x + 20}, `w*20`, size=\"20\"";
    assert_eq!(typed(innocent, &lost), [0.0; 0]);
}
