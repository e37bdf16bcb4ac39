//! Finds the `{{#let}}` blocks and the `@{...}` in a page, and carries them out.

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};

use anyhow::{Context, Result, anyhow, ensure};
use course::ChapterId;

use crate::Lessons;
use crate::evaluate::{AlreadyReported, Scope};
use crate::print::{Format, needs_brackets};

/// What stands in place of a value that could not be worked out.
const UNKNOWN: &str = "??";

/// A page with its values filled in.
#[derive(Debug, Default)]
pub struct Filled {
    /// Its Markdown. Each line is where it was, and a `{{#let}}` block's are blank.
    pub markdown: String,
    /// In order, the bytes of the page that were replaced, and what took their place.
    pub replacements: Vec<(Range<usize>, String)>,
    /// The chapters whose lessons were run or read.
    pub chapters: BTreeSet<ChapterId>,
    /// What could not be worked out.
    pub faults: Vec<ValueError>,
}

/// A mistake in a page's values.
#[derive(Debug)]
pub struct ValueError {
    /// Counted from 1.
    pub line: usize,
    /// The cause.
    pub message: String,
}

impl Lessons<'_> {
    /// Fills in a page, or a glossary file, that belongs to `chapter`.
    pub fn fill(self, chapter: Option<ChapterId>, markdown: &str) -> Filled {
        let mut scope = Scope::new(self, chapter);
        let mut filled = Filled::default();
        let (mut let_starts_at, mut is_code) = (None, false);
        let mut end = 0;
        for (text, line) in markdown.split_inclusive('\n').zip(1..) {
            let start = end;
            end += text.len();
            let trimmed = text.trim();
            if let_starts_at.is_some() {
                if trimmed == "}}" {
                    let_starts_at = None;
                } else {
                    filled.attempt(line, || define(&mut scope, trimmed));
                }
            } else if let Some(rest) = after_let(trimmed).filter(|_| !is_code) {
                let whole = rest.strip_suffix("}}");
                let_starts_at = whole.is_none().then_some(line);
                filled
                    .attempt(line, || define(&mut scope, whole.unwrap_or(rest).trim()));
            } else {
                is_code ^= trimmed.starts_with("```");
                filled.push_line(&scope, line, text, end);
                continue;
            }
            let length = text.trim_end_matches(['\r', '\n']).len();
            filled.replace(start..start + length, "");
            filled.markdown += &text[length..];
        }
        if let Some(line) = let_starts_at {
            // The prose after it has been taken for definitions.
            filled.faults.retain(|fault| fault.line < line);
            let message = "this `{{#let` needs `}}` on a line of its own".to_owned();
            filled.faults.push(ValueError { line, message });
        }
        filled.chapters = scope.used.into_inner();
        filled
    }
}

impl Filled {
    /// Adds a line that is not a definition. It ends at the page's byte `end`.
    fn push_line(&mut self, scope: &Scope, line: usize, text: &str, end: usize) {
        let mut rest = text;
        while let Some((before, after)) = rest.split_once("@{") {
            self.markdown += before;
            let start = end - rest.len() + before.len();
            rest = after;
            let printed = if before.ends_with('@') {
                Some("{".to_owned())
            } else if let Some((inside, after)) = split_outside_quotes(after, '}') {
                rest = after;
                let so_far = self.markdown.rsplit('\n').next().unwrap_or_default();
                let is_operand = needs_brackets(so_far, after);
                self.attempt(line, || {
                    print(scope, inside, is_operand).context(format!("`@{{{inside}}}`"))
                })
            } else {
                let message = "this `@{` is not closed on its line; \
                               for the characters themselves, write `@@{`";
                self.faults
                    .push(ValueError { line, message: message.to_owned() });
                None
            };
            self.replace(
                start..end - rest.len(),
                printed.as_deref().unwrap_or(UNKNOWN),
            );
        }
        self.markdown += rest;
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        self.markdown += text;
        self.replacements.push((range, text.to_owned()));
    }

    /// Notes the fault, if there is one. A lesson that panics is one among the rest.
    fn attempt<T>(
        &mut self,
        line: usize,
        work: impl FnOnce() -> Result<T>,
    ) -> Option<T> {
        let panicked = |_| Err(anyhow!("this ran code that panicked; see above"));
        match panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(panicked) {
            Ok(result) => return Some(result),
            Err(error) if error.is::<AlreadyReported>() => {}
            Err(error) => self
                .faults
                .push(ValueError { line, message: format!("{error:#}") }),
        }
        None
    }
}

fn after_let(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("{{#let")?;
    (!rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// Carries out one line of a `{{#let}}` block.
fn define(scope: &mut Scope, line: &str) -> Result<()> {
    if line.is_empty() || line.starts_with("//") {
        return Ok(());
    }
    let (name, expression) = line.split_once('=').unwrap_or_default();
    let name = name.trim();
    ensure!(
        syn::parse_str::<syn::Ident>(name).is_ok(),
        "each line of `{{{{#let}}}}` is `name = expression`, but this is `{line}`"
    );
    // Text, such as a key script, takes values as a sentence does.
    let mut filled = String::new();
    let mut rest = expression;
    while let Some((before, after)) = rest.split_once("@{")
        && let Some((inside, after)) = split_outside_quotes(after, '}')
    {
        filled += before;
        filled +=
            &print(scope, inside, false).with_context(|| format!("`@{{{inside}}}`"))?;
        rest = after;
    }
    scope
        .define(name, &(filled + rest))
        .with_context(|| format!("`{name}`"))
}

fn print(scope: &Scope, inside: &str, is_operand: bool) -> Result<String> {
    let (expression, format) =
        split_outside_quotes(inside, ':').unwrap_or((inside, ""));
    Format::parse(format)?.print(&scope.evaluate(expression)?, is_operand)
}

fn split_outside_quotes(text: &str, mark: char) -> Option<(&str, &str)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.split_once(|c| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        c == mark && !is_quoted
    })
}
