//! Back, Play, Next and a slider, for a [`Playhead`] that counts whole steps.

use super::Figure;
use super::controls::disabled;
use crate::state::{Assignment, Playhead, encode};

/// The controls that take a figure through its steps.
pub(crate) struct Transport<'a> {
    /// The argument that the slider sets.
    pub name: &'a str,
    pub now: Playhead,
    /// The number of steps.
    pub last: f64,
    /// How long Play gives each step.
    pub seconds: f64,
    pub assign: &'a dyn Fn(Playhead) -> Assignment,
}

impl Transport<'_> {
    /// Adds the controls, here among the panels.
    pub fn add_to(&self, figure: &mut Figure) {
        let Transport { name, now, last, seconds, assign } = *self;
        figure.group("", |figure| {
            self.step(figure, "Back", -1.0);
            figure.play_button(now, 0.0..=last, last * seconds, assign);
            self.step(figure, "Next", 1.0);
        });
        let (at, nearest) = (now.value, now.value.round());
        let settled = match at == nearest {
            true => Playhead::at(at),
            false => Playhead::running(at, nearest, 2.0),
        };
        figure.push_control(&format!(
            "<span class=\"fig-scrub\" style=\"--steps:{last}\"><input type=\"range\" \
             data-input=\"{name}\" data-notched=\"{}\" aria-label=\"Steps taken\" \
             min=\"0\" max=\"{last}\" step=\"any\" value=\"{at}\"></span>",
            encode(&[assign(settled)]),
        ));
        figure.controls_here();
    }

    /// A step that is under way counts as taken, so that no quick press is lost.
    fn step(&self, figure: &mut Figure, label: &str, way: f64) {
        let beyond = |at: f64, way: f64| {
            (((at * way).floor() + 1.0) * way).clamp(0.0, self.last) + 0.0
        };
        let (at, heading) = (self.now.value, self.now.heading());
        let reached = heading.map_or(at, |heading| beyond(at, heading));
        let from = if heading == Some(way) { reached } else { at };
        let to = beyond(reached, way);
        let run = Playhead::running(from, to, 1.5 / self.seconds);
        figure.push_button(label, &[(self.assign)(run)], disabled(to == at));
    }
}
