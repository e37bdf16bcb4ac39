//! `{{#value}}`: one corner's coordinates in one space, to stand in a sentence.

use anyhow::Result;
use values::Corner;

use super::run::Run;
use super::{Directive, Output};
use crate::page::Page;

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let object = directive.require("object")?;
    let corner = directive.require("corner")?;
    let space = directive.require("space")?;
    let frame = Run::take(page, directive)?.traced_frame();
    let point = Corner::find(&frame, &object, &corner)?.at(&space)?;
    // Set as maths, it matches the numbers that the author writes beside it.
    Ok(Output::Maths(spaces::format::list(&point)))
}
