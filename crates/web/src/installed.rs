//! The lessons and figures of the page. This crate names none itself, so that the linker
//! can leave out all that a page does not show.

use std::sync::OnceLock;

use common::Player;

#[cfg(feature = "figures")]
pub(crate) use self::with_figures::{figure, source, start};

/// A lesson's name, which for a chapter is its id, and how to start it.
pub type InstalledLesson = (&'static str, fn() -> Player);

static LESSONS: OnceLock<&[InstalledLesson]> = OnceLock::new();

/// Says which lessons the page runs. The first call counts.
pub fn install_lessons(lessons: &'static [InstalledLesson]) {
    LESSONS.get_or_init(|| lessons);
}

pub(crate) fn start_named(name: &str) -> Result<Player, String> {
    let mut lessons = LESSONS.get().copied().unwrap_or_default().iter();
    let found = lessons.find(|(known, _)| *known == name);
    let (_, start) = found.ok_or_else(|| format!("this page has no lesson {name}"))?;
    Ok(start())
}

#[cfg(feature = "figures")]
pub(crate) mod with_figures {
    use chapter_list::ChapterId;
    use figures::FigureSpec;

    use super::*;

    /// The path and the text of a source file whose lines a figure prints.
    pub type InstalledSource = (&'static str, &'static str);

    static FIGURES: OnceLock<&[FigureSpec]> = OnceLock::new();
    static SOURCES: OnceLock<&[InstalledSource]> = OnceLock::new();

    /// Says what the page shows. The first call counts.
    pub fn install(
        lessons: &'static [InstalledLesson],
        figures: &'static [FigureSpec],
        sources: &'static [InstalledSource],
    ) {
        install_lessons(lessons);
        FIGURES.get_or_init(|| figures);
        SOURCES.get_or_init(|| sources);
    }

    pub fn source(path: &str) -> Option<String> {
        let (_, text) = SOURCES.get()?.iter().find(|(file, _)| *file == path)?;
        Some((*text).to_owned())
    }

    pub fn start(chapter: ChapterId) -> Result<Player, String> {
        start_named(&chapter.to_string())
    }

    pub fn figure(name: &str) -> Result<&'static FigureSpec, String> {
        let mut figures = FIGURES.get().copied().unwrap_or_default().iter();
        let found = figures.find(|figure| figure.name == name);
        found.ok_or_else(|| format!("this page has no figure `{name}`"))
    }
}
