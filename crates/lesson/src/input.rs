//! What keys can do to a lesson.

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
