//! What has changed in a lesson since its predecessor.

use chapter_list::ChapterId;
use similar::{Algorithm, ChangeTag, DiffOp, DiffTag};

use crate::code::{self, Change};
use crate::region::Line;
use crate::site::Site;
use crate::sources::lesson_file;

/// Below this share of the new lesson's lines, a diff is noise.
const LEAST_SHARED: f64 = 0.25;
/// Unchanged lines shown on each side of a change.
const CONTEXT: usize = 3;

/// A lesson beside its predecessor.
pub struct Diff<'a> {
    chapter: ChapterId,
    predecessor: ChapterId,
    old: &'a [Line],
    new: &'a [Line],
    ops: Vec<DiffOp>,
}

impl<'a> Diff<'a> {
    /// None unless both `chapter` and its predecessor have a lesson.
    pub fn new(site: &'a Site, chapter: ChapterId) -> Option<Self> {
        let predecessor = chapter_list::find(&site.chapters, chapter)
            .ok()?
            .predecessor?;
        let old = &site.sources.file(&lesson_file(predecessor)).ok()?.lines;
        let new = &site.sources.file(&lesson_file(chapter)).ok()?.lines;
        // A line that was only indented, to go inside a loop, is not news.
        let trimmed = |lines: &'a [Line]| -> Vec<&str> {
            lines.iter().map(|line| line.text.trim()).collect()
        };
        let ops = similar::capture_diff_slices(
            Algorithm::Patience,
            &trimmed(old),
            &trimmed(new),
        );
        Some(Self { chapter, predecessor, old, new, ops })
    }

    /// For each line of the lesson, how it differs. A lesson that starts afresh has
    /// nothing to single out.
    pub fn changes(&self) -> Vec<Change> {
        if self.starts_afresh() {
            return vec![Change::Same; self.new.len()];
        }
        self.every_change()
    }

    fn every_change(&self) -> Vec<Change> {
        let mut changes = vec![Change::New; self.new.len()];
        for op in self.ops.iter().filter(|op| op.tag() == DiffTag::Equal) {
            changes[op.new_range()].fill(Change::Same);
        }
        changes
    }

    fn starts_afresh(&self) -> bool {
        // Any two Rust files share their blank lines and closing brackets.
        let worded: Vec<Change> = (self.new.iter().zip(self.every_change()))
            .filter(|(line, _)| line.text.contains(char::is_alphanumeric))
            .map(|(_, change)| change)
            .collect();
        let shared = worded.iter().filter(|&&change| change == Change::Same);
        (shared.count() as f64) < LEAST_SHARED * worded.len() as f64
    }

    /// The folded block that ends a chapter's page. Where a diff would be noise, it
    /// holds the whole lesson.
    pub fn folded(&self) -> String {
        let (file, previous) = (lesson_file(self.chapter), self.predecessor.label());
        let (summary, lines) = if self.starts_afresh() {
            let lines = self
                .new
                .iter()
                .map(|line| code::line(line, Change::Same, 0));
            let summary =
                format!("The whole lesson (it shares little with chapter {previous})");
            (summary, lines.collect())
        } else {
            (format!("Every change since chapter {previous}"), self.hunks())
        };
        let block = code::block("rust", &lines);
        format!(
            "<details class=\"diff\"><summary>{summary}: <code>{file}</code></summary>\
             {block}</details>"
        )
    }

    fn hunks(&self) -> String {
        let (old, new) = (self.old, self.new);
        let hunk = |ops: &Vec<DiffOp>| -> String {
            let changes = ops.iter().flat_map(|op| op.iter_changes(old, new));
            changes
                .map(|change| match (change.tag(), change.new_index()) {
                    (ChangeTag::Equal, Some(at)) => {
                        code::line(&new[at], Change::Same, 0)
                    }
                    (_, Some(at)) => code::line(&new[at], Change::New, 0),
                    (_, None) => code::line(&change.value(), Change::Gone, 0),
                })
                .collect()
        };
        let groups = similar::group_diff_ops(self.ops.clone(), CONTEXT);
        let hunks: Vec<String> = groups.iter().map(hunk).collect();
        hunks.join("<span class=\"line gap\">\n</span>")
    }
}
