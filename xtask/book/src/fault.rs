//! What is wrong with the book, and where.

use std::fmt;

pub use values::list;

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The path from the root of the repository, with forward slashes.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl Place {
    /// That line of that file.
    pub fn new(file: &str, line: usize) -> Self {
        Self { file: file.to_owned(), line }
    }

    /// A fault at this place.
    pub fn fault(&self, message: impl fmt::Display) -> Fault {
        Fault { place: self.clone(), message: format!("{message:#}") }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// Something that an author must mend. It prints as `file:line: message`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}
