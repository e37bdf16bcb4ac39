//! The explorer's buttons and slider.

use super::{Direction, Explorer, PathProgress};
use crate::kit::controls::{disabled, pressed};
use crate::prelude::*;
use crate::trace::Reading;

/// How long a step takes to play.
const SECONDS: f64 = 1.8;

impl Explorer<'_> {
    /// For a control that runs from one count of steps to another, faster if it is far.
    fn runs(&self, from: f64, to: f64) -> Assignment {
        let rate = (to - from).abs().max(1.0).powf(0.7) / 1.2;
        self.args
            .at
            .becomes(PathProgress::Steps(Playhead::running(from, to, rate)))
    }

    /// Makes whatever `draw` draws a button that takes up this path and reading, and
    /// runs from one place on it to another. It may ask to see the whole scene.
    pub(super) fn button(
        &self,
        panel: &mut Panel,
        label: &str,
        [from, to]: [f64; 2],
        sees_all: bool,
        draw: &dyn Fn(&mut Panel),
    ) {
        let changes = [
            self.args.reading.becomes(self.sheet().reading),
            self.direction(self.inverses),
            self.args
                .to
                .becomes(self.graph.name(self.path.to).to_owned()),
            self.args.whole_scene.becomes(sees_all),
            self.runs(self.turned(from), self.turned(to)),
        ];
        panel.clickable(label, &changes, draw);
    }

    fn direction(&self, inverses: bool) -> Assignment {
        self.args.direction.becomes(if inverses {
            Direction::Back
        } else {
            Direction::Forwards
        })
    }
}

/// What to follow, and how to read its chain.
pub(super) fn choices(figure: &mut Figure, explorer: &Explorer) {
    let args = explorer.args;
    // Each is told from its own beginning.
    let afresh = |change| [change, args.at.resets(), args.to.resets()];
    figure.group("Follow", |figure| {
        for object in &explorer.graph.objects {
            let name = &object.name;
            let mut changes = afresh(args.object.becomes(name.clone())).to_vec();
            // Not every object has as many corners.
            let lacks_corner = object.corner(*args.corner).is_err();
            changes.extend(lacks_corner.then(|| args.corner.resets()));
            figure.push_button(name, &changes, pressed(*name == explorer.object.name));
        }
    });
    figure.group("Corner", |figure| {
        for number in 1..=explorer.object.corners.len() {
            let change = [args.corner.becomes(number)];
            figure.push_button(
                &number.to_string(),
                &change,
                pressed(number == *args.corner),
            );
        }
    });
    figure.group("", |figure| {
        let Explorer { paper_moves, inverses, .. } = *explorer;
        for (label, change, is_down) in [
            ("The point moves", args.reading.becomes(Reading::Point), !paper_moves),
            ("The paper moves", args.reading.becomes(Reading::Paper), paper_moves),
            ("Inverses", explorer.direction(!inverses), inverses),
        ] {
            figure.push_button(label, &afresh(change), pressed(is_down));
        }
    });
    figure.controls_here();
}

/// Back, Play, Next and the slider.
pub(super) fn transport(figure: &mut Figure, explorer: &Explorer) {
    let (at, last, playhead) = (explorer.at, explorer.last(), explorer.playhead());
    let step = |figure: &mut Figure, label, from: f64, to: f64| {
        let to = to.clamp(0.0, last);
        figure.push_button(label, &[explorer.runs(from, to)], disabled(to == at));
    };
    // A second press of Next finishes the step under way, so that no press is lost.
    let ahead = if playhead.is_running() { at.ceil() } else { at };
    figure.group("", |figure| {
        step(figure, "Back", at, at.ceil() - 1.0);
        let assign = |playhead| explorer.args.at.becomes(PathProgress::Steps(playhead));
        figure.play_button(playhead, 0.0..=last, last * SECONDS, &assign);
        step(figure, "Next", ahead, ahead.floor() + 1.0);
    });
    figure.push_control(&format!(
        "<span class=\"fig-scrub\" style=\"--steps:{last}\"><input type=\"range\" \
         data-input=\"at\" aria-label=\"Steps taken\" min=\"0\" max=\"{last}\" \
         step=\"0.025\" value=\"{at}\"></span>"
    ));
    figure.controls_here();
}

/// Names the controls that do not look like any.
pub(super) fn hint(figure: &mut Figure, explorer: &Explorer) {
    figure.hint(match explorer.view {
        Some(_) => "Pick a space in the graph, or drag the picture to orbit.",
        None => "Pick a space in the graph to see the scene from there.",
    });
    figure.controls_here();
}
