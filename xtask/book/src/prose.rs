//! Reads the Markdown of a page for its links and its code blocks.

use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{BrokenLink, CodeBlockKind, Event, LinkType, Parser, Tag};
use regex::Regex;

use crate::document::Document;
use crate::fault::Fault;
use crate::links::Hyperlink;
use crate::scan::MARKDOWN;

/// The links of `document` and the faults in its Markdown. `pieces`, in order, are
/// the parts that are not Markdown.
pub fn read(
    document: &Document,
    pieces: &[Range<usize>],
) -> (Vec<Hyperlink>, Vec<Fault>) {
    static ADDRESS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"\s(?:href|src)=["']([^"']*)"#).unwrap());
    let text = blanked(document.text(), pieces);
    let (mut links, mut faults, mut undefined) = (Vec::new(), Vec::new(), Vec::new());
    let broken = |link: BrokenLink| {
        if link.link_type != LinkType::Shortcut {
            let message = format!("dead link: `[{}]` is not defined", link.reference);
            undefined.push(document.place(link.span.start).fault(message));
        }
        None
    };
    let parser = Parser::new_with_broken_link_callback(&text, MARKDOWN, Some(broken));
    for (event, range) in parser.into_offset_iter() {
        let place = || document.place(range.start);
        let mut link =
            |to: &str| links.push(Hyperlink { place: place(), to: to.to_owned() });
        match event {
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. }) => link(&dest_url),
            Event::Start(Tag::Image { dest_url, .. }) => {
                link(&dest_url);
                if text[range.start + 2..].trim_start().starts_with(']') {
                    faults.push(place().fault("this image has no alt text"));
                }
            }
            Event::Html(html) | Event::InlineHtml(html) => {
                ADDRESS
                    .captures_iter(&html)
                    .for_each(|found| link(&found[1]));
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                faults.extend(untested(&kind).map(|why| place().fault(why)));
            }
            _ => {}
        }
    }
    faults.extend(undefined);
    (links, faults)
}

/// `text` with a word of the same length in place of each piece.
fn blanked(text: &str, pieces: &[Range<usize>]) -> String {
    let mut text = text.to_owned();
    for piece in pieces {
        text.replace_range(piece.clone(), &"x".repeat(piece.len()));
    }
    text
}

/// Why a code block could hold Rust that no test compiles.
fn untested(kind: &CodeBlockKind) -> Option<&'static str> {
    let CodeBlockKind::Fenced(info) = kind else {
        return Some("an indented block is code: fence it and name its language");
    };
    let words: Vec<&str> = info.split([',', ' ']).filter(|w| !w.is_empty()).collect();
    let tested =
        |word: &&str| ["should_panic", "compile_fail", "no_run"].contains(word);
    let rust =
        |word: &&str| ["rust", "rs", "ignore"].contains(&word.to_lowercase().as_str());
    match words[..] {
        [] => Some("name the language of this code block, such as `text` or `rust`"),
        ["rust", ref rest @ ..] if rest.iter().all(tested) => None,
        _ if words.iter().any(rust) => Some(
            "Rust in a page must be a `{{#listing}}` or a plain ```rust block, \
             which is run as a test",
        ),
        _ => None,
    }
}
