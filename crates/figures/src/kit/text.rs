//! Text and numbers. Between dollar signs, letters are italic variables, `_` and `^`
//! lower and raise what follows, and `-` is a minus. Between backticks is code.

use spaces::format;

use super::At;

/// The size of a label's type, in pixels.
pub(crate) const TYPE: f64 = 13.0;

/// Text made safe for HTML, in an element or an attribute, on one line.
pub fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text)
        .replace('\r', "")
        .replace('\n', "&#10;")
}

/// At most `places` decimal places, with no trailing zeros and a true minus sign.
///
/// ```
/// assert_eq!(figures::prelude::rounded(-0.1256, 3), "−0.126");
/// assert_eq!(figures::prelude::rounded(-0.0001, 3), "0");
/// ```
pub fn rounded(number: f64, places: usize) -> String {
    format::rounded(number, places).replace('-', "−")
}

/// A number for a label: at most two decimal places.
pub fn num(number: f64) -> String {
    rounded(number, 2)
}

/// [`num`]s in brackets: `(1, −2.5, 3)`.
pub fn tuple(numbers: &[f64]) -> String {
    format::bracketed(numbers, &num)
}

/// A point's coordinates in brackets.
pub fn pair(point: impl At) -> String {
    let point = point.at();
    tuple(&[point.x, point.y])
}

/// A stretch of text in one face (a class), lowered (1), raised (-1) or neither.
struct TextRun {
    text: String,
    face: &'static str,
    level: i8,
}

fn runs(text: &str) -> Vec<TextRun> {
    let mut runs = Vec::new();
    for (n, piece) in text.split('`').enumerate() {
        if n % 2 == 1 {
            push(&mut runs, piece, "mono", 0);
            continue;
        }
        for (n, piece) in piece.split('$').enumerate() {
            if n % 2 == 1 {
                maths(&mut runs, piece, 0);
            } else {
                push(&mut runs, piece, "", 0);
            }
        }
    }
    runs
}

fn push(runs: &mut Vec<TextRun>, text: &str, face: &'static str, level: i8) {
    match runs.last_mut() {
        Some(last) if (last.face, last.level) == (face, level) => last.text += text,
        _ if text.is_empty() => {}
        _ => runs.push(TextRun { text: text.to_owned(), face, level }),
    }
}

fn maths(runs: &mut Vec<TextRun>, mut rest: &str, level: i8) {
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '_' | '^' => {
                let after = &rest[1..];
                let braced = after.strip_prefix('{').and_then(|s| s.split_once('}'));
                let one = after.chars().next().map_or(0, char::len_utf8);
                let (script, tail) = braced.unwrap_or(after.split_at(one));
                maths(runs, script, if first == '_' { 1 } else { -1 });
                length = rest.len() - tail.len();
            }
            '-' => push(runs, "−", "", level),
            '\'' => push(runs, "′", "", level),
            _ if is_letter(first) => {
                length = rest.find(|c| !is_letter(c)).unwrap_or(rest.len());
                // Three letters or more are a word, such as cos or near.
                let word = &rest[..length];
                push(
                    runs,
                    word,
                    if word.chars().count() < 3 { "var" } else { "" },
                    level,
                );
            }
            _ => push(runs, &rest[..length], "", level),
        }
        rest = &rest[length..];
    }
}

fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || ('α'..='ω').contains(&letter)
}

/// Marked-up text as the inside of an SVG `text` element.
pub(crate) fn svg(text: &str) -> String {
    let (mut out, mut level) = (String::new(), 0);
    for run in runs(text) {
        let text = escape(&run.text);
        if run.face.is_empty() && run.level == 0 && level == 0 {
            out += &text;
            continue;
        }
        let script = if run.level == 0 { "" } else { " script" };
        let drop = 4 * (run.level - level);
        out += &format!(
            "<tspan class=\"{}{script}\" dy=\"{drop}\">{text}</tspan>",
            run.face
        );
        level = run.level;
    }
    out
}

/// Marked-up text as HTML.
pub(crate) fn html(text: &str) -> String {
    let mut out = String::new();
    for run in runs(text) {
        let mut text = unbroken(&escape(&run.text).replace("&#10;", "<br>"));
        if !run.face.is_empty() {
            text = format!("<span class=\"{}\">{text}</span>", run.face);
        }
        out += &match run.level {
            0 => text,
            1 => format!("<sub>{text}</sub>"),
            _ => format!("<sup>{text}</sup>"),
        };
    }
    out
}

/// Keeps each bracketed list of numbers on one line.
fn unbroken(html: &str) -> String {
    let mut pieces = html.split('(');
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let is_numeric = |text: &str| {
            text.chars()
                .all(|c| c.is_ascii_digit() || "−., ".contains(c))
        };
        out += &match piece
            .split_once(')')
            .filter(|(inside, _)| is_numeric(inside))
        {
            Some((inside, rest)) => {
                format!("<span class=\"whole\">({inside})</span>{rest}")
            }
            None => format!("({piece}"),
        };
    }
    out
}

/// Marked-up text with the marks taken out, for an attribute.
pub(crate) fn plain(text: &str) -> String {
    escape(
        &runs(text)
            .into_iter()
            .map(|run| run.text)
            .collect::<String>(),
    )
}

/// About how many pixels wide one line is.
pub(crate) fn width(text: &str) -> f64 {
    let run_width = |run: &TextRun| {
        let ems = |letter| match letter {
            _ if run.face == "mono" => 0.58,
            ' ' | ',' | '.' | '(' | ')' | 'i' | 'l' | 'j' | ':' | '′' => 0.29,
            'f' | 'r' | 't' | '/' => 0.39,
            'm' | 'w' | 'M' | 'W' | '\u{2003}' | '↑' | '↓' | '→' => 0.88,
            'A'..='Z' => 0.68,
            _ => 0.59,
        };
        run.text.chars().map(ems).sum::<f64>() * if run.level == 0 { 1.0 } else { 0.8 }
    };
    runs(text).iter().map(run_width).sum::<f64>() * TYPE
}

/// One line broken into lines about `limit` wide: at spaces and brackets, outside maths
/// and code.
pub(crate) fn wrap(text: &str, limit: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive([' ', '(']) {
        let is_open = |line: &str| line.matches(['$', '`']).count() % 2 == 1;
        match lines.last_mut() {
            Some(line)
                if is_open(line)
                    || width(line) < 20.0
                    || width(line) + width(word) < limit =>
            {
                *line += word;
            }
            Some(line) if line.ends_with('(') => lines.push(format!("\u{2003}{word}")),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
        .iter()
        .map(|line| line.trim_end().to_owned())
        .collect()
}
