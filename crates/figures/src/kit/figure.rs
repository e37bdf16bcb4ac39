//! A whole figure: panels and tables in a row that wraps, then controls.

use chapter_list::ChapterId;

use super::{Panel, Table, escape, text};
use crate::state::Assignment;

/// What a figure's function returns.
pub type Drawn = Result<Figure, String>;

/// What a figure's root element says of the state that it was drawn from.
#[derive(Default)]
pub(crate) struct RootAttributes {
    pub args: String,
    pub is_playing: bool,
    pub alt: Option<String>,
}

/// The parts of a figure, in the order added. Controls come after all the rest.
///
/// ```
/// use figures::prelude::*;
///
/// let mut figure = Figure::new("The area of a square.");
/// let side = figure.slider(&Arg::new("side", 3.0), "$s$", 0.0..=5.0, 0.5)?;
/// figure.note(&format!("$s^2$ = {}", num(side * side)));
/// # Ok::<(), String>(())
/// ```
#[derive(Default)]
pub struct Figure {
    /// Those that are not yet among the parts.
    pub(super) controls: String,
    pub(super) has_controls: bool,
    /// What takes it to the end of its story, if it opens before that has begun.
    pub(crate) ending: Option<Assignment>,
    description: String,
    parts: String,
    follows: Option<ChapterId>,
    root: RootAttributes,
    error: Option<String>,
}

impl Figure {
    /// An empty figure. `description` says what it shows, for those who cannot see
    /// it; a page may give a better one with `alt=`.
    pub fn new(description: &str) -> Figure {
        Figure { description: description.to_owned(), ..Figure::default() }
    }

    /// Asks to be drawn again whenever the page's live demo of a chapter changes.
    pub fn follow(&mut self, chapter: ChapterId) {
        self.follows = Some(chapter);
    }

    /// Adds a panel to the row.
    pub fn panel(&mut self, panel: Panel) {
        self.has_controls |= panel.has_controls;
        match panel.finish() {
            Ok(html) => self.parts += &html,
            Err(error) => self.error = Some(error),
        }
    }

    /// Adds a table to the row.
    pub fn table(&mut self, table: Table) {
        self.parts += &table.finish();
    }

    /// Adds a short piece of text, such as `→` or `=`, between two panels.
    pub fn between(&mut self, sign: &str) {
        self.parts += &format!("<div class=\"fig-between\">{}</div>", text::html(sign));
    }

    /// Adds text on a row of its own, such as a sum with the current numbers in it.
    pub fn note(&mut self, note: &str) {
        self.parts += &format!("<div class=\"fig-note\">{}</div>", text::html(note));
    }

    /// Starts a new row.
    pub fn new_row(&mut self) {
        self.parts += "<div class=\"fig-break\"></div>";
    }

    /// Adds HTML as it is. It must be one line, with its text [`escape`]d.
    pub fn html(&mut self, html: &str) {
        self.parts += html;
    }

    pub(crate) fn with_root(self, root: RootAttributes) -> Figure {
        Figure { root, ..self }
    }

    /// With no controls, to stand in for a live figure on paper.
    pub(crate) fn finish_as_still(self) -> Result<String, String> {
        self.wrapped("class=\"fig fig-still\"")
    }

    pub(crate) fn finish(
        mut self,
        name: &str,
        is_live: bool,
    ) -> Result<String, String> {
        self.controls_here();
        let (follows, root) = (self.follows, &self.root);
        let mut live = String::new();
        if self.has_controls || follows.is_some() {
            if !is_live {
                return Err("it has controls, so list it with `live!`".into());
            }
            live = format!(" data-args=\"{}\"", escape(&root.args));
            if root.is_playing {
                live += " data-playing";
            }
            if let Some(chapter) = follows {
                live += &format!(" data-follows=\"demo{chapter}\"");
            }
        }
        self.wrapped(&format!("class=\"fig\" data-figure=\"{name}\"{live}"))
    }

    fn wrapped(self, attributes: &str) -> Result<String, String> {
        let Figure { description, parts, root, error, .. } = self;
        error.map_or(Ok(()), Err)?;
        Ok(format!(
            "<div {attributes} role=\"group\" aria-label=\"{}\">\
             <div class=\"fig-row\">{parts}</div></div>",
            text::plain(&root.alt.unwrap_or(description))
        ))
    }
}
