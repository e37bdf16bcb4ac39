//! Finds the questions and exercises that a change touches.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::Result;
use book::document::{Document, files_under};
use book::page::Page;
use book::record::state::snapshot_body;
use book::site::Site;
use chapter_list::ChapterId;
use regex::Regex;

use crate::passage::{Passage, typed};
use crate::test_run::Proposal;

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

/// The questions whose saved answers change, and those of these chapters that mention a
/// number that was lost.
pub fn in_questions(
    site: &Site,
    proposals: &[Proposal],
    lost: &BTreeMap<ChapterId, Vec<f64>>,
) -> Vec<Passage> {
    let (mut before, mut after) = (BTreeMap::new(), BTreeMap::new());
    for proposal in proposals.iter().filter(|it| holds_answers(&it.file)) {
        before.extend(answers(proposal.before.as_deref().unwrap_or_default()));
        after.extend(answers(&proposal.after));
    }
    let mut passages = Vec::new();
    for chapter in &site.chapters {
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
                render(site, id, &format!("{}\n\n{answer}", question.prompt))
            };
            let place =
                format!("Question {number}, crates/questions/src/chapters/ch{id}.rs");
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
pub fn in_exercises(site: &Site, id: ChapterId, lost: &[f64]) -> Result<Vec<Passage>> {
    let mut passages = Vec::new();
    for file in files_under(site.root, EXERCISES) {
        if !file.starts_with(&format!("{EXERCISES}/{}_", id.page()))
            || !file.ends_with(".md")
        {
            continue;
        }
        let document = Document::read(site.root, &file)?;
        let mut offset = 0;
        for paragraph in document.text().split_inclusive("\n\n") {
            let typed = typed(paragraph, lost);
            if !typed.is_empty() {
                let place = document.place(offset).to_string();
                passages.push(Passage::new(
                    place,
                    None,
                    render(site, id, paragraph),
                    typed,
                ));
            }
            offset += paragraph.len();
        }
    }
    Ok(passages)
}

fn render(site: &Site, id: ChapterId, markdown: &str) -> String {
    let mut page = Page::new(site, &format!("{}.md", id.page()));
    site.sealed
        .open(&page.html(&Document::new(&page.name.clone(), markdown)))
}
