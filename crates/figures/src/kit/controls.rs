//! Sliders, buttons and choices. Each does nothing but set arguments.

use std::ops::RangeInclusive;

use spaces::format::short;

use super::{Figure, escape, rounded, text};
use crate::state::{AnyArg, Arg, ArgValue, Assignment, Playhead, encode, one_of};

/// More steps than any stepper has.
const PAST_THE_END: usize = 999;

/// The attribute that makes a click set these arguments.
pub(crate) fn sets(changes: &[Assignment]) -> String {
    format!(" data-set=\"{}\"", escape(&encode(changes)))
}

impl Figure {
    /// Adds a slider for a number or a [`Playhead`], and returns its value.
    pub fn slider<T: ArgValue + Copy + Into<f64>>(
        &mut self,
        arg: &Arg<T>,
        label: &str,
        range: RangeInclusive<f64>,
        step: f64,
    ) -> Result<f64, String> {
        let (name, value): (String, f64) = (arg.name(), (**arg).into());
        let (low, high) = range.into_inner();
        // A browser gives 15 digits, which may round 2π up.
        let slack = step * 1e-6;
        if value < low - slack || value > high + slack {
            return Err(format!(
                "`{name}` must be from {low} to {high}, but is {value}"
            ));
        }
        let value = value.max(low).min(high);
        // A browser counts steps from the minimum, and from -π they would miss 0.
        let low = if low < 0.0 && high > 0.0 {
            short((low / step - 1e-9).ceil() * step)
        } else {
            low.to_string()
        };
        self.controls += &format!(
            "<label class=\"fig-slider\"><span>{}</span><input type=\"range\" \
             data-input=\"{}\" min=\"{low}\" max=\"{high}\" step=\"{step}\" \
             value=\"{value}\"><output>{}</output></label>",
            text::html(label),
            escape(&name),
            rounded(value, if step < 0.01 { 3 } else { 2 })
        );
        Ok(value)
    }

    /// Adds a button that sets arguments.
    pub fn button(&mut self, label: &str, changes: &[Assignment]) {
        self.push_button(label, changes, "");
    }

    /// Adds a row of buttons, given as (value, label), of which one is down. Returns
    /// its value.
    pub fn choice<T: ArgValue + Copy + PartialEq>(
        &mut self,
        arg: &Arg<T>,
        label: &str,
        options: &[(T, &str)],
    ) -> Result<T, String> {
        let words: Vec<String> =
            options.iter().map(|(value, _)| value.print()).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        one_of(&arg.print(), &words)
            .map_err(|why| format!("`{}`: {why}", arg.name()))?;
        self.group(label, |figure| {
            for &(value, label) in options {
                figure.push_button(
                    label,
                    &[arg.becomes(value)],
                    pressed(value == **arg),
                );
            }
        });
        Ok(**arg)
    }

    /// Adds a button that switches between `yes` and `no`, and returns which.
    pub fn toggle(&mut self, arg: &Arg<bool>, label: &str) -> bool {
        self.push_button(label, &[arg.becomes(!**arg)], pressed(**arg));
        **arg
    }

    /// Adds Back and Next buttons that count from 0 to `last`, and returns the count.
    /// The end stays the end as `last` changes. If it opens at 0, the still shows the end.
    pub fn stepper(&mut self, arg: &Arg<usize>, last: usize) -> usize {
        let now = last.min(**arg);
        self.ending = (now == 0 && last > 0).then(|| arg.becomes(last));
        self.controls += "<div class=\"fig-stepper\">";
        for (label, to) in
            [("Back", now.saturating_sub(1)), ("Next", last.min(now + 1))]
        {
            let change = match to {
                _ if to == last.min(*arg.default()) => arg.resets(),
                _ if to == last => arg.becomes(PAST_THE_END),
                _ => arg.becomes(to),
            };
            self.push_button(label, &[change], disabled(to == now));
        }
        self.controls += &format!("<output>{now} of {last}</output></div>");
        now
    }

    /// Adds a Play button that runs to the end of `range`, all of which takes `seconds`.
    pub fn play(
        &mut self,
        arg: &Arg<Playhead>,
        range: RangeInclusive<f64>,
        seconds: f64,
    ) {
        self.play_button(**arg, range, seconds, &|playhead| arg.becomes(playhead));
    }

    pub(crate) fn play_button(
        &mut self,
        now: Playhead,
        range: RangeInclusive<f64>,
        seconds: f64,
        assign: &dyn Fn(Playhead) -> Assignment,
    ) {
        let (first, last) = range.into_inner();
        let rate = (last - first) / seconds;
        let start = if last - now.value <= rate * 0.1 {
            first
        } else {
            now.value
        };
        let (label, next) = match now.is_running() {
            true => ("Pause", Playhead::at(now.value)),
            false => ("Play", Playhead::running(start, last, rate)),
        };
        self.push_button(label, &[assign(next)], " class=\"fig-play\"");
    }

    /// Adds a line among the controls, such as "Drag the corner", seen only when live.
    pub fn hint(&mut self, hint: &str) {
        self.controls += &format!("<div class=\"fig-hint\">{}</div>", text::html(hint));
    }

    /// Keeps the buttons that `add` adds together, after a label that may be empty.
    pub fn group(&mut self, label: &str, add: impl FnOnce(&mut Self)) {
        self.controls += "<div class=\"fig-choice\"";
        if !label.is_empty() {
            self.controls +=
                &format!(" role=\"group\" aria-label=\"{}\"", text::plain(label));
        }
        self.controls += &format!("><span>{}</span>", text::html(label));
        add(self);
        self.controls += "</div>";
    }

    /// Puts the controls so far here, among the panels, and not at the end.
    pub fn controls_here(&mut self) {
        let controls = std::mem::take(&mut self.controls);
        if !controls.is_empty() {
            self.has_controls = true;
            self.html(&format!("<div class=\"fig-controls\">{controls}</div>"));
        }
    }

    pub(crate) fn push_control(&mut self, html: &str) {
        self.controls += html;
    }

    pub(crate) fn push_button(
        &mut self,
        label: &str,
        changes: &[Assignment],
        state: &str,
    ) {
        self.controls += &button(&text::html(label), changes, state);
    }
}

/// A button round some HTML.
pub(crate) fn button(html: &str, changes: &[Assignment], attributes: &str) -> String {
    format!("<button type=\"button\"{}{attributes}>{html}</button>", sets(changes))
}

pub(crate) fn pressed(down: bool) -> &'static str {
    if down {
        " aria-pressed=\"true\""
    } else {
        " aria-pressed=\"false\""
    }
}

pub(crate) fn disabled(is_disabled: bool) -> &'static str {
    if is_disabled {
        " aria-disabled=\"true\""
    } else {
        ""
    }
}
