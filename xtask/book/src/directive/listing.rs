//! `{{#listing NAME}}`: a doc region, as it stands in the source.

use anyhow::{Result, ensure};
use html_escape::{encode_double_quoted_attribute, encode_text};

use super::{Directive, Output, bench, run};
use crate::code::{self, Change};
use crate::diff::Diff;
use crate::page::Page;
use crate::sources::{language, lesson_file};

/// The arguments that admit that a chapter does not run what it prints, and how the page
/// says so. The value of each is the test that holds the listing to what does run.
pub const MARKS: [(&str, &str); 2] = [
    (
        "simplified",
        "This is a simplified form, and the chapter’s demo runs other code.",
    ),
    ("extra", "The chapter’s demo has no need of this code."),
];

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let name = directive.word()?;
    let file = match directive.take("file") {
        Some(file) => file,
        None => lesson_file(run::chapter(page, directive)?),
    };
    let note = note(page, directive)?;
    let html = html(page, directive, &file, &name, &note)?;
    Ok(Output::Block(page.seal(html)))
}

/// What stands under a listing that has one of the [`MARKS`].
fn note(page: &Page, directive: &mut Directive) -> Result<String> {
    let mut marks = MARKS
        .iter()
        .filter_map(|(key, words)| Some((words, directive.take(key)?)));
    let Some((words, test)) = marks.next() else {
        return Ok(String::new());
    };
    ensure!(marks.next().is_none(), "a listing is `simplified` or `extra`, not both");
    Ok(format!(
        "<p class=\"not-run\">{words} The test <code>{}</code>, in <code>{}</code>, \
         checks that it gives the right results.</p>",
        encode_text(&test),
        encode_text(page.site.sources.file_of_test(&test)?),
    ))
}

/// The listing of region `name` of `file`. In the page's own lesson, the lines that
/// are new since the previous chapter are marked.
fn html(
    page: &mut Page,
    directive: &mut Directive,
    file: &str,
    name: &str,
    note: &str,
) -> Result<String> {
    let sources = &page.site.sources;
    let range = sources.region(file, name)?.lines.clone();
    let lines = &sources.file(file)?.lines[range.clone()];
    let own = page.chapter.filter(|&chapter| lesson_file(chapter) == file);
    let changes = match own.and_then(|chapter| Diff::new(page.site, chapter)) {
        Some(diff) => diff.changes()[range].to_vec(),
        None => vec![Change::Same; lines.len()],
    };

    let indent = code::indent(lines);
    let rows = lines.iter().zip(&changes);
    let rows: String = rows
        .map(|(line, &change)| code::line(line, change, indent))
        .collect();
    let block = code::block(language(file).unwrap_or("text"), &rows);
    let block = bench::around_listing(page, directive, file, block)?;
    let span = match (lines[0].number, lines[lines.len() - 1].number) {
        (first, last) if first == last => format!("line {first}"),
        (first, last) => format!("lines {first}–{last}"),
    };
    let key = match changes.contains(&Change::New) {
        true => "<span class=\"key\">new in this chapter</span>",
        false => "",
    };
    Ok(format!(
        "<figure class=\"listing\" data-file=\"{}\" data-region=\"{}\">\
         <figcaption><span><code>{}</code>, {span}</span> {key}</figcaption>\
         {block}{note}</figure>",
        encode_double_quoted_attribute(file),
        encode_double_quoted_attribute(name),
        encode_text(file),
    ))
}
