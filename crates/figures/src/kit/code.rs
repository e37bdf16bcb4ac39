//! A few lines of code, with the current one marked.

use super::escape;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Mark {
    #[default]
    None,
    /// Concerned with the current line.
    Near,
    Now,
}

#[derive(Default)]
pub(crate) struct CodeLine {
    pub number: Option<u32>,
    pub text: String,
    pub mark: Mark,
    /// A comment, at the right.
    pub note: String,
    /// Whether lines are left out before it.
    pub after_gap: bool,
}

pub(crate) fn block(title: &str, lines: &[CodeLine]) -> String {
    let lines: String = lines.iter().map(CodeLine::html).collect();
    format!(
        "<div class=\"fig-code mono\"><div class=\"fig-file\">{}</div>{lines}</div>",
        escape(title)
    )
}

/// The current line alone, for a screen too small to show the block beside a picture.
pub(crate) fn current(lines: &[CodeLine]) -> String {
    let marked = |mark| lines.iter().find(|line| line.mark == mark);
    let line = marked(Mark::Now).or(marked(Mark::Near)).or(lines.first());
    let line = line.map(CodeLine::html).unwrap_or_default();
    format!(
        "<div class=\"fig-code mono fig-current\" aria-hidden=\"true\">{line}</div>"
    )
}

impl CodeLine {
    fn html(&self) -> String {
        let mark = ["", " near", " now"][self.mark as usize];
        let gap = if self.after_gap { " gap" } else { "" };
        let mut html = format!("<div class=\"fig-line{mark}{gap}\">");
        if let Some(number) = self.number {
            html += &format!("<span class=\"fig-number\">{number}</span>");
        }
        html += "<span class=\"fig-text\">";
        for (n, piece) in self.text.split('"').map(escape).enumerate() {
            html += &match n % 2 {
                0 => piece.replace(").", ")<wbr>."),
                _ => format!("<span class=\"fig-string\">&quot;{piece}&quot;</span>"),
            };
        }
        html + &format!(
            "</span><span class=\"fig-comment\">{}</span></div>",
            escape(&self.note)
        )
    }
}
