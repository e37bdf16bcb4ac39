//! Playing a chain in either reading, and the chain on which the book compares the two.

use std::f64::consts::FRAC_PI_2;

use spaces::{Chain, Transform};

use super::chains::apply;
use crate::kit::transport::Transport;
use crate::prelude::*;
use crate::trace::{Reading, ScenePanel, TracingPaper};

/// The example's steps, in the order applied.
pub(crate) const STEP_NAMES: [&str; 3] = ["$S$", "$R$", "$T$"];

/// What `taken` steps of the example do: its first ones if the point moves, and its last
/// ones if the paper does.
pub(crate) fn example_after(taken: f64, reading: Reading) -> Chain {
    let whole = Chain::default()
        .scale(vec2(2.0, 2.0))
        .rotate(FRAC_PI_2)
        .translate(vec2(4.0, 0.0));
    let mut chain = Chain::default();
    for (n, step) in whole.steps().enumerate() {
        let turn = if reading == Reading::Point { n } else { 2 - n };
        chain = chain.step(step.partly((taken - turn as f64).clamp(0.0, 1.0)));
    }
    chain
}

/// Graph paper with room for the example.
pub(crate) fn desk() -> ScenePanel {
    let mut panel = Panel::new([-3.8, 8.6, -4.4, 5.2]);
    panel.paper(1.0);
    ScenePanel::on(panel, None)
}

/// Tracing paper where a chain puts it, reaching `squares` each way.
pub(crate) fn lay_tracing_paper(desk: &mut ScenePanel, chain: &Chain, squares: i32) {
    TracingPaper { unit: 1.0, squares }.sheet(desk, &chain.matrix());
    desk.dot(apply(chain, (0.0, 0.0)), INK.hollow());
}

/// Adds the switch between the readings.
pub(crate) fn choose_reading(
    figure: &mut Figure,
    arg: &Arg<Reading>,
) -> Result<Reading, String> {
    let readings =
        [(Reading::Point, "The point moves"), (Reading::Paper, "The paper moves")];
    figure.choice(arg, "", &readings)
}

/// Adds Back, Play, Next and a slider. If it opens at 0, the still shows the end.
pub(crate) fn add_transport(figure: &mut Figure, at: &Arg<Playhead>, steps: usize) {
    let (last, assign) = (steps as f64, |playhead| at.becomes(playhead));
    figure.ending = (at.value == 0.0).then(|| assign(Playhead::at(last)));
    Transport {
        name: &at.name(),
        now: **at,
        last,
        seconds: 1.6,
        assign: &assign,
    }
    .add_to(figure);
}

/// How many of so many steps have been taken.
pub(crate) fn steps_taken(at: &Arg<Playhead>, steps: usize) -> Result<f64, String> {
    let is_in_range = (0.0..=steps as f64).contains(&at.value);
    is_in_range
        .then_some(at.value)
        .ok_or_else(|| format!("`at` must be from 0 to {steps}, but is {}", at.value))
}
