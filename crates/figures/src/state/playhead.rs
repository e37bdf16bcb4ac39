//! A number that can run over time.

/// A number that Play runs towards a goal. It is written `0.5`, or while it runs
/// `value,goal,rate`, so a slider that sets it also stops it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playhead {
    /// Where it is.
    pub value: f64,
    pub(super) goal: f64,
    /// How far it goes in a second; 0 at rest.
    pub(super) rate: f64,
}

impl Playhead {
    /// At rest.
    pub const fn at(value: f64) -> Playhead {
        Playhead { value, goal: value, rate: 0.0 }
    }

    /// On its way to `goal`, at `rate` a second.
    pub const fn running(value: f64, goal: f64, rate: f64) -> Playhead {
        Playhead { value, goal, rate }
    }

    /// Whether it is running.
    pub fn is_running(self) -> bool {
        self.rate > 0.0
    }

    /// 1 while it runs up, and -1 while it runs down.
    pub(crate) fn heading(self) -> Option<f64> {
        let left = self.goal - self.value;
        (left != 0.0).then(|| left.signum())
    }

    pub(crate) fn advance(&mut self, seconds: f64) {
        let (left, stride) = (self.goal - self.value, self.rate * seconds);
        if left.abs() <= stride {
            *self = Playhead::at(self.goal);
        } else {
            self.value += stride.copysign(left);
        }
    }
}

impl From<Playhead> for f64 {
    fn from(playhead: Playhead) -> f64 {
        playhead.value
    }
}
