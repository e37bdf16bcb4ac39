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

/// The lines before and after the current one are apart from it, so that a block with
/// too little room can crop them and still show it.
pub(crate) fn block(title: &str, lines: &[CodeLine]) -> String {
    let marked = |mark| lines.iter().position(|line| line.mark == mark);
    let now = marked(Mark::Now).or(marked(Mark::Near)).unwrap_or(0);
    let (before, rest) = lines.split_at(now);
    let (now, after) = rest.split_at(rest.len().min(1));
    let [before, now, after]: [String; 3] =
        [before, now, after].map(|lines| lines.iter().map(CodeLine::html).collect());
    format!(
        "<div class=\"fig-code mono\"><div class=\"fig-file\">{}</div>\
         <div class=\"fig-before\">{before}</div>{now}\
         <div class=\"fig-after\">{after}</div></div>",
        escape(title)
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
