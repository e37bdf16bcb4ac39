//! Turns real time into ticks, so that speed does not depend on the frame rate.

use std::time::Duration;

/// A sixtieth of a second: the step in which every chapter's time moves.
pub const TICK: Duration = Duration::from_nanos(16_666_667);

/// Time lost beyond this is dropped, so that nothing leaps after a pause.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub(crate) struct Clock {
    /// `None` while stopped.
    next_tick: Option<Duration>,
}

impl Clock {
    /// Whether a tick is due by `now`; if so, it counts as taken. A stopped clock
    /// starts with a tick, so that a key acts at once.
    pub fn take_tick(&mut self, now: Duration) -> bool {
        let due = self
            .next_tick
            .unwrap_or(now)
            .max(now.saturating_sub(LONGEST_CATCH_UP));
        if due <= now {
            self.next_tick = Some(due + TICK);
        }
        due <= now
    }

    pub fn stop(&mut self) {
        self.next_tick = None;
    }

    pub fn until_next_tick(&self, now: Duration) -> Duration {
        self.next_tick.unwrap_or(now).saturating_sub(now)
    }
}
