//! The chapters of `chapters.txt` with their lessons, for the book and the tests.
//!
//! ```
//! let mut player = course::start(5)?;
//! player.play(&"w*10".parse()?);
//! assert_eq!(player.title(), "Translation");
//! # Ok::<(), String>(())
//! ```

use std::fmt::Display;

pub use chapter_list::{Chapter, ChapterId, Kind};
use common::Player;

/// Every chapter, in order.
pub const CHAPTERS: &[Chapter] = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

type Constructor = fn() -> Player;

const LESSONS: &[(ChapterId, Constructor)] =
    include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// The chapter with this id, such as `5` or `"13b"`.
pub fn chapter(id: impl Display) -> Result<&'static Chapter, String> {
    chapter_list::find(CHAPTERS, id)
}

/// That chapter's lesson, as it stands at the start.
pub fn start(id: impl Display) -> Result<Player, String> {
    let id = chapter(id)?.id;
    let lesson = LESSONS.iter().find(|lesson| lesson.0 == id);
    Ok(lesson.expect("each chapter has a lesson").1())
}
