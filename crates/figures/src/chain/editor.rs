//! The list in which the reader adds, reorders, adjusts and removes steps.

use spaces::Step;

use super::steps::{self, MOST, StepList};
use crate::kit::controls::{button, disabled};
use crate::prelude::*;
use crate::trace::{Reading, step_words};

state! {
    pub(super) struct ChainArgs {
        /// As the page gives them.
        pub steps: StepList = StepList(vec![
            Step::Rotate(0.5),
            Step::Translate(vec2(-90.0, 20.0).into()),
        ]),
        /// As the reader has made them.
        edited: Option<StepList> = None,
        pub goal: Option<StepList> = None,
        /// How many steps have been taken; by default, all.
        pub at: Option<Playhead> = None,
        pub reading: Reading = Reading::Point,
        pub object: String = String::new(),
        pub corner: usize = 1,
        pub camera: bool = false,
        inverse: bool = true,
        pub pass: Option<usize> = None,
    } => update
}

impl ChainArgs {
    pub fn chain(&self) -> &[Step] {
        &self.edited.as_ref().unwrap_or(&self.steps).0
    }
}

/// The name of the slider for one number of one step.
fn slider_name(step: usize, number: usize) -> String {
    format!("number-{step}-{number}")
}

/// A step's sliders are no arguments of their own: each edits the chain.
fn update(args: &mut ChainArgs, event: &FigureEvent) -> Result<(), String> {
    if let FigureEvent::Input { name, value } = event {
        let mut chain = args.chain().to_vec();
        for n in 0..chain.len() {
            let mut numbers = chain[n].numbers();
            if let Some(index) =
                (0..numbers.len()).find(|&it| slider_name(n, it) == *name)
            {
                numbers[index] = *value;
                chain[n] = steps::step(chain[n].name(), &numbers).unwrap_or(chain[n]);
                args.edited.replace(Some(Some(StepList(chain))));
                args.at.replace(None);
                return Ok(());
            }
        }
    }
    event.apply(&mut args.args())
}

pub(super) fn draw(args: &ChainArgs, current: Option<usize>) -> String {
    let chain = args.chain();
    let edited = |edit: &dyn Fn(&mut Vec<Step>)| {
        let mut chain = chain.to_vec();
        edit(&mut chain);
        (chain.len() <= MOST).then(|| args.edited.becomes(Some(StepList(chain))))
    };
    // A button that makes an edit, unless it cannot be made.
    let change = |label: &str, name: &str, edit: Option<Assignment>| {
        let attributes = format!(" aria-label=\"{name}\"{}", disabled(edit.is_none()));
        let changes = edit.map_or(Vec::new(), |edit| vec![edit, args.at.resets()]);
        button(label, &changes, &attributes)
    };
    let mut html = String::from(
        "<div class=\"fig-controls fig-editor\"><div class=\"fig-choice\"><span>Add</span>",
    );
    for (name, numbers) in
        [("translate", &[30.0, 0.0][..]), ("rotate", &[0.5]), ("scale", &[2.0, 1.0])]
    {
        let longer = edited(&|chain| chain.extend(steps::step(name, numbers)));
        html += &change(name, &format!("Add {name}"), longer);
    }
    let can_undo = !chain.is_empty() && chain.iter().all(|step| step.check().is_ok());
    let undo = |longer: &mut Vec<Step>| {
        longer.extend(chain.iter().rev().map(|step| step.inverse()))
    };
    if *args.inverse {
        let longer = can_undo.then(|| edited(&undo)).flatten();
        html += &change("inverse", "Add inverse", longer);
    }
    html += "</div>";
    for (n, &step) in chain.iter().enumerate() {
        let (number, class) = (n + 1, if current == Some(n) { " now" } else { "" });
        let swapped = |other: usize| {
            (other < chain.len())
                .then(|| edited(&|chain| chain.swap(n, other)))
                .flatten()
        };
        let shorter = edited(&|chain| _ = chain.remove(n));
        html += &format!(
            "<div class=\"fig-step{class}\"><div><b>{number}</b><span class=\"mono\">{}</span>{}{}{}</div><div>{}</div></div>",
            step_words(step),
            change("↑", &format!("Move step {number} up"), swapped(n.wrapping_sub(1))),
            change("↓", &format!("Move step {number} down"), swapped(n + 1)),
            change("×", &format!("Remove step {number}"), shorter),
            sliders(n, step),
        );
    }
    html + &change("Start again", "Start again", Some(args.edited.resets())) + "</div>"
}

fn sliders(n: usize, step: Step) -> String {
    let (labels, limit, stride): (&[&str], f64, f64) = match step {
        Step::Translate(_) => (&["x", "y"], 100.0, 5.0),
        Step::Scale(_) => (&["x", "y"], 3.0, 0.1),
        _ => (&["θ"], 3.2, 0.02),
    };
    let mut html = String::new();
    for (index, (label, value)) in labels.iter().zip(step.numbers()).enumerate() {
        html += &format!(
            "<label><span class=\"var\">{label}</span><input type=\"range\" data-input=\"{}\" \
             aria-label=\"{label} of step {}\" min=\"-{limit}\" max=\"{limit}\" step=\"{stride}\" value=\"{value}\"></label>",
            slider_name(n, index),
            n + 1,
        );
    }
    html
}
