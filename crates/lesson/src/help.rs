//! The table of a chapter's controls.

use crate::{Key, Player, Trigger};

/// One key of a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyInfo {
    /// Its place on the keyboard.
    pub key: Key,
    /// Whether it is held or pressed.
    pub trigger: Trigger,
    /// What it does.
    pub effect: &'static str,
}

/// The table, for a terminal. `label` gives what the user's layout prints on a key,
/// where that is known.
pub fn controls(player: &Player, label: &dyn Fn(Key) -> Option<String>) -> String {
    let name = |key: Key| match label(key) {
        Some(local) if local != key.name() => format!("{local} (US: {})", key.name()),
        _ => key.name().to_owned(),
    };
    let keys = player.keys().iter().map(|row| (name(row.key), row.effect));
    let gestures = player
        .gestures()
        .iter()
        .map(|&(how, effect)| (how.into(), effect));
    let close = (name(Key::Escape), "close the window");
    let rows: Vec<(String, &str)> = keys.chain(gestures).chain([close]).collect();
    let width = rows
        .iter()
        .map(|(name, _)| name.chars().count())
        .max()
        .unwrap_or(0);
    rows.iter()
        .map(|(name, effect)| format!("  {name:width$}  {effect}\n"))
        .collect()
}
