//! The mistakes that can be made in a GLSL `main`.

use syn::parse_quote;

use crate::mutations::{Mutation, OPERATORS, nearby, others};

const OTHERS: &[(&str, &[&str])] =
    &[("*", &["+"]), ("cos", &["sin"]), ("max", &["min"]), ("normalize", &[""])];

/// Nothing, unless `source` is a shader.
pub fn mutations(source: &str) -> Vec<Mutation> {
    let Some(start) = source.find("void main") else {
        return Vec::new();
    };
    let mut all = Vec::new();
    let mut at = start;
    for piece in source[start..].split_inclusive([' ', '\n', '(', ')', ',', ';']) {
        let word = piece.trim_end_matches([' ', '\n', '(', ')', ',', ';']);
        let mut replacements: Vec<_> = others(OPERATORS, word)
            .chain(others(OTHERS, word))
            .map(str::to_owned)
            .chain(
                word.strip_prefix('-')
                    .filter(|it| !it.is_empty())
                    .map(Into::into),
            )
            .collect();
        if word.contains('.') && word.parse::<f64>().is_ok() {
            replacements.extend(nearby(word));
        }
        let (before, after) = (&source[..at], &source[at + word.len()..]);
        let line = source.lines().nth(before.matches('\n').count());
        let line = line.unwrap_or_default().trim();
        for new in replacements {
            let mutant = format!("{before}{new}{after}");
            all.push((format!("{word} to `{new}` at `{line}`"), parse_quote!(#mutant)));
        }
        at += piece.len();
    }
    all
}
