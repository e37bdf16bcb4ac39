//! What a chapter is called for good, wherever it stands in the book.

use std::fmt;
use std::str::FromStr;

/// A number, with a letter if the chapter was put between two others. It prints as it
/// is written in the names of files.
///
/// ```
/// use chapter_list::ChapterId;
///
/// let id: ChapterId = "5b".parse()?;
/// assert_eq!([id.to_string(), id.label(), id.page()], ["05b", "5b", "ch05b"]);
/// assert_eq!("demo05b".parse(), Ok(id));
/// assert!("setup".parse::<ChapterId>().is_err());
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ChapterId {
    /// The 13 of `13b`.
    pub number: u32,
    /// The b of `13b`.
    pub letter: Option<char>,
}

impl ChapterId {
    /// As a reader sees it, with no leading zero.
    pub fn label(self) -> String {
        format!("{}{}", self.number, String::from_iter(self.letter))
    }

    /// The name of its page, which also starts the names of its exercises.
    pub fn page(self) -> String {
        format!("ch{self}")
    }

    /// The name of its crate.
    pub fn package(self) -> String {
        format!("demo{self}")
    }

    /// The chapter whose page has exactly this name.
    pub fn of_page(page: &str) -> Option<Self> {
        page.parse().ok().filter(|id: &Self| id.page() == page)
    }
}

impl fmt::Display for ChapterId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:02}{}", self.number, String::from_iter(self.letter))
    }
}

/// Takes the id, its label, or the name of its page or crate.
impl FromStr for ChapterId {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        let id =
            (name.strip_prefix("ch").or(name.strip_prefix("demo"))).unwrap_or(name);
        let letter = id.chars().next_back().filter(char::is_ascii_alphabetic);
        let digits = &id[..id.len() - usize::from(letter.is_some())];
        match digits.parse() {
            Ok(number) if !digits.starts_with('+') => {
                Ok(Self { number, letter: letter.map(|c| c.to_ascii_lowercase()) })
            }
            _ => Err(format!("`{text}` is not a chapter's id, such as 05 or 13b")),
        }
    }
}
