//! Finds the sums in what a figure shows: in its words, its matrices and its tables.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::arithmetic;
use super::shown::{Shown, pattern, plain};
use super::svg::{SvgPanel, SvgText};

static SUBSCRIPT: LazyLock<Regex> =
    pattern!(r#"<sub>|<tspan class="[a-z]* script" dy="4">"#);
static LINE_END: LazyLock<Regex> =
    pattern!(r"</?(?:div|text|td|th|button|label|output)\b[^>]*>");
static MATRIX: LazyLock<Regex> =
    pattern!(r#"<span class="fig-matrix[^>]*>((?:<span[^>]*>[^<]*</span>)*)</span>"#);
static TABLE_PART: LazyLock<Regex> = pattern!("<table>|<tr[^>]*>(.*?)</tr>");

impl Shown {
    /// Works each sum from its printed digits, and counts them.
    pub fn check_sums(&self) -> Result<usize, String> {
        let html = SUBSCRIPT.replace_all(&self.html, "_");
        let html = MATRIX.replace_all(&html, |it: &Captures| four_rows(&it[1]));
        let mut lines: Vec<String> = LINE_END.split(&html).map(plain).collect();
        lines.extend(self.panels().iter().filter_map(drawn_matrices));
        lines.extend(column_totals(&html));
        lines.retain(|line| line.contains(['=', '≈']));
        lines.iter().map(|line| arithmetic::check(line)).sum()
    }
}

fn matrix(rows: impl Iterator<Item = Vec<String>>) -> String {
    let rows: Vec<String> = rows.map(|row| row.join(", ")).collect();
    format!("[{}]", rows.join("; "))
}

/// A matrix in HTML, whose entries come a column at a time.
fn four_rows(html: &str) -> String {
    let entries: Vec<String> = html.split_terminator("</span>").map(plain).collect();
    matrix((0..4).map(|row| entries[row..].iter().step_by(4).cloned().collect()))
}

/// A panel with a sign by itself, read as matrices between pairs of brackets.
fn drawn_matrices(panel: &SvgPanel) -> Option<String> {
    let is_sign = |text: &&SvgText| ["=", "≈"].contains(&&*text.text);
    let sign = panel.texts.iter().find(is_sign)?;
    let mut line = vec![(sign.left, sign.text.clone())];
    for brackets in panel.paths.chunks_exact(2) {
        let between = brackets[0].points[1][0]..brackets[1].points[1][0];
        let inside =
            |text: &&SvgText| between.contains(&text.left.midpoint(text.right));
        let mut entries: Vec<&SvgText> = panel.texts.iter().filter(inside).collect();
        entries.sort_by(|a, b| a.top.total_cmp(&b.top).then(a.left.total_cmp(&b.left)));
        let rows = entries.chunk_by(|a, b| a.top == b.top);
        let rows = rows.map(|row| row.iter().map(|it| it.text.clone()).collect());
        line.push((between.start, matrix(rows)));
    }
    line.sort_by(|a, b| a.0.total_cmp(&b.0));
    let line: String = line.into_iter().map(|(_, text)| text).collect();
    // Or else a sign with no matrices round it would pass unread.
    Some(format!("1 × {line} × 1"))
}

/// For each number in a row headed Sum or Total, the addition of those above it. Of a
/// cell that is itself an equation, the left side counts.
fn column_totals(html: &str) -> Vec<String> {
    let (mut rows, mut lines) = (Vec::<Vec<String>>::new(), Vec::new());
    for part in TABLE_PART.captures_iter(html) {
        let Some(row) = part.get(1).filter(|row| !row.as_str().contains("<th")) else {
            rows.clear();
            continue;
        };
        let left_side = |cell| plain(cell).split(['=', '≈']).next().unwrap().to_owned();
        let row: Vec<String> = row.as_str().split("</td>").map(left_side).collect();
        if ["Sum", "Total"].contains(&&*row[0]) {
            for (n, total) in row.iter().enumerate() {
                let terms: Vec<&str> = rows.iter().map(|row| &*row[n]).collect();
                lines.push(format!("{} = {total}", terms.join(" + ")));
            }
        }
        rows.push(row);
    }
    lines
}

#[test]
fn a_sum_is_found_wherever_it_is_printed() {
    let column = |last| {
        let entries = ["1", "2", "3", last].map(|it| format!("<span>{it}</span>"));
        format!("<span class=\"fig-matrix\">{}</span>", entries.concat())
    };
    let bracket =
        |x| format!("<path class=\"line\" d=\"M{x} 0L{x} 0L{x} 20L{x} 20\"/>");
    let text =
        |x, text| format!("<text class=\"middle\" x=\"{x}\" y=\"9\">{text}</text>");
    let svg = |inside: String| format!("<svg viewBox=\"0 0 99 20\">{inside}</svg>");
    let row = |name, cell| format!("<tr><td>{name}</td><td>{cell}</td></tr>");
    for (answer, is_right) in [("4", true), ("5", false)] {
        let brackets = [0, 20, 60, 80].map(bracket).concat();
        for html in [
            format!("<div>2 × <span class=\"whole\">(2)</span> = {answer}</div>"),
            svg(format!("<text class=\"end\" x=\"9\" y=\"9\">2 + 2 = {answer}</text>")),
            format!("<div>{}<span>=</span>{}</div>", column("4"), column(answer)),
            svg(brackets + &text(10, "4") + &text(40, "=") + &text(70, answer)),
            row("a", "1") + &row("b", "3") + &row("Sum", answer),
        ] {
            let found = Shown::of(&html).check_sums();
            assert_eq!(found.ok(), is_right.then_some(1), "{html}");
        }
    }
}
