//! `{{#listing NAME}}`: a doc region, as it stands in the source.

use anyhow::Result;
use html_escape::{encode_double_quoted_attribute, encode_text};

use super::{Directive, Output, run};
use crate::code::{self, Change};
use crate::diff::Diff;
use crate::page::Page;
use crate::sources::{language, lesson_file};

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let name = directive.word()?;
    let file = match directive.take("file") {
        Some(file) => file,
        None => lesson_file(run::chapter(page, directive)?),
    };
    let html = html(page, &file, &name)?;
    Ok(Output::Block(page.seal(html)))
}

/// The listing of region `name` of `file`. In the page's own lesson, the lines that
/// are new since the previous chapter are marked.
pub fn html(page: &Page, file: &str, name: &str) -> Result<String> {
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
         <figcaption><span><code>{}</code>, {span}</span> {key}</figcaption>{block}</figure>",
        encode_double_quoted_attribute(file),
        encode_double_quoted_attribute(name),
        encode_text(file),
    ))
}
