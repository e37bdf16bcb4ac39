//! A part of the book that a change touches.

use std::sync::LazyLock;

use regex::Regex;

use crate::difference::NUMBER;
use crate::marks;

/// A part of the book for the author to read.
pub struct Passage {
    /// Such as `book/src/ch11.md:40`.
    pub place: String,
    /// HTML, as are the next two.
    pub figure: Option<String>,
    /// Its words at the last review, if `after` cannot show what they were.
    pub before: Option<String>,
    pub after: String,
    /// The lost numbers that are typed in it.
    pub typed: Vec<f64>,
    pub faults: Vec<String>,
}

impl Passage {
    /// `before` and `after` are HTML, which this marks.
    pub fn new(
        place: String,
        before: Option<String>,
        after: String,
        typed: Vec<f64>,
    ) -> Self {
        let (before, after) = match before.filter(|before| *before != after) {
            Some(before) => match marks::corrected(&before, &after) {
                Some(corrected) => (None, corrected),
                None => {
                    let [before, after] = marks::differences(&before, &after);
                    (Some(before), after)
                }
            },
            None => (None, after),
        };
        let after = marks::numbers(&after, &typed);
        Self {
            place,
            figure: None,
            before,
            after,
            typed,
            faults: Vec::new(),
        }
    }

    /// Whether it may need an edit, and not only a glance.
    pub fn needs_attention(&self) -> bool {
        !self.typed.is_empty() || !self.faults.is_empty()
    }
}

/// Those of `lost` that are typed in some Markdown, other than as a name or a count of ticks.
pub fn typed(markdown: &str, lost: &[f64]) -> Vec<f64> {
    static NO_QUANTITY: LazyLock<Regex> = LazyLock::new(|| {
        let value = r"@\{[^}]*\}";
        let argument = r#"\b(?:keys|size|width|zoom|demo|corner|file)="[^"]*""#;
        let name = r"(?i:chapters?|figure|paddle|corner|project)\s+[\d.]+|\]\([^)]*\)";
        Regex::new(&format!(r"(?m){value}|{argument}|{name}|[a-z]\*\d+|^\d+\. "))
            .unwrap()
    });
    let quantities = NO_QUANTITY.replace_all(markdown, " ");
    let mut typed = Vec::new();
    for number in NUMBER
        .find_iter(&quantities)
        .filter_map(|it| it.as_str().parse().ok())
    {
        if lost.contains(&number) && !typed.contains(&number) {
            typed.push(number);
        }
    }
    typed
}

#[test]
fn a_number_counts_as_typed_only_where_it_is_a_quantity() {
    let lost = [20.0, 2.0, 0.5];
    assert_eq!(typed("Add $(-20, 0.50)$, then 20 more.", &lost), [20.0, 0.5]);
    let innocent =
        "[Chapter 20](ch20.md#a-20), paddle 2, 200, @{x + 20}, `w*20`, size=\"20\"";
    assert_eq!(typed(innocent, &lost), [0.0; 0]);
}
