//! Sums that a reader can check. Work one from its numbers [`as_printed`], and let
//! [`equals`] say whether the answer then had to be rounded.

use super::{num, rounded};

/// The number that [`rounded`] prints.
///
/// ```
/// assert_eq!(figures::prelude::as_printed(2.0 / 3.0, 2), 0.67);
/// ```
pub fn as_printed(number: f64, places: usize) -> f64 {
    let text = spaces::format::rounded(number, places);
    text.parse().unwrap_or(number)
}

/// `=` if so many places hold each of these answers exactly, and otherwise `≈`.
///
/// ```
/// use figures::prelude::equals;
///
/// assert_eq!([equals(&[0.1 + 0.2], 2), equals(&[1.0, 0.125], 2)], ["=", "≈"]);
/// ```
pub fn equals(answers: &[f64], places: usize) -> &'static str {
    let is_exact = |&answer: &f64| (as_printed(answer, places) - answer).abs() < 1e-10;
    if answers.iter().all(is_exact) {
        "="
    } else {
        "≈"
    }
}

/// A name or a sum, with its value as [`num`] prints it.
///
/// ```
/// assert_eq!(figures::prelude::equation("2 / 3", 2.0 / 3.0), "2 / 3 ≈ 0.67");
/// ```
pub fn equation(left: &str, value: f64) -> String {
    format!("{left} {} {}", equals(&[value], 2), num(value))
}

/// A number to go beside an operator: in brackets, if it is negative.
///
/// ```
/// assert_eq!(figures::prelude::term(-0.5, 2), "(−0.5)");
/// ```
pub fn term(number: f64, places: usize) -> String {
    match rounded(number, places) {
        text if text.starts_with('−') => format!("({text})"),
        text => text,
    }
}
