//! Which functions a program has executed, from LLVM's coverage counters.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use llvm_profparser::{CoverageMapping, SourceLocation, merge_profiles};

use crate::listings::Listing;
use crate::root;

/// The functions of each file that is printed.
pub struct Coverage(BTreeMap<PathBuf, Vec<Function>>);

/// A function or closure. A generic one appears once for each set of types.
struct Function {
    /// The line and column of its start, and of its end.
    span: RangeInclusive<(usize, usize)>,
    /// The first and last line of each stretch of it that was executed.
    executed: Vec<RangeInclusive<usize>>,
}

impl Coverage {
    /// Reads what `executable` has left in the folder `profiles` about these `files`.
    pub fn read(
        executable: PathBuf,
        profiles: &Path,
        files: &BTreeSet<&str>,
    ) -> Coverage {
        let profiles = fs::read_dir(profiles).unwrap();
        let profiles: Vec<_> = profiles.map(|entry| entry.unwrap().path()).collect();
        let profile = merge_profiles(&profiles)
            .expect("llvm_profparser reads the profiles of this rustc's LLVM");
        let (executables, root) = ([executable], root());
        let is_printed =
            |path: &PathBuf| files.iter().any(|file| *path == root.join(file));
        let report = CoverageMapping::new(&executables, &profile, false)
            .and_then(|mapping| {
                mapping.generate_subreport(|paths| paths.iter().any(is_printed))
            })
            .unwrap();
        let files = report.files.into_iter().map(|(path, file)| {
            (path, file.hits_by_function.values().map(Function::new).collect())
        });
        Coverage(files.collect())
    }

    /// The start of the first function in `listing` that ran none of its printed lines.
    /// Branches and closures are not counted, since many are there only for errors.
    pub fn first_line_not_run(&self, listing: &Listing) -> Option<usize> {
        let lines = listing.lines[0].number..=listing.lines.last().unwrap().number;
        let overlaps = |other: &RangeInclusive<usize>| {
            other.start() <= lines.end() && lines.start() <= other.end()
        };
        let in_file = self
            .0
            .get(&root().join(&listing.file))
            .into_iter()
            .flatten();
        let printed: Vec<&Function> = in_file
            .filter(|function| overlaps(&function.lines()))
            .collect();
        if printed.is_empty() {
            return (!only_declares(listing)).then_some(*lines.start());
        }
        let has_run = |function: &Function| {
            let mut copies = printed.iter().filter(|copy| copy.span == function.span);
            copies.any(|copy| copy.executed.iter().any(overlaps))
        };
        let is_closure =
            |function: &Function| printed.iter().any(|outer| outer.encloses(function));
        (printed.iter())
            .filter(|function| !is_closure(function) && !has_run(function))
            .map(|function| *function.lines().start().max(lines.start()))
            .min()
    }
}

impl Function {
    fn new(counts: &BTreeMap<SourceLocation, usize>) -> Function {
        let start = counts
            .keys()
            .map(|at| (at.line_start, at.column_start))
            .min();
        let end = counts.keys().map(|at| (at.line_end, at.column_end)).max();
        let executed = counts.iter().filter(|(_, count)| **count > 0);
        Function {
            span: start.unwrap()..=end.unwrap(),
            executed: executed
                .map(|(at, _)| at.line_start..=at.line_end)
                .collect(),
        }
    }

    fn lines(&self) -> RangeInclusive<usize> {
        self.span.start().0..=self.span.end().0
    }

    fn encloses(&self, other: &Function) -> bool {
        self.span.start() < other.span.start() && other.span.end() <= self.span.end()
    }
}

/// Whether a listing with no counters has nothing to run, as against not being linked.
fn only_declares(listing: &Listing) -> bool {
    let lines = listing.lines.iter().map(|line| line.text.trim());
    let mut code = lines.filter(|line| !line.starts_with(['/', '#']));
    let first = code
        .clone()
        .next()
        .unwrap_or_default()
        .trim_start_matches("pub ");
    let is_declaration = ["struct ", "enum ", "trait ", "type ", "const "];
    is_declaration.iter().any(|word| first.starts_with(word))
        && !code.any(|line| line.contains("fn ") && line.ends_with('{'))
}
