//! A whole figure: panels and tables in a row that wraps, then controls.

use super::{Panel, Table, escape, text};
use crate::{FigureSpec, Request};

/// What a figure's function returns.
pub type Drawn<'a> = Result<Figure<'a>, String>;

/// The parts of a figure, in the order added. Controls come after all the rest.
///
/// ```
/// use figures::kit::*;
///
/// let request = Request::new([("side", "3")]);
/// let mut figure = Figure::new(&request, "The area of a square.");
/// let side = figure.slider("side", "$s$", 0.0..=5.0, 0.5, 1.0)?;
/// figure.note(&format!("$s^2$ = {}", num(side * side)));
/// assert_eq!(side, 3.0);
/// # Ok::<(), String>(())
/// ```
pub struct Figure<'a> {
    pub(super) request: &'a Request<'a>,
    pub(super) controls: String,
    description: String,
    parts: String,
    fault: Option<String>,
}

impl<'a> Figure<'a> {
    /// An empty figure. `description` says what it shows, for those who cannot see
    /// it; a page may give a better one with `alt=`.
    pub fn new(request: &'a Request<'a>, description: &str) -> Figure<'a> {
        Figure {
            request,
            controls: String::new(),
            description: request.text("alt", description),
            parts: String::new(),
            fault: None,
        }
    }

    /// Adds a panel to the row.
    pub fn panel(&mut self, panel: Panel) {
        match panel.finish() {
            Ok(html) => self.parts += &html,
            Err(fault) => self.fault = Some(fault),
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

    pub(crate) fn finish(mut self, entry: &FigureSpec) -> Result<String, String> {
        self.controls_here();
        let Figure { request, description, parts, fault, .. } = self;
        fault.map_or(Ok(()), Err)?;
        let mut live = String::new();
        let has_controls =
            parts.contains("=\"fig-controls") || parts.contains(" data-label=\"");
        if has_controls && !entry.live {
            return Err("it has controls, so list it with FigureSpec::live".into());
        }
        if entry.live && (has_controls || request.followed().is_some()) {
            live = format!(" data-args=\"{}\"", escape(&request.query()));
            if request.running().is_some() {
                live += " data-playing";
            }
            if let Some(chapter) = request.followed() {
                live += &format!(" data-follows=\"demo{chapter}\"");
            }
        }
        Ok(format!(
            "<div class=\"fig\" data-figure=\"{}\"{live} role=\"group\" aria-label=\"{}\">\
             <div class=\"fig-row\">{parts}</div></div>",
            entry.name,
            text::plain(&description)
        ))
    }
}
