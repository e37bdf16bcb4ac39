//! What keys and the pointer can do to a lesson.

use pipeline::Size;

use crate::Key;

/// When a key acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// Once a tick while it is down. The shortest tap counts as one tick.
    Hold,
    /// Once, when it goes down.
    Press,
}

/// One row of a lesson's key table, made by [`hold`] or [`press`].
pub struct Binding<L> {
    pub(crate) key: Key,
    pub(crate) trigger: Trigger,
    pub(crate) effect: &'static str,
    pub(crate) action: fn(&mut L),
}

/// A key that acts once a tick while it is down. `effect` is what the help says.
pub const fn hold<L>(key: Key, effect: &'static str, action: fn(&mut L)) -> Binding<L> {
    Binding { key, trigger: Trigger::Hold, effect, action }
}

/// A key that acts once each time it goes down. `effect` is what the help says.
pub const fn press<L>(
    key: Key,
    effect: &'static str,
    action: fn(&mut L),
) -> Binding<L> {
    Binding { key, trigger: Trigger::Press, effect, action }
}

/// Something done with the mouse or a finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// What was done.
    pub action: PointerAction,
    /// Framebuffer pixels from the left edge.
    pub x: f64,
    /// Framebuffer pixels from the bottom edge.
    pub y: f64,
    /// The framebuffer's size.
    pub size: Size,
}

/// The things that a pointer can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerAction {
    /// The main button went down.
    Down,
    /// It moved with that button down.
    Drag,
    /// The button came up.
    Up,
    /// The wheel turned this many notches away from the user.
    Scroll(f64),
}
