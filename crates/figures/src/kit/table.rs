//! Small tables.

use super::{Style, text};

/// Rows of marked-up text. The first column is set left and the others right.
///
/// ```
/// use figures::prelude::*;
///
/// let mut table = Table::new(&["space", "$x$"]);
/// table.row(&["paddle", &num(-10.0)]);
/// table.styled_row(&["world", &num(-100.0)], ACCENT.solid());
/// ```
pub struct Table {
    html: String,
}

impl Table {
    /// A table with these headings, or with none if there are none.
    pub fn new(headings: &[&str]) -> Table {
        let mut table = Table { html: String::new() };
        if !headings.is_empty() {
            table.push("", "th", &mut headings.iter().copied());
        }
        table
    }

    /// Adds a row.
    pub fn row(&mut self, cells: &[impl AsRef<str>]) {
        self.push("", "td", &mut cells.iter().map(AsRef::as_ref));
    }

    /// Adds a row in a colour. A `solid` style tints its ground too.
    pub fn styled_row(&mut self, cells: &[impl AsRef<str>], style: Style) {
        self.push(&style.attributes("row"), "td", &mut cells.iter().map(AsRef::as_ref));
    }

    fn push(
        &mut self,
        attributes: &str,
        tag: &str,
        cells: &mut dyn Iterator<Item = &str>,
    ) {
        self.html += &format!("<tr{attributes}>");
        for cell in cells {
            // A heading with no text would mean nothing to a screen reader.
            let tag = if cell.is_empty() { "td" } else { tag };
            self.html += &format!("<{tag}>{}</{tag}>", text::html(cell));
        }
        self.html += "</tr>";
    }

    pub(crate) fn finish(self) -> String {
        format!(
            "<div class=\"fig-table\"><table><tbody>{}</tbody></table></div>",
            self.html
        )
    }
}
