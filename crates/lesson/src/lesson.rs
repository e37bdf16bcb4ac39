//! What a chapter must say about itself.

use pipeline::Size;
use serde_json::Value;

use crate::{Binding, Pointer, Setting};

/// A chapter's state, and how input changes it. `Default` is the state at the start,
/// unless [`Player::from_lesson`](crate::Player::from_lesson) is given another.
///
/// The front page of `common` has a whole lesson.
pub trait Lesson: Clone + 'static {
    /// The window's title.
    const TITLE: &'static str;

    /// What each key does. Keys held together act in this order. The help, the
    /// start-up message and the book's table all come from here.
    const KEYS: &'static [Binding<Self>] = &[];

    /// What the pointer does, for the same tables: a gesture and its effect.
    const POINTER: &'static [(&'static str, &'static str)] = &[];

    /// The chapter's own command-line options, which are applied in this order.
    const SETTINGS: &'static [Setting<Self>] = &[];

    /// Called for each use of the mouse or a finger.
    fn pointer(&mut self, _pointer: Pointer) {}

    /// Called once a tick, after the held keys have acted.
    fn tick(&mut self) {}

    /// Whether ticks must go on although no key is held.
    fn is_moving(&self) -> bool {
        false
    }

    /// A line for the title bar, and for under the picture in the book.
    fn status(&self) -> String {
        String::new()
    }

    /// A calculation, as a student would write it out, for `--trace`.
    fn working(&self, _size: Size) -> String {
        String::new()
    }

    /// The result of that calculation, for `--trace json`.
    fn answer(&self, _size: Size) -> Value {
        Value::Null
    }

    /// The size of a small framebuffer, if the square viewport shows one magnified. In the
    /// book, a click then asks about one of its pixels, and not one of the screen's.
    fn magnified_size(&self) -> Option<Size> {
        None
    }

    /// All that happened to one pixel of that framebuffer, in sentences.
    fn magnified_history(&self, _x: i32, _y: i32) -> String {
        String::new()
    }
}
