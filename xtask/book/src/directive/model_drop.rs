//! The file chooser under a demo that opens models. `book/theme/live/models.js` runs it.

use super::run::Run;
use crate::page::Page;

const HTML: &str = "<div class=\"demo-under model-drop\"><div class=\"model-buttons\">\
    <button type=\"button\">Open a model</button><input type=\"file\" multiple hidden>\
    <button type=\"button\">Open a folder</button><input type=\"file\" webkitdirectory hidden>\
    <button type=\"button\" class=\"model-close\" hidden>Close it</button></div>\
    <div class=\"model-status\" role=\"status\"></div></div>";

/// Nothing, unless the lesson takes a `file`, which it must hand to `model::open`.
pub(super) fn html(page: &mut Page, run: &Run) -> &'static str {
    let opens_models = run.player.settings().iter().any(|it| it.name == "file");
    page.engine.opens_models |= opens_models;
    if opens_models { HTML } else { "" }
}
