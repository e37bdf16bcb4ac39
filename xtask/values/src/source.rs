//! Finds an expression in a lesson's source, which needs no marks for the purpose.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;
use walkdir::WalkDir;

/// The code of a file, or of a folder of them, without its comments.
pub struct Source {
    pub path: String,
    files: Vec<(String, String)>,
}

impl Source {
    pub fn read(root: &Path, path: String) -> Result<Source> {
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
                let name = entry.file_name().to_string_lossy().into_owned();
                files.push((name, code.collect::<Vec<_>>().join("\n")));
            }
        }
        Ok(Source { path, files })
    }

    /// The expression that defines a constant, if there is one of that name.
    pub fn constant(&self, name: &str) -> Result<Option<String>> {
        self.between(&format!(r"const\s+{}\s*:[^=]*=", regex::escape(name)), ";")
    }

    /// The expression that stands where `pattern` has `?`.
    pub fn find(&self, pattern: &str) -> Result<String> {
        let parts: Vec<&str> = pattern.split('?').collect();
        let (before, after) = match parts[..] {
            [before, after] if !before.trim().is_empty() => (before, after),
            _ => bail!("a pattern is some code, then one `?` where the value stands"),
        };
        self.between(&with_any_spacing(before), &with_any_spacing(after))?
            .with_context(|| format!("nothing in {} matches `{pattern}`", self.path))
    }

    fn between(&self, before: &str, after: &str) -> Result<Option<String>> {
        let before = Regex::new(before)?;
        let after = (!after.is_empty())
            .then(|| Regex::new(&format!("^{after}")))
            .transpose()?;
        let mut found: Vec<(String, &str)> = Vec::new();
        for (file, code) in &self.files {
            for start in before.find_iter(code) {
                let is_in_a_word = code[..start.start()].ends_with(is_word)
                    && start.as_str().starts_with(is_word);
                let expression = expression(&code[start.end()..], after.as_ref());
                if let Some(expression) = expression.filter(|_| !is_in_a_word) {
                    let line = code[..start.start()].matches('\n').count() + 1;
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

/// A regular expression for some code, however rustfmt may have spaced it.
fn with_any_spacing(code: &str) -> String {
    static TOKEN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[0-9A-Za-z_]+|\S").unwrap());
    let tokens = TOKEN
        .find_iter(code)
        .map(|token| regex::escape(token.as_str()));
    tokens.collect::<Vec<_>>().join(r"\s*")
}

/// The expression at the start of `code`: up to `after`, or else to its own end.
fn expression<'a>(code: &'a str, after: Option<&Regex>) -> Option<&'a str> {
    let mut depth = 0;
    for (at, c) in code.char_indices() {
        let is_end = ",;)]}".contains(c);
        if depth == 0 && after.map_or(is_end, |after| after.is_match(&code[at..])) {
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
