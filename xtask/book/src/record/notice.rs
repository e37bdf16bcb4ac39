//! What a build does about unreviewed pages.

use std::collections::BTreeSet;

use xtask::commands::review::UNREVIEWED;

use super::{PagesOf, Subject, page_name};
use crate::fault::{Fault, Place};
use crate::links::{Hyperlink, html_name};

/// The pages of one build whose lessons have changed.
#[derive(Debug, Default)]
pub struct Unreviewed(pub PagesOf);

impl Unreviewed {
    /// A line for each page and each lesson that has changed under it.
    pub fn warnings(&self) -> Vec<Fault> {
        let warnings = self.0.iter().flat_map(|(subject, pages)| {
            let message = format!(
                "{subject} has changed since this page was reviewed: \
                 run `cargo xtask review {}`",
                subject.id()
            );
            pages
                .iter()
                .map(move |page| Place::new(page, 1).fault(&message))
        });
        warnings.collect()
    }

    /// The Markdown of the page called `name`, with a notice under its title if it needs one.
    pub fn with_notice(&self, name: &str, mut markdown: String) -> String {
        let subjects = self.subjects_of(|page| page_name(page) == name);
        let command = match Vec::from_iter(&subjects)[..] {
            [] => return markdown,
            [only] => format!("cargo xtask review {}", only.id()),
            _ => "cargo xtask review".to_owned(),
        };
        let names: Vec<_> = subjects.iter().map(ToString::to_string).collect();
        let notice = format!(
            "\n\n> [!IMPORTANT]\n> <span {UNREVIEWED}></span>The code of {} has changed since \
             this page was written, so the words may no longer match the listings, pictures \
             and numbers. If you are experimenting, carry on. To make the change part of the \
             book, run `{command}`.\n\n",
            names.join(" and ")
        );
        let title = markdown
            .lines()
            .next()
            .filter(|line| line.starts_with("# "));
        markdown.insert_str(title.map_or(0, str::len), &notice);
        markdown
    }

    /// Whether a directive's fault is only a warning. Any page's question, figure or table
    /// of keys may run a changed lesson.
    pub fn excuses_directives(&self) -> bool {
        !self.0.is_empty()
    }

    /// Whether the anchor that `link` lacks may have gone with a directive that failed.
    pub fn excuses_link(&self, from: &str, link: &Hyperlink) -> bool {
        link.to.split_once('#').is_some_and(|(to, _)| {
            let to = html_name(if to.is_empty() { from } else { to });
            !self
                .subjects_of(|page| html_name(page_name(page)) == to)
                .is_empty()
        })
    }

    /// Whether `fault` is in the code of a changed lesson, as a lost region's marker is.
    pub fn excuses_source(&self, fault: &Fault) -> bool {
        self.0.keys().any(|subject| match subject {
            Subject::Chapter(id) => fault
                .place
                .file
                .starts_with(&format!("crates/{}/", id.package())),
            Subject::Project(_) => false,
        })
    }

    fn subjects_of(&self, is_page: impl Fn(&str) -> bool) -> BTreeSet<&Subject> {
        let runs = |pages: &Vec<String>| pages.iter().any(|page| is_page(page));
        let found = self.0.iter().filter(|(_, pages)| runs(pages));
        found.map(|(subject, _)| subject).collect()
    }
}
