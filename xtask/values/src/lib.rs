//! Fills in the numbers that a page of the book takes from the lessons.
//!
//! A page names things in a `{{#let}}` block, and prints them with `@{...}`. Both hold
//! Rust expressions. docs/values.md describes them for authors.
//!
//! ```
//! let page = "{{#let\np = (3, -4)\n}}\n$@{p}$ is @{length(p)} from the origin.";
//! let filled = values::fill(".".as_ref(), None, page);
//! assert_eq!(filled.markdown, "\n\n\n$(3, -4)$ is 5 from the origin.");
//! ```

mod corner;
mod evaluate;
mod functions;
mod page;
mod print;
mod run;
mod source;
mod value;

use std::path::Path;

use common::Player;
pub use corner::Corner;
use course::ChapterId;
pub use page::{Filled, ValueError};
pub use run::play;

/// Where a page's values come from.
#[derive(Clone, Copy)]
pub struct Lessons<'a> {
    /// The repository that holds their source.
    pub root: &'a Path,
    /// Starts a chapter's lesson.
    pub start: fn(ChapterId) -> Result<Player, String>,
}

/// [`Lessons::fill`] with the course's own lessons.
pub fn fill(root: &Path, chapter: Option<ChapterId>, markdown: &str) -> Filled {
    Lessons { root, start: course::start }.fill(chapter, markdown)
}

/// Names for a message: "`a`, `b`", or "none".
pub fn list(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    if names.is_empty() {
        "none".to_owned()
    } else {
        names.join(", ")
    }
}
