//! Numbers as people type them, or paste them from the book.

/// Any count of finite numbers. Commas, spaces and brackets part them.
///
/// ```
/// let numbers = numerals::parse::list("(−1, 2.5), (3, 4e1)");
/// assert_eq!(numbers, Ok(vec![-1.0, 2.5, 3.0, 40.0]));
/// ```
pub fn list(text: &str) -> Result<Vec<f64>, String> {
    let parts_numbers = |c: char| c.is_whitespace() || "()[]{}".contains(c);
    let mut numbers = Vec::new();
    // A spreadsheet saves an empty row as a line of commas.
    let is_empty_row =
        |line: &&str| line.trim_matches([',', ';', ' ', '\r']).is_empty();
    let rows: Vec<&str> = text.lines().filter(|line| !is_empty_row(line)).collect();
    let text = rows.join("\n");
    let mut fields = text.split([',', ';']).peekable();
    while let Some(field) = fields.next() {
        let before = numbers.len();
        for word in field.split(parts_numbers).filter(|word| !word.is_empty()) {
            numbers.push(number(word).map_err(|error| {
                format!("item {}, {}, {error}", numbers.len() + 1, quote(word))
            })?);
        }
        if numbers.len() == before && fields.peek().is_some() {
            return Err(format!("item {} is missing before its comma", before + 1));
        }
    }
    Ok(numbers)
}

/// Exactly `N` numbers. `form` names them for the error.
///
/// ```
/// let error = numerals::parse::numbers::<4>("1, 2, 3", "l,r,b,t").unwrap_err();
/// assert_eq!(error, "expected 4 numbers (l,r,b,t), but got 3");
/// ```
pub fn numbers<const N: usize>(text: &str, form: &str) -> Result<[f64; N], String> {
    let plural = if N == 1 { "" } else { "s" };
    list(text)?.try_into().map_err(|all: Vec<f64>| {
        format!("expected {N} number{plural} ({form}), but got {}", all.len())
    })
}

/// A spreadsheet may quote each cell.
fn unwrap_quotes(word: &str) -> &str {
    let inside = word
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inside.unwrap_or(word)
}

/// One finite number. An error is the end of a sentence about `word`.
pub fn number(word: &str) -> Result<f64, &'static str> {
    match unwrap_quotes(word).replace(['−', '–'], "-").parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        Ok(number) if number.is_nan() => Err("is NaN, not a number; give a finite one"),
        Ok(_) => Err("is infinite or too large; give a finite number"),
        Err(_) => Err("is not a number; write numbers as 3, -0.5 or 1e6"),
    }
}

/// The user's text, made fit for a one-line message.
pub fn quote(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
