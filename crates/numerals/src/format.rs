//! Numbers as the course prints them: the same on every platform.

use cgmath::Matrix4;

/// Four decimal places, and no minus sign on zero.
///
/// ```
/// assert_eq!(numerals::format::fixed(-1e-17), "0.0000");
/// assert_eq!(numerals::format::fixed(std::f64::consts::FRAC_PI_2.cos()), "0.0000");
/// ```
pub fn fixed(number: f64) -> String {
    to_places(number, 4)
}

/// At most four decimal places, with no trailing zeros.
///
/// ```
/// assert_eq!(numerals::format::short(0.1 + 0.2), "0.3");
/// assert_eq!(numerals::format::short(-20.0), "-20");
/// ```
pub fn short(number: f64) -> String {
    rounded(number, 4)
}

/// At most `places` decimal places, with no trailing zeros.
///
/// ```
/// assert_eq!(numerals::format::rounded(2.0 / 3.0, 2), "0.67");
/// assert_eq!(numerals::format::rounded(99.9, 0), "100");
/// ```
pub fn rounded(number: f64, places: usize) -> String {
    let text = to_places(number, places);
    match places {
        0 => text,
        _ => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
    }
}

/// As [`short`], or four significant figures where that says more.
///
/// ```
/// use numerals::format::significant;
///
/// assert_eq!(significant(100.0 / 3.0), "33.3333");
/// assert_eq!(significant(1e-5 / 3.0), "0.000003333");
/// assert_eq!(significant(0.1 + 0.2 - 0.3), "0");
/// ```
pub fn significant(number: f64) -> String {
    // Anything smaller than this range is rounding error.
    if !(1e-12..0.1).contains(&number.abs()) {
        return short(number);
    }
    let rounded: f64 = format!("{number:.3e}").parse().unwrap_or(number);
    rounded.to_string()
}

/// Every digit that it takes to tell this `f64` from the others.
///
/// ```
/// assert_eq!([0.33333, -0.0].map(numerals::format::full), ["0.33333", "0"]);
/// ```
pub fn full(number: f64) -> String {
    (number + 0.0).to_string()
}

/// As [`significant`], with as many more places as it takes to show which side of each
/// of `marks` the number is on.
///
/// ```
/// use numerals::format::beside;
///
/// assert_eq!(beside(4.0 - 1e-4 / 3.0, &[4.0, 8.0]), "3.99997");
/// assert_eq!(beside(5.0 - 1e-4 / 3.0, &[4.0, 8.0]), "5");
/// ```
pub fn beside(number: f64, marks: &[f64]) -> String {
    let is_faithful = |text: &String| {
        let shown: f64 = text.parse().unwrap_or(number);
        (marks.iter()).all(|mark| shown.partial_cmp(mark) == number.partial_cmp(mark))
    };
    std::iter::once(significant(number))
        .chain((5..17).map(|places| rounded(number, places)))
        .find(is_faithful)
        .unwrap_or_else(|| full(number))
}

/// Exactly `places` decimal places, and no minus sign on zero.
pub fn to_places(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    match text.strip_prefix('-') {
        Some(zero) if zero.bytes().all(|byte| b"0.".contains(&byte)) => zero.to_owned(),
        _ => text,
    }
}

/// [`short`] numbers in brackets: `(20, -0.5)`.
pub fn list(numbers: &[f64]) -> String {
    bracketed(numbers, &short)
}

/// [`fixed`] numbers in brackets: `(20.0000, -0.5000)`.
pub fn coordinates(numbers: &[f64]) -> String {
    bracketed(numbers, &fixed)
}

/// Numbers in brackets, each as `print` writes it.
///
/// ```
/// let list = numerals::format::bracketed(&[1.0, 0.5], &|n| format!("{n:.1}"));
/// assert_eq!(list, "(1.0, 0.5)");
/// ```
pub fn bracketed(numbers: &[f64], print: &dyn Fn(f64) -> String) -> String {
    let printed: Vec<String> = numbers.iter().copied().map(print).collect();
    format!("({})", printed.join(", "))
}

/// A matrix as a textbook prints it, a row to a line.
pub fn matrix(matrix: Matrix4<f64>) -> String {
    let row = |row: usize| {
        let cells = [0, 1, 2, 3].map(|col| format!("{:>10}", fixed(matrix[col][row])));
        format!("[{} ]", cells.join(" "))
    };
    [0, 1, 2, 3].map(row).join("\n")
}
