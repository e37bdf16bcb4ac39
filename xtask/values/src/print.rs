//! A value as text that is right in a sentence, in TeX and in a directive.

use anyhow::{Result, bail, ensure};
use spaces::format;

use crate::value::PageValue;

const WORDS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];

/// What follows the `:` in `@{...}`.
#[derive(Default)]
pub struct Format {
    places: Option<usize>,
    style: Option<Notation>,
    is_bare: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    Signed,
    Rust,
    Thousands,
    Words,
}

impl Format {
    pub fn parse(text: &str) -> Result<Format> {
        let mut format = Format::default();
        for word in text.split_whitespace() {
            let places = word.strip_prefix('.').and_then(|it| it.parse().ok());
            match word {
                "+" => format.style = Some(Notation::Signed),
                "?" => format.style = Some(Notation::Rust),
                "," => format.style = Some(Notation::Thousands),
                "words" => format.style = Some(Notation::Words),
                "bare" => format.is_bare = true,
                _ if matches!(places, Some(0..=16)) => format.places = places,
                _ => bail!(
                    "there is no format `{word}`; there are `.0` to `.16`, `+`, `?`, \
                     `,`, `words` and `bare`"
                ),
            }
        }
        Ok(format)
    }

    /// A negative number that `is_operand` gets brackets.
    pub fn print(&self, value: &PageValue, is_operand: bool) -> Result<String> {
        Ok(match value {
            PageValue::Number(number) => match self.number(*number)? {
                text if is_operand && text.starts_with('-') => format!("({text})"),
                text => text,
            },
            PageValue::Text(text) => text.replace('\n', " "),
            PageValue::List { items, .. } => {
                let inner = Format { is_bare: false, ..*self };
                let items = items.iter().map(|item| inner.print(item, false));
                let items = items.collect::<Result<Vec<_>>>()?.join(", ");
                if self.is_bare {
                    items
                } else {
                    format!("({items})")
                }
            }
            PageValue::Run(run) => directive_arguments(&run.arguments),
            PageValue::Corner(run, corner) => {
                directive_arguments(run.arguments.iter().chain(&corner.arguments))
            }
        })
    }

    fn number(&self, number: f64) -> Result<String> {
        ensure!(number.is_finite(), "this comes to {number}");
        let text = match (self.places, self.style) {
            (Some(places), _) => format::to_places(number, places),
            (None, Some(Notation::Rust)) => format::rounded(number, 12),
            (None, _) if number.abs() < 0.01 => format::significant(number),
            (None, _) => format::short(number),
        };
        let digits = text.trim_start_matches('-');
        let sign = &text[..text.len() - digits.len()];
        Ok(match self.style {
            Some(Notation::Signed) if sign.is_empty() => format!("+ {digits}"),
            Some(Notation::Signed) => format!("- {digits}"),
            Some(Notation::Rust) if !text.contains('.') => text + ".0",
            Some(Notation::Thousands) => sign.to_owned() + &with_commas(digits),
            Some(Notation::Words) => {
                let word = text.parse().ok().and_then(|n: usize| WORDS.get(n));
                word.map_or(text, |&word| word.to_owned())
            }
            _ => text,
        })
    }
}

/// Whether a negative number between these two parts of a line would be misread, as in
/// `3 - -5` or `-5^2`.
pub fn needs_brackets(before: &str, after: &str) -> bool {
    let before = before.trim();
    let is_bullet = before.trim_start_matches(['>', ' ']).len() == 1;
    let operators = ["+", "-", "/", "×", "\\times", "\\cdot", "\\pm"];
    (operators.iter().any(|it| before.ends_with(it)) && !is_bullet)
        || after.starts_with('^')
}

fn with_commas(digits: &str) -> String {
    let mut text = digits.to_owned();
    let whole = digits.find('.').unwrap_or(digits.len());
    for at in (1..whole).rev().skip(2).step_by(3) {
        text.insert(at, ',');
    }
    text
}

fn directive_arguments<'a>(
    pairs: impl IntoIterator<Item = &'a (String, String)>,
) -> String {
    let pairs = pairs
        .into_iter()
        .map(|(key, text)| format!("{key}=\"{text}\""));
    pairs.collect::<Vec<_>>().join(" ")
}
