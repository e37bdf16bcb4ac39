//! Reads two traces for the first step that differs, and for the numbers that have gone.

use std::sync::LazyLock;

use book::record::state::HEADING;
use regex::Regex;
use similar::{DiffOp, DiffTag, TextDiff};

/// The most lines to show above the first that differs, and from it on.
const ABOVE: usize = 12;
const BELOW: usize = 8;

/// A number with no sign, which is not a part of a word.
pub static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b\d+(?:\.\d+)?\b").unwrap());

/// Where two texts part.
#[derive(Debug, PartialEq)]
pub struct FirstDifference {
    /// Such as `at rest, square, vertex 1`. It may be empty.
    pub place: String,
    /// The first line that differs, trimmed. One side is empty if a line came or went.
    pub before: String,
    pub after: String,
    /// That line with those around it, on each side.
    pub excerpts: [String; 2],
    /// How many lines differ in all.
    pub count: usize,
}

impl FirstDifference {
    pub fn new(before: &str, after: &str) -> Option<Self> {
        let [old, new] = [before, after].map(|text| text.lines().collect::<Vec<_>>());
        let changes = changes(&old, &new);
        let first = changes.first()?;
        let at = first.old_range().start;
        let above = &old[..at];
        let is_vertex = |line: &&str| line.starts_with("  vertex ");
        // A trace indents a vertex's lines, so the next line that it does not is past them.
        let start = above
            .iter()
            .rposition(|it| is_vertex(it) || !it.starts_with(' '));
        let is_indented = [&old, &new]
            .iter()
            .any(|it| it.get(at).is_some_and(|it| it.starts_with("    ")));
        let vertex = start.filter(|&start| is_indented && is_vertex(&old[start]));

        let part = above
            .iter()
            .rev()
            .find_map(|line| line.strip_prefix(HEADING));
        let space =
            vertex.and_then(|it| Some(old.get(it + 1)?.split_once('(')?.0.trim()));
        let corner = vertex.and_then(|it| old[it].trim().split(',').next());
        let place: Vec<_> = [part, space, corner].into_iter().flatten().collect();

        let top = vertex
            .unwrap_or(at.saturating_sub(3))
            .max(at.saturating_sub(ABOVE));
        let excerpt = |lines: &[&str]| {
            let below = lines.iter().enumerate().take(at + BELOW).skip(top);
            let ends = |n, line: &&str| {
                vertex.is_some() && n > at && !line.starts_with("    ")
            };
            let lines = below.take_while(|(n, line)| !ends(*n, line));
            lines.map(|(_, line)| *line).collect::<Vec<_>>().join("\n")
        };
        let first_of =
            |lines: &[&str]| lines.first().map_or("", |it| it.trim()).to_owned();
        let size = |it: &DiffOp| it.old_range().len().max(it.new_range().len());
        Some(Self {
            place: place.join(", "),
            before: first_of(&old[first.old_range()]),
            after: first_of(&new[first.new_range()]),
            excerpts: [excerpt(&old), excerpt(&new)],
            count: changes.iter().map(size).sum(),
        })
    }

    /// Whether another lesson's state has the line that this one has lost, perhaps with a z.
    pub fn is_repeated_in(&self, state: &str) -> bool {
        let squeezed =
            |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let line = squeezed(&self.before);
        line.strip_suffix(')').is_some_and(|open| {
            let forms = [")", ", 0)", ", 0.0000)"].map(|end| format!("{open}{end}"));
            state.lines().any(|line| forms.contains(&squeezed(line)))
        })
    }
}

/// Lines that keep their places are compared where they stand. A diff would pair the new
/// first corner with the old second one.
fn changes(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    if old.len() == new.len() {
        let differing = (0..old.len()).filter(|&n| old[n] != new[n]);
        let replace =
            |n| DiffOp::Replace { old_index: n, old_len: 1, new_index: n, new_len: 1 };
        return differing.map(replace).collect();
    }
    let ops = TextDiff::from_slices(old, new).ops().to_vec();
    ops.into_iter()
        .filter(|op| op.tag() != DiffTag::Equal)
        .collect()
}

/// The numbers that the changed lines of `before` have lost. Checksums are no numbers, and
/// 0 and 1 are in every other sentence.
pub fn lost_numbers(before: &str, after: &str) -> Vec<f64> {
    let [old, new] = [before, after].map(|text| text.lines().collect::<Vec<_>>());
    let numbers = |lines: &[&str]| -> Vec<f64> {
        let found = lines.iter().flat_map(|line| NUMBER.find_iter(line));
        found.filter_map(|it| it.as_str().parse().ok()).collect()
    };
    let lost = changes(&old, &new).into_iter().flat_map(|change| {
        let kept = numbers(&new[change.new_range()]);
        let mut lost = numbers(&old[change.old_range()]);
        lost.retain(|n| !kept.contains(n) && ![0.0, 1.0].contains(n) && *n < 1e6);
        lost
    });
    lost.collect()
}

/// A state without the moments whose numbers no page would quote.
pub fn quotable(state: &str) -> String {
    let parts = state.split(HEADING);
    parts
        .filter(|it| it.starts_with("at rest") || it.starts_with("numbers"))
        .collect()
}

#[cfg(test)]
const TRACE: &str = "== at rest\nbegin(Points)\n  vertex 1, color(1, 1, 1)\n    moon (1, 2)\n        \
                     translate(20, 3)\n    NDC (21, 5)\n  vertex 2, color(1, 1, 1)\nend()";

#[test]
fn the_first_difference_names_the_step_and_its_vertex() {
    let moved = TRACE.replace("20", "25").replace("21", "26");
    let found = FirstDifference::new(TRACE, &moved).unwrap();
    assert_eq!(found.place, "at rest, moon, vertex 1");
    assert_eq!(
        [&*found.before, &found.after],
        ["translate(20, 3)", "translate(25, 3)"]
    );
    assert!(
        found.excerpts[1].starts_with("  vertex 1")
            && found.excerpts[1].ends_with("(26, 5)")
    );
    assert_eq!(found.count, 2);
    assert!(found.is_repeated_in("   translate(20, 3, 0)"));
    assert!(!found.is_repeated_in("translate(20, 30)"));
    assert_eq!(lost_numbers(TRACE, &moved), [20.0, 21.0]);
    assert_eq!(FirstDifference::new(TRACE, TRACE), None);
}

#[test]
fn a_step_may_come_or_go_anywhere() {
    let turned = TRACE.replace("    NDC", "        rotate(0)\n    NDC");
    let found = FirstDifference::new(TRACE, &turned).unwrap();
    assert_eq!([&*found.before, &found.after], ["", "rotate(0)"]);
    for (before, after) in
        [("", TRACE), (TRACE, ""), (TRACE, &format!("{TRACE}\nmore"))]
    {
        assert!(FirstDifference::new(before, after).unwrap().count > 0);
    }
}
