//! Takes a figure through the states that a reader can reach with its controls.

use std::sync::LazyLock;

use regex::Regex;

use super::shown::{Shown, pattern};

static SLIDER: LazyLock<Regex> =
    pattern!(r#"data-input="([^"]*)"[^>]* min="([^"]*)" max="([^"]*)" step="([^"]*)""#);

/// The most places at which a slider is tried, and how far a handle is dragged each way.
const STOPS: usize = 24;
const DRAGS: [f64; 7] = [-999.0, -110.0, -40.0, 0.0, 25.0, 90.0, 999.0];
/// How many events, chosen at random, try the controls together.
const WALK: usize = 120;

impl Shown {
    /// Gives `visit` this state, those that each control alone leads to, and then those
    /// of a seeded random walk. The first fault ends it, and is returned with its state.
    pub fn over_its_range(
        &self,
        mut visit: impl FnMut(&Shown) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut visit = |shown: &Shown| {
            visit(shown).map_err(|fault| format!("{}: {fault}", shown.state()))
        };
        visit(self)?;
        for event in self.controls().concat() {
            let mut shown = self.clone();
            shown.send(&event);
            visit(&shown)?;
        }
        let (mut shown, mut random) = (self.clone(), fastrand::Rng::with_seed(15));
        for _ in 0..WALK {
            let Some(events) = random.choice(shown.controls()) else {
                break;
            };
            shown.send(&random.choice(events).unwrap());
            visit(&shown)?;
        }
        Ok(())
    }

    /// For each control, the events that it may send.
    fn controls(&self) -> Vec<Vec<String>> {
        let mut controls = Vec::new();
        for slider in SLIDER.captures_iter(&self.html) {
            let [low, high, step] =
                [2, 3, 4].map(|n| slider[n].parse().unwrap_or(0.01));
            let last = f64::floor((high - low) / step + 1e-6);
            let stop = |n: usize| low + step * (last * n as f64 / STOPS as f64).round();
            let event = |n| format!("input {} {:.12}", &slider[1], stop(n));
            let mut events: Vec<String> = (0..=STOPS).map(event).collect();
            events.dedup();
            controls.push(events);
        }
        for token in self.attributes("data-drag") {
            let drags = DRAGS.map(|x| DRAGS.map(|y| format!("drag {x} {y} {token}")));
            controls.push(drags.concat());
        }
        let buttons = self.attributes("data-set").into_iter();
        controls.extend(buttons.map(|changes| vec![format!("set {changes}")]));
        if self.is_playing() {
            controls.push(["tick 0.3", "tick 1e9"].map(String::from).into());
        }
        controls
    }
}
