//! The directives, a file to each. docs/writing.md describes them for authors.

mod bench;
pub mod demo;
mod figure;
mod glossary;
mod harbour;
mod keys;
pub mod listing;
pub mod model_drop;
mod picture;
mod pixel;
mod practice;
pub mod run;
mod source;
mod syntax;
mod trace;
mod value;

use anyhow::{Context, Result};

pub use self::syntax::Directive;
use crate::fault::list;
use crate::page::Page;

/// What takes a directive's place.
pub enum Output {
    /// Markdown, which may stand in a sentence.
    Inline(String),
    /// TeX, for a sentence.
    Maths(String),
    /// HTML, which stands on its own. Search finds whatever in it is not sealed.
    Block(String),
}

type Expand = fn(&mut Page, &mut Directive) -> Result<Output>;

const ALL: &[(&str, Expand)] = &[
    ("demo", demo::expand),
    ("figure", figure::expand),
    ("glossary", glossary::expand),
    ("harbour", harbour::expand),
    ("keys", keys::expand),
    ("listing", listing::expand),
    ("mistake", practice::mistake::expand),
    ("picture", picture::expand),
    ("pixel", pixel::expand),
    ("practice", practice::expand),
    ("source", source::expand),
    ("trace", trace::expand),
    ("value", value::expand),
];

/// Carries out `directive`, and refuses any argument that it did not take.
pub fn expand(page: &mut Page, mut directive: Directive) -> Result<Output> {
    let found = ALL.iter().find(|(name, _)| *name == directive.name);
    let (_, expand) = found.with_context(|| {
        let known = list(ALL.iter().map(|(name, _)| name));
        format!("there is no directive `{}`; there are {known}", directive.name)
    })?;
    let output = expand(page, &mut directive)?;
    directive.finish()?;
    Ok(output)
}
