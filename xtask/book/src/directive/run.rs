//! Runs a chapter as a directive's common arguments ask: `demo`, `keys`, `size` and
//! the lesson's own options.

use anyhow::{Context, Error, Result, anyhow, ensure};
use chapter_list::{ChapterId, Kind};
use common::Player;
use pipeline::{Frame, Size};

use super::Directive;
use crate::page::Page;

/// A chapter, played up to the moment that a page wants to show.
pub struct Run {
    /// Which it is.
    pub chapter: ChapterId,
    /// The lesson, with its options set and its keys played.
    pub player: Player,
    /// The size of the framebuffer.
    pub size: Size,
    /// The key script, as written.
    pub keys: String,
    /// The lesson's own options, as written.
    pub options: Vec<(String, String)>,
}

impl Run {
    /// Takes the common arguments from `directive`, for a chapter that the CPU can draw.
    pub fn take(page: &Page, directive: &mut Directive) -> Result<Self> {
        let run = Self::take_any(page, directive)?;
        ensure!(
            run.player.kind() != Kind::OpenGl,
            "chapter {} calls OpenGL itself, so the book cannot run it: \
             show it with {{{{#picture file=\"...\"}}}}",
            run.chapter
        );
        Ok(run)
    }

    /// Likewise, for a chapter of any kind.
    pub fn take_any(page: &Page, directive: &mut Directive) -> Result<Self> {
        let (chapter, player) = lesson(page, directive)?;
        Self::pose(chapter, player, directive)
    }

    /// Likewise, for a chapter that the caller has chosen.
    pub fn pose(
        chapter: ChapterId,
        mut player: Player,
        directive: &mut Directive,
    ) -> Result<Self> {
        let options: Vec<(String, String)> = (player.settings().iter())
            .filter_map(|it| Some((it.name.to_owned(), directive.take(it.name)?)))
            .collect();
        let (size, keys) =
            (directive.take("size"), directive.take("keys").unwrap_or_default());
        let size = values::play(&mut player, &options, size.as_deref(), &keys)?;
        Ok(Self { chapter, player, size, keys, options })
    }

    /// The frame, with each vertex's trail.
    pub fn traced_frame(&self) -> Frame {
        self.player.traced_frame(self.size)
    }
}

/// The chapter that `demo` names, or the solved `project` and the chapter before it.
pub fn lesson(page: &Page, directive: &mut Directive) -> Result<(ChapterId, Player)> {
    if let Some(project) = directive.take("project") {
        let (chapter, player) = checks::solved(&project).map_err(Error::msg)?;
        return Ok((chapter.parse().map_err(Error::msg)?, player));
    }
    let chapter = chapter(page, directive)?;
    Ok((chapter, course::start(chapter).map_err(Error::msg)?))
}

/// The chapter that `demo` names, or else the page's.
pub fn chapter(page: &Page, directive: &mut Directive) -> Result<ChapterId> {
    match directive.take("demo") {
        Some(demo) => demo.parse().map_err(|why| anyhow!("`demo`: {why}")),
        None => page
            .chapter
            .context("this page is not a chapter, so give demo=\"NN\""),
    }
}
