//! `{{#demo}}`: a chapter running in the page. The scripts in `book/theme/live` bring
//! this HTML to life; without them, and on paper, only the still shows.

use anyhow::{Result, ensure};
use common::Player;
use html_escape::{encode_double_quoted_attribute as attribute, encode_text};
use pipeline::Size;

use super::picture::Picture;
use super::run::Run;
use super::{Directive, Output};
use crate::page::Page;

/// The kinds of gesture that the script can keep for a lesson. A lesson asks for one by
/// using the word in its `POINTER` table.
const GESTURES: [&str; 3] = ["click", "drag", "wheel"];

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let alt = directive.require("alt")?;
    let caption = directive.take("caption");
    ensure!(
        directive.get("project").is_none(),
        "a project cannot run in the page: show it with `picture`"
    );
    let run = Run::take(page, directive)?;
    page.engine.chapters.insert(run.chapter);
    let still = Picture::draw(page, &run, true)?.html(&alt, "", run.size.width);
    let options: Vec<&String> = run.options.iter().flat_map(|(k, v)| [k, v]).collect();
    let uses = |kind: &&str| run.player.gestures().iter().any(|it| it.0.contains(kind));
    let gestures: Vec<&str> = GESTURES.into_iter().filter(uses).collect();
    let html = format!(
        "<div class=\"live-demo\" data-chapter=\"{}\" data-keys=\"{}\" \
         data-options=\"{}\" data-gestures=\"{}\">\
         <div class=\"pictures\">{still}</div>\
         <div class=\"demo-live\">{}<div class=\"demo-under\">{}{}</div>{HISTORY}</div>\
         </div>",
        run.chapter,
        attribute(&run.keys),
        attribute(&serde_json::to_string(&options)?),
        gestures.join(" "),
        stage(&run, &alt),
        status_and_bar(&run.player, &gestures),
        key_buttons(&run.player),
    );
    Ok(page.figure("demo", html, caption))
}

fn stage(run: &Run, alt: &str) -> String {
    let Size { width, height } = run.size;
    format!(
        "<div class=\"demo-stage\" style=\"--width:{width};--height:{height}\">\
         <canvas data-demo=\"demo{}\" tabindex=\"0\" role=\"application\" \
         aria-roledescription=\"live demo\" aria-label=\"{}\"></canvas>\
         <span class=\"demo-ring\"></span>\
         <button type=\"button\" class=\"demo-grip\" title=\"Drag to resize\" \
         aria-label=\"Resize the picture: drag, or use the arrow keys\"></button></div>",
        run.chapter,
        attribute(alt),
    )
}

/// The style sheet shows one hint: for a mouse or a finger, before or after it has taken
/// hold of the picture.
fn status_and_bar(player: &Player, gestures: &[&str]) -> String {
    let invitation = if player.keys().is_empty() {
        "Drag the corner to resize the picture."
    } else {
        "Click the picture to use its keys."
    };
    let mut uses = player.gestures().to_vec();
    if !gestures.contains(&"click") {
        uses.push(("click a pixel", "see its history"));
    }
    let mouse = hints(&uses) + " Escape lets go.";
    uses.retain(|(how, _)| !how.contains("wheel"));
    let finger = hints(&uses).replace("Click", "Tap");
    let (swipe, held) = if gestures.contains(&"drag") {
        uses.retain(|(how, _)| how.contains("drag"));
        let swipe = hints(&uses).replace("Drag", "Drag sideways");
        (swipe + " Tap first to drag any way.", finger + " Tap elsewhere to let go.")
    } else {
        (finger, String::new())
    };
    let [mouse, swipe, held] = [&mouse, &swipe, &held].map(encode_text);
    format!(
        "<div class=\"demo-status\">{}</div><div class=\"demo-bar\">\
         <span class=\"demo-hints for-mouse\"><span>{invitation}</span>\
         <span>{mouse}</span></span>\
         <span class=\"demo-hints for-touch\"><span>{swipe}</span><span>{held}</span></span>\
         <span class=\"demo-size\"></span>\
         <button type=\"button\" class=\"demo-reset\">Reset</button></div>",
        encode_text(&player.status()),
    )
}

fn hints(uses: &[(&str, &str)]) -> String {
    let hint = |(how, effect): &(&str, &str)| sentence(&format!("{how}: {effect}"));
    uses.iter().map(hint).collect::<Vec<_>>().join(" ")
}

fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

/// They are no tab stops, since whoever tabs has the keys themselves.
fn key_buttons(player: &Player) -> String {
    // The last key is the reset, which has a button of its own.
    let keys = player.keys().split_last().map_or(&[][..], |(_, keys)| keys);
    let buttons = keys.iter().map(|row| {
        let (name, effect) = (attribute(row.key.name()), attribute(row.effect));
        format!(
            "<button type=\"button\" tabindex=\"-1\" data-key=\"{name}\" \
             title=\"{effect}\" aria-label=\"{name} {effect}\">\
             <kbd>{name}</kbd> <span>{effect}</span></button>"
        )
    });
    format!("<div class=\"demo-keys\">{}</div>", buttons.collect::<String>())
}

const HISTORY: &str = "<details class=\"demo-under demo-history\">\
    <summary>The history of a pixel</summary>\
    <label>column <input type=\"number\" min=\"0\"></label> \
    <label>row from the bottom <input type=\"number\" min=\"0\"></label>\
    <div class=\"demo-story\"></div></details>";
