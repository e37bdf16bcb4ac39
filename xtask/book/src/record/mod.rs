//! The state of each lesson that its pages were written against.
//!
//! Only `cargo xtask review` writes these records. While a lesson differs from its
//! record, each page that runs it is *unreviewed*.

pub mod notice;
pub mod state;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Error, Result};
use chapter_list::{Chapter, ChapterId};
use common::Player;
use rayon::prelude::*;
use regex::Regex;

use self::state::Files;
use crate::cache::Cache;
use crate::document::{Document, files_under};
use crate::summary::{self, PAGES};

/// Where the records are, from the root of the repository.
pub const FOLDER: &str = "book/reviewed";

/// Something that a page can run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    /// A chapter's lesson.
    Chapter(ChapterId),
    /// A project's reference solution, such as `pong`.
    Project(String),
}

/// Subjects, each with the pages that run it, such as `book/src/ch11.md`.
pub type PagesOf = BTreeMap<Subject, Vec<String>>;

impl Subject {
    /// What `cargo xtask review` takes for it.
    pub fn id(&self) -> String {
        match self {
            Self::Chapter(id) => id.label(),
            Self::Project(name) => name.clone(),
        }
    }

    /// Its lesson, as it stands at the start.
    pub fn start(&self) -> Result<Player> {
        let started = match self {
            Self::Chapter(id) => course::start(id),
            Self::Project(name) => checks::solved(name).map(|(_, player)| player),
        };
        started.map_err(Error::msg)
    }

    /// A file of its record, from the root of the repository.
    pub fn file(&self, name: &str) -> String {
        match self {
            Self::Chapter(id) => format!("{FOLDER}/{}/{name}", id.package()),
            Self::Project(project) => format!("{FOLDER}/{project}/{name}"),
        }
    }

    /// Its state when it was last reviewed, if it ever was.
    pub fn recorded(&self, root: &Path) -> Option<String> {
        let record = Document::read(root, &self.file(state::FILE)).ok()?;
        Some(record.text().to_owned())
    }

    /// Its state now, or once the `proposed` files are written. This fails if the lesson panics.
    pub fn state(
        &self,
        root: &Path,
        cache: &Cache,
        proposed: &Files,
    ) -> Result<String> {
        let played = cache.get(&("state", self), || {
            state::played(&|| self.start()).map(String::into_bytes)
        })?;
        let mut state = String::from_utf8(played)?;
        if let Self::Chapter(id) = self
            && self.start()?.kind() != common::Kind::Frame
        {
            state += &state::saved(root, *id, proposed)?;
        }
        Ok(state)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Chapter(id) => write!(f, "chapter {}", id.label()),
            Self::Project(name) => write!(f, "the project {name}"),
        }
    }
}

/// What some Markdown names in `demo=`, `project=` or the path of a `file=`.
pub fn named_in(markdown: &str, chapters: &[Chapter]) -> BTreeSet<Subject> {
    static ARGUMENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"\b(demo|project|file)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\w+))"#)
            .unwrap()
    });
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:crates/demo|pictures/)(\d+[a-z]?)\b").unwrap()
    });
    let chapter =
        |id: &str| Some(Subject::Chapter(chapter_list::find(chapters, id).ok()?.id));
    let mut named = BTreeSet::new();
    for found in ARGUMENT.captures_iter(markdown) {
        let (_, [key, values]) = found.extract();
        // A name that is wrong is the directive's fault to report.
        named.extend(values.split('|').map(str::trim).filter_map(|value| {
            match key {
                "demo" => chapter(value),
                "file" => chapter(&PATH.captures(value)?[1]),
                _ => checks::solved(value)
                    .ok()
                    .map(|_| Subject::Project(value.into())),
            }
        }));
    }
    named
}

/// Everything that the pages run. A chapter's page counts as running its own lesson.
pub fn pages_of(root: &Path, chapters: &[Chapter]) -> Result<PagesOf> {
    let mut pages = PagesOf::new();
    for file in files_under(root, PAGES) {
        if !file.ends_with(".md") {
            continue;
        }
        for subject in named_in(Document::read(root, &file)?.text(), chapters) {
            pages.entry(subject).or_default().push(file.clone());
        }
    }
    for chapter in chapters {
        let files = pages.entry(Subject::Chapter(chapter.id)).or_default();
        files.retain(|file| summary::chapter_of(page_name(file)) != Some(chapter.id));
        files.insert(0, format!("{PAGES}/{}.md", chapter.id.page()));
    }
    Ok(pages)
}

/// Those of [`pages_of`] that are not as their records say.
pub fn unreviewed(root: &Path, chapters: &[Chapter], cache: &Cache) -> Result<PagesOf> {
    let differs = |(subject, _): &(Subject, _)| {
        let now = subject.state(root, cache, &Files::new()).ok();
        now.is_none() || now != subject.recorded(root)
    };
    Ok(pages_of(root, chapters)?
        .into_par_iter()
        .filter(differs)
        .collect())
}

/// `ch11.md`, of `book/src/ch11.md`.
pub fn page_name(file: &str) -> &str {
    file.rsplit('/').next().unwrap_or(file)
}

#[test]
fn a_page_names_what_it_runs_in_any_of_these_ways() {
    let markdown = r#"{{#picture demo="07|9" project='pong'}} @{run(demo = 11)}
        {{#listing a file="crates/demo12/src/lib.rs"}} {{#picture file="pictures/27-a.png"}}
        {{#keys demo="99" project="ping"}} {{#listing a file="crates/spaces/src/lib.rs"}}"#;
    let named = named_in(markdown, course::CHAPTERS);
    let ids: Vec<_> = named.iter().map(Subject::id).collect();
    assert_eq!(ids, ["7", "9", "11", "12", "27", "pong"]);
}
