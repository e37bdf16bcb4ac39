//! Finding a figure by its name.

use crate::{FigureSpec, Request, any_chapter, chain, chapters, explorer};

impl FigureSpec {
    /// The figure with this name. In a `const` it links no other figure's code.
    ///
    /// ```
    /// const EXPLORER: figures::FigureSpec = figures::FigureSpec::named("explorer").unwrap();
    /// assert!(EXPLORER.live);
    /// ```
    pub const fn named(name: &str) -> Option<FigureSpec> {
        match find(GENERAL, name) {
            None => find(chapters::TABLES, name),
            found => found,
        }
    }
}

/// The figures that any chapter can use.
const GENERAL: &[&[FigureSpec]] =
    &[any_chapter::FIGURES, explorer::FIGURES, chain::FIGURES];

/// A `const fn` has no iterators, and cannot compare strings with `==`.
const fn find(mut tables: &[&[FigureSpec]], name: &str) -> Option<FigureSpec> {
    while let [table, later_tables @ ..] = tables {
        let mut table = *table;
        while let [spec, later @ ..] = table {
            if spec.name.eq_ignore_ascii_case(name) {
                return Some(*spec);
            }
            table = later;
        }
        tables = later_tables;
    }
    None
}

/// Every figure.
pub fn all() -> impl Iterator<Item = &'static FigureSpec> {
    GENERAL.iter().chain(chapters::TABLES).copied().flatten()
}

/// The figure with this name, or advice on what was meant.
pub fn named(name: &str) -> Result<&'static FigureSpec, String> {
    all()
        .find(|spec| spec.name == name)
        .ok_or_else(|| unknown(name))
}

/// Draws the named figure, as [`FigureSpec::draw`] does.
pub fn draw(name: &str, request: &Request) -> Result<String, String> {
    named(name)?.draw(request)
}

fn unknown(name: &str) -> String {
    let similarity = |other: &&str| strsim::jaro(name, other);
    let names = all().map(|spec| spec.name);
    let nearest = names.max_by(|a, b| similarity(a).total_cmp(&similarity(b)));
    let advice = match nearest.filter(|nearest| similarity(nearest) > 0.75) {
        Some(nearest) => format!("did you mean `{nearest}`?"),
        None => "docs/figures.md says how to add one".to_owned(),
    };
    format!("there is no figure `{name}`; {advice}")
}
