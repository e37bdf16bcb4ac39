//! `{{#figure NAME}}`: a diagram from the `figures` crate.

use std::cell::RefCell;
use std::collections::BTreeMap;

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
    let key = ("figure", &name, page.chapter, &arguments);
    let drawn = page.site.cache.get(&key, || {
        let sources = RefCell::new(BTreeMap::new());
        let read = |file: &str| {
            let text = Document::read(page.site.root, file).ok()?.text().to_owned();
            sources.borrow_mut().insert(file.to_owned(), text.clone());
            Some(text)
        };
        let request = Request::new(arguments.iter().cloned())
            .with_chapters(page.chapter, &course::start)
            .with_sources(&read);
        let html = figures::named(&name)
            .and_then(|it| it.draw_for_page(&request))
            .map_err(Error::msg)?;
        Ok(serde_json::to_vec(&(html, sources))?)
    })?;
    let (html, sources): (String, BTreeMap<String, String>) =
        serde_json::from_slice(&drawn)?;
    if html.contains(" data-args=\"") {
        let demo = arguments.iter().find(|(key, _)| key == "demo");
        let chapter = demo.map_or(page.chapter, |(_, id)| id.parse().ok());
        page.engine.chapters.extend(chapter);
        page.engine.figures.insert(name);
        page.engine.sources.extend(sources);
    }
    Ok(page.figure("diagram", html, caption))
}
