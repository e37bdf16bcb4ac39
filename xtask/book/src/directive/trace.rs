//! `{{#trace}}`: what `--trace` prints, or a part of it.

use anyhow::{Error, Result, bail, ensure};
use common::trace::{self, Object};
use values::Corner;

use super::run::Run;
use super::{Directive, Output};
use crate::code;
use crate::page::Page;

/// Nobody reads more, and a sphere would print a hundred thousand.
const MOST_LINES: usize = 300;

pub(super) fn expand(page: &mut Page, directive: &mut Directive) -> Result<Output> {
    let run = Run::take(page, directive)?;
    let frame = run.traced_frame();
    let (object, corner) = (directive.take("object"), directive.take("corner"));
    let narrowed = object.is_some() || corner.is_some();
    let text = match (directive.take("part").as_deref(), narrowed) {
        (None, false) => trace::text(&frame),
        (Some("calls"), false) => trace::calls(&frame),
        (Some("working"), false) => run.player.working(run.size),
        (Some("vertices"), false) => {
            let objects = trace::objects(&frame);
            let each = objects.iter().map(corners);
            each.collect::<Vec<_>>().join("\n")
        }
        (None | Some("vertices"), true) => {
            let name = object.as_deref().unwrap_or("1");
            let object = trace::object(&frame, name).map_err(Error::msg)?;
            match corner {
                Some(corner) => journeys(&object)
                    .remove(Corner::index(&corner, object.trails.len())?),
                None => corners(&object),
            }
        }
        (Some("calls" | "working"), true) => {
            bail!("`object` and `corner` go only with part=\"vertices\"")
        }
        (Some(part), _) => {
            bail!("`part` is `{part}`, but must be `calls`, `vertices` or `working`")
        }
    };
    let lines = text.lines().count();
    ensure!(lines > 0, "chapter {} has nothing to print for this", run.chapter);
    ensure!(
        lines <= MOST_LINES,
        "this trace has {lines} lines, and the limit is {MOST_LINES}: \
         narrow it with `part`, `object` or `corner`"
    );
    Ok(Output::Block(page.seal(code::output(&text))))
}

fn journeys(object: &Object) -> Vec<String> {
    let viewport = object.primitive.viewport;
    let corners = object.trails.iter().zip(object.vertices);
    corners
        .map(|(trail, vertex)| trace::vertex_text(trail, vertex, viewport))
        .collect()
}

fn corners(object: &Object) -> String {
    let corner = |(vertex_text, number): (&String, usize)| {
        let lines: String = vertex_text.lines().map(|it| format!("  {it}\n")).collect();
        format!("corner {number}\n{lines}")
    };
    journeys(object).iter().zip(1..).map(corner).collect()
}
