//! Which keys count as held in each tick.

use crate::Key;

/// The keys that are down, and the presses that no tick has seen yet.
#[derive(Debug, Default)]
pub(crate) struct Keyboard {
    down: Vec<Key>,
    /// Without these, a tap that began and ended between two ticks would be lost.
    unseen: Vec<Key>,
}

impl Keyboard {
    pub fn press(&mut self, key: Key) {
        if !self.down.contains(&key) {
            self.down.push(key);
            self.unseen.push(key);
        }
    }

    pub fn release(&mut self, key: Key) {
        self.down.retain(|&down| down != key);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }

    pub fn is_held(&self, key: Key) -> bool {
        self.down.contains(&key) || self.unseen.contains(&key)
    }

    pub fn is_idle(&self) -> bool {
        self.down.is_empty() && self.unseen.is_empty()
    }

    /// Uses up one press of each key, so that two quick taps make two ticks.
    pub fn end_tick(&mut self) {
        let mut seen = Vec::new();
        self.unseen.retain(|key| {
            let again = seen.contains(key);
            seen.push(*key);
            again
        });
    }
}
