//! `{{#figure NAME}}`: a diagram from the `figures` crate.

use anyhow::{Error, Result};
use figures::Request;

use super::{Directive, Output};
use crate::document::Document;
use crate::page::Page;

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let name = directive.word()?;
    let caption = directive.take("caption");
    let alt = ("alt".to_owned(), directive.require("alt")?);
    let mut arguments = directive.take_rest();
    arguments.push(alt);
    if !page.is_wanted() {
        return Ok(page.figure(
            "diagram",
            "<p>Left out by --only.</p>".into(),
            caption,
        ));
    }
    let html =
        page.site
            .cache
            .get(&("figure", &name, page.chapter, &arguments), || {
                let read = |file: &str| {
                    Some(Document::read(page.site.root, file).ok()?.text().to_owned())
                };
                let request = Request::new(arguments.iter().cloned())
                    .with_chapters(page.chapter, &course::start)
                    .with_sources(&read);
                Ok(figures::draw(&name, &request)
                    .map_err(Error::msg)?
                    .into_bytes())
            })?;
    let html = String::from_utf8(html)?;
    if html.contains(" data-args=\"") {
        let demo = arguments.iter().find(|(key, _)| key == "demo");
        let chapter = demo.map_or(page.chapter, |(_, id)| id.parse().ok());
        page.engine.chapters.extend(chapter);
        page.engine.figures.insert(name);
    }
    Ok(page.figure("diagram", html, caption))
}
