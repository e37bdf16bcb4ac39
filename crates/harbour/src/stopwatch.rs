//! The time in the harbour, which the reader can stop.

use common::TICK;

/// Counts the ticks of a stage.
#[derive(Clone, Default)]
pub struct Stopwatch {
    /// How long it has run.
    pub seconds: f64,
    /// Whether time stands still.
    pub stopped: bool,
}

impl Stopwatch {
    /// What the key that calls [`Stopwatch::toggle`] is for.
    pub const HELP: &str = "stop or start time";

    /// Stops it, or starts it again.
    pub fn toggle(&mut self) {
        self.stopped = !self.stopped;
    }

    /// Adds one tick, unless it is stopped.
    pub fn tick(&mut self) {
        if !self.stopped {
            self.seconds += TICK.as_secs_f64();
        }
    }
}
