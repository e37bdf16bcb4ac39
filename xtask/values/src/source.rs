//! Finds an expression in a lesson's source, which needs no marks for the purpose.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

/// The code of a file, or of a folder of them, without its comments.
pub struct SourceCode {
    pub path: String,
    files: Vec<(String, String)>,
}

impl SourceCode {
    pub fn read(root: &Path, path: String) -> Result<SourceCode> {
        let mut files = Vec::new();
        let entries = WalkDir::new(root.join(&path))
            .sort_by_file_name()
            .into_iter();
        for entry in entries.filter_entry(|entry| entry.file_name() != "tests") {
            let entry = entry.with_context(|| format!("cannot read {path}"))?;
            let ending = entry.path().extension().and_then(|it| it.to_str());
            if matches!(ending, Some("rs" | "vert" | "frag" | "glsl")) {
                let text = fs::read_to_string(entry.path())?;
                let code = text
                    .lines()
                    .map(|line| line.split("//").next().unwrap_or(line));
                let name = entry.path().strip_prefix(root).unwrap_or(entry.path());
                let name = name.to_string_lossy().replace('\\', "/");
                files.push((name, code.collect::<Vec<_>>().join("\n")));
            }
        }
        Ok(SourceCode { path, files })
    }

    /// The expression that defines a constant, if there is one of that name.
    pub fn constant(&self, name: &str) -> Result<Option<String>> {
        self.after(&format!("const {name}:"), |code| {
            // Only the type comes before the `=`.
            expression(code.split_once('=')?.1, ";")
        })
    }

    /// The expression that stands where `pattern` has `?`.
    pub fn find(&self, pattern: &str) -> Result<String> {
        let parts: Vec<&str> = pattern.split('?').map(str::trim).collect();
        let (before, after) = match parts[..] {
            [before, after] if !before.is_empty() => (before, after),
            _ => bail!("a pattern is some code, then one `?` where the value stands"),
        };
        self.after(before, |code| expression(code, after))?
            .with_context(|| format!("nothing in {} matches `{pattern}`", self.path))
    }

    /// What `take` finds after each place that has `start`. They must all agree.
    fn after(
        &self,
        start: &str,
        take: impl Fn(&str) -> Option<&str>,
    ) -> Result<Option<String>> {
        let first_word = start.split(|c| !is_word(c)).next().unwrap_or_default();
        let mut found: Vec<(String, &str)> = Vec::new();
        for (file, code) in &self.files {
            for (at, _) in code.match_indices(first_word) {
                let is_in_a_word =
                    !first_word.is_empty() && code[..at].ends_with(is_word);
                let rest = strip_code(&code[at..], start).filter(|_| !is_in_a_word);
                if let Some(expression) = rest.and_then(&take) {
                    let line = code[..at].matches('\n').count() + 1;
                    found.push((format!("{file}:{line}"), expression));
                }
            }
        }
        let Some((place, first)) = found.first() else {
            return Ok(None);
        };
        for (other_place, other) in &found {
            ensure!(
                other == first,
                "{place} has `{first}`, but {other_place} has `{other}`: \
                 give `code` a pattern that matches only one"
            );
        }
        Ok(Some((*first).to_owned()))
    }
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// What follows `prefix` at the start of `code`, however rustfmt may have spaced it.
fn strip_code<'a>(code: &'a str, prefix: &str) -> Option<&'a str> {
    let mut marks = prefix.chars().filter(|c| !c.is_whitespace());
    marks.try_fold(code, |code, mark| code.trim_start().strip_prefix(mark))
}

/// The expression at the start of `code`: up to `after`, or else to its own end.
fn expression<'a>(code: &'a str, after: &str) -> Option<&'a str> {
    let mut depth = 0;
    for (at, c) in code.char_indices() {
        let is_end = ",;)]}".contains(c);
        let is_done = || match after {
            "" => is_end,
            _ => strip_code(&code[at..], after).is_some(),
        };
        if depth == 0 && is_done() {
            return Some(code[..at].trim()).filter(|it| !it.is_empty());
        }
        match c {
            _ if depth == 0 && is_end => return None,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    None
}
