//! `{{#mistake NAME}}`: what an exercise's starter draws, beside what it should.

use anyhow::{Context, Result};

use super::exercise::picture;
use crate::directive::{Directive, Output};
use crate::page::Page;

/// In CSS pixels.
const WIDTH: i32 = 200;

pub fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let name = directive.word()?;
    let alt = directive.require("alt")?;
    let mut suites = checks::ALL.iter().map(|suite| suite());
    let suite = suites
        .find(|suite| suite.name == name)
        .with_context(|| format!("there is no exercise `{name}`"))?;
    let mut row = String::new();
    if page.is_wanted() {
        let right = "The right picture just described";
        for (which, alt, label) in [(1, &*alt, "Wrong"), (0, right, "Right")] {
            let mut picture = picture(page, &suite, which)?;
            picture.fit_width(WIDTH);
            row += &picture.html(alt, label, WIDTH);
        }
    }
    let body = format!("<div class=\"pictures\">{row}</div>");
    Ok(page.figure("picture-row", body, directive.take("caption")))
}
