//! The title page and contents of `print.html`, which is the whole book on one page.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use chapter_list::Chapter;
use html_escape::encode_text;
use mdbook_driver::MDBook;
use mdbook_driver::book::BookItem;

use crate::summary::section_number;

/// What mdBook puts between two pages.
const BREAK: &str = "<div style=\"break-before: page;";

/// Puts them in front of what mdBook has written in `site`. Each entry has an empty
/// `data-page`, for whoever lays out the pages to fill.
pub fn add_front_matter(
    book: &MDBook,
    chapters: &[Chapter],
    site: &Path,
) -> Result<()> {
    let path = site.join("print.html");
    let html = fs::read_to_string(&path)?;
    let (head, pages) = html
        .split_once("<main>")
        .context("print.html has no <main>")?;
    let mut anchors = pages
        .split(BREAK)
        .map(|page| Some(page.split_once("<h1 id=\"")?.1.split_once('"')?.0));

    let mut entries = String::new();
    for item in book.iter() {
        entries += &match item {
            BookItem::PartTitle(part) => {
                format!("<p class=\"part\">{}</p>", encode_text(part))
            }
            BookItem::Separator => "<p class=\"part\"></p>".to_owned(),
            BookItem::Chapter(page) if page.path.is_some() => format!(
                "<a href=\"#{}\" data-page=\"\"><span>{}</span> {}</a>",
                anchors.next().flatten().unwrap_or_default(),
                page.number
                    .as_ref()
                    .map(|it| section_number(chapters, &it.to_string()))
                    .unwrap_or_default(),
                encode_text(&page.name),
            ),
            BookItem::Chapter(_) => String::new(),
        };
    }
    let about = &book.config.book;
    let [title, description] = [&about.title, &about.description]
        .map(|text| encode_text(text.as_deref().unwrap_or_default()));
    let front = format!(
        "<div class=\"title-page\"><img src=\"favicon.svg\" alt=\"\">\
         <p class=\"title\">{title}</p><p>{description}</p></div>\
         <nav class=\"contents\" aria-label=\"Contents\"><h1>Contents</h1>{entries}</nav>"
    );
    Ok(fs::write(&path, format!("{head}<main>{front}{pages}"))?)
}
