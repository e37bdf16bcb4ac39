//! `{{#source}}`: how to get the course's source.

use anyhow::{Context, Result};
use html_escape::encode_text;

use super::{Directive, Output};
use crate::document::Document;
use crate::download::{FILE, FOLDER};
use crate::page::Page;

pub(super) fn expand(page: &mut Page, _: &mut Directive) -> Result<Output> {
    let manifest = Document::read(page.site.root, "Cargo.toml")?;
    let manifest: toml::Value =
        toml::from_str(manifest.text()).context("cannot read Cargo.toml")?;
    let keys = ["workspace", "package", "repository"];
    let repository = keys.iter().try_fold(&manifest, |table, key| table.get(key));
    let repository = repository.and_then(toml::Value::as_str).map(str::trim);
    let download = format!("<a href=\"{FILE}\" download>{FILE}</a>");
    let unpack = format!("and unpack it, which makes the folder <code>{FOLDER}</code>");
    Ok(Output::Block(match repository.filter(|it| !it.is_empty()) {
        Some(address) => format!(
            "<p>Get the source with git:</p>{}<p>If you have no git, download {download}, \
             which comes with this book, {unpack}.</p>",
            page.seal(format!(
                "<pre><code class=\"language-sh\">git clone {} {FOLDER}</code></pre>",
                encode_text(&quoted(address))
            )),
        ),
        None => format!(
            "<p>The source comes with this book. Download {download} {unpack}.</p>"
        ),
    }))
}

/// The address as one word of a shell's command, and never as an option.
fn quoted(address: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "+-./:@_".contains(c);
    if address.chars().all(is_plain) && !address.starts_with('-') {
        address.to_owned()
    } else {
        format!("-- '{}'", address.replace('\'', r"'\''"))
    }
}
