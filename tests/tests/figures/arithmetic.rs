//! Works a line of printed arithmetic, as a reader with a calculator would.

use std::sync::LazyLock;

use regex::Regex;

use super::shown::pattern;

/// A name, a number or a sign. A digit within a name is no number.
static TOKEN: LazyLock<Regex> = pattern!(r"\p{L}[\p{L}\d_′]*|\d+(?:\.\d+)?|\S");

/// A number, a point or a matrix, a row at a time. A point is one column.
type Value = Vec<Vec<f64>>;

/// Checks each `=` and `≈` that has numbers on both sides, and counts them. `=` must be
/// exact. `≈` must be right to the places shown, and since trailing zeros are dropped,
/// to two places or four figures at least. A matrix is written `[1, 2; 3, 4]`.
pub fn check(line: &str) -> Result<usize, String> {
    let line = line.replace('−', "-");
    let tokens: Vec<&str> = TOKEN.find_iter(&line).map(|it| it.as_str()).collect();
    let mut count = 0;
    for (n, &sign) in tokens.iter().enumerate() {
        if !["=", "≈"].contains(&sign) {
            continue;
        }
        let left = &tokens[n - reach(tokens[..n].iter().rev(), ")]", "([")..n];
        let right = &tokens[n + 1..][..reach(tokens[n + 1..].iter(), "([", ")]")];
        if ![left, right]
            .iter()
            .all(|side| side.iter().any(|it| is_number(it)))
        {
            continue;
        }
        let unread = || format!("cannot work {line:?}");
        let [worked, shown] = [left, right].map(evaluate);
        let (worked, shown) = worked.zip(shown).ok_or_else(unread)?;
        let entries = worked.concat().into_iter().zip(shown.concat());
        let slack = |shown| if sign == "=" { 0.0 } else { rounding(shown) };
        let agrees = |(a, b): (f64, f64)| (a - b).abs() <= slack(b) + 1e-9;
        if shape(&worked) != shape(&shown) || !entries.into_iter().all(agrees) {
            return Err(format!("{line:?} comes to {:?}", worked.concat()));
        }
        count += 1;
    }
    Ok(count)
}

fn is_number(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}

/// How many tokens of arithmetic there are, going away from a sign.
fn reach<'a>(
    tokens: impl Iterator<Item = &'a &'a str>,
    opens: &str,
    closes: &str,
) -> usize {
    let mut depth = 0;
    let is_arithmetic = |token: &&&str| {
        depth +=
            i32::from(opens.contains(**token)) - i32::from(closes.contains(**token));
        let separates = depth > 0 && ",;".contains(**token);
        depth >= 0 && (is_number(token) || "+-×/÷()[]".contains(**token) || separates)
    };
    tokens.take_while(is_arithmetic).count()
}

/// The most by which a number may have been rounded.
fn rounding(shown: f64) -> f64 {
    let text = shown.abs().to_string();
    let (whole, places) = text.split_once('.').unwrap_or((&text, ""));
    let least = 4_usize.saturating_sub(whole.len()).min(2);
    0.5 / 10_f64.powi(places.len().max(least) as i32)
}

fn shape(value: &Value) -> (usize, usize) {
    (value.len(), value[0].len())
}

fn evaluate(mut tokens: &[&str]) -> Option<Value> {
    sum(&mut tokens).filter(|_| tokens.is_empty())
}

fn take(tokens: &mut &[&str], wanted: &str) -> bool {
    tokens.first() == Some(&wanted) && tokens.split_off_first().is_some()
}

fn sum(tokens: &mut &[&str]) -> Option<Value> {
    let mut total = product(tokens)?;
    // A minus is left for the next term to read.
    while take(tokens, "+") || tokens.first() == Some(&"-") {
        let term = product(tokens).filter(|term| shape(term) == shape(&total))?;
        for (entry, more) in total.iter_mut().flatten().zip(term.concat()) {
            *entry += more;
        }
    }
    Some(total)
}

fn product(tokens: &mut &[&str]) -> Option<Value> {
    let mut total = factor(tokens)?;
    loop {
        total = if take(tokens, "×") || tokens.first() == Some(&"[") {
            times(&total, &factor(tokens)?)?
        } else if take(tokens, "/") || take(tokens, "÷") {
            scaled(&total, 1.0 / scalar(&factor(tokens)?)?)
        } else {
            return Some(total);
        };
    }
}

fn factor(tokens: &mut &[&str]) -> Option<Value> {
    let list = |tokens: &mut &[&str]| {
        let mut items = vec![sum(tokens)?];
        while take(tokens, ",") {
            items.push(sum(tokens)?);
        }
        Some(items.concat())
    };
    match *tokens.split_off_first()? {
        "-" => Some(scaled(&factor(tokens)?, -1.0)),
        "(" => list(tokens).filter(|_| take(tokens, ")")),
        "[" => {
            let mut rows = vec![list(tokens)?.concat()];
            while take(tokens, ";") {
                rows.push(list(tokens)?.concat());
            }
            take(tokens, "]").then_some(rows)
        }
        number => Some(vec![vec![number.parse().ok()?]]),
    }
}

fn scalar(value: &Value) -> Option<f64> {
    (shape(value) == (1, 1)).then(|| value[0][0])
}

fn scaled(value: &Value, by: f64) -> Value {
    let row = |row: &Vec<f64>| row.iter().map(|entry| entry * by).collect();
    value.iter().map(row).collect()
}

fn times(left: &Value, right: &Value) -> Option<Value> {
    match (scalar(left), scalar(right)) {
        (Some(by), _) => return Some(scaled(right, by)),
        (_, Some(by)) => return Some(scaled(left, by)),
        _ => {}
    }
    let entry =
        |row: &[f64], n: usize| row.iter().zip(right).map(|(a, b)| a * b[n]).sum();
    let row = |row: &Vec<f64>| (0..right[0].len()).map(|n| entry(row, n)).collect();
    (left[0].len() == right.len()).then(|| left.iter().map(row).collect())
}

#[test]
fn right_sums_are_counted() {
    for (line, count) in [
        ("0.8 × (5, 2) + 0.6 × (−2, 5) = (2.8, 4.6)", 1),
        ("So y′ = 2 × 3 / 7 ≈ 0.86. The point is kept.", 1),
        ("1 − 2 × (−3) = 14 / 2 = 7, and 1 + 1 = 2", 3),
        ("[3, −1; 1, 2] [2; 1] = [5; 4]", 1),
        ("(1, 2, 3) ÷ 3 ≈ (0.333, 0.667, 1)", 1),
        ("3421.4 / 10 ≈ 342.1", 1),
        ("A = 180, P_0 = (7, 9), E(p) = 5 (at x = 1), x′ = x + 3w", 0),
    ] {
        assert_eq!(check(line), Ok(count), "{line}");
    }
}

#[test]
fn wrong_sums_and_unknown_notation_are_refused() {
    for line in [
        "1 × (5, 2) + 0 × (−2, 5) ≈ (5.01, 1.98)",
        "2 × 3 / 7 = 0.86",
        "2 / 3 ≈ 0.66",
        "2 / 3 ≈ 1",
        "[0, 0, −205, 204] [−181.1; −12.07; 408.1; 410] ≈ [0]",
        "(1, 2) = (1, 2, 0)",
        "1 / 0 ≈ 0",
        "3 · 4 = 12",
        "x + 3 = 7",
    ] {
        assert!(check(line).is_err(), "{line}");
    }
}
