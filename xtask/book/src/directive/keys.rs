//! `{{#keys}}`: the table of a chapter's controls.

use anyhow::Result;
use common::Key;
use html_escape::encode_text;

use super::{Directive, Output, run};
use crate::page::Page;

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let (chapter, player) = run::lesson(page, directive)?;
    let predecessor = course::chapter(chapter).ok().and_then(|it| it.predecessor);
    let previous = predecessor.and_then(|id| course::start(id).ok());
    let known = previous
        .as_ref()
        .map_or(&[][..], |previous| previous.keys());
    // Where most keys are new, marking them says nothing.
    let kept = player
        .keys()
        .iter()
        .filter(|row| known.contains(row))
        .count();
    let marks = page.chapter.is_some() && 2 * kept >= player.keys().len();

    let cap = |key: Key| format!("<kbd>{}</kbd>", key.name());
    let keys = player
        .keys()
        .iter()
        .map(|it| row(&cap(it.key), it.effect, marks && !known.contains(it)));
    let gestures = player
        .gestures()
        .iter()
        .map(|(how, effect)| row(&encode_text(how), effect, false));
    let close = row(&cap(Key::Escape), "close the window", false);
    let rows: String = keys.chain(gestures).chain([close]).collect();
    Ok(Output::Block(page.seal(format!(
        "<dl class=\"keys\" aria-label=\"The controls of chapter {}\">{rows}</dl>",
        chapter.label()
    ))))
}

fn row(control: &str, effect: &str, new: bool) -> String {
    let badge = if new {
        " <span class=\"new\">new</span>"
    } else {
        ""
    };
    format!("<div><dt>{control}</dt><dd>{}{badge}</dd></div>", encode_text(effect))
}
