//! The list in which the reader adds, reorders, adjusts and removes steps.

use spaces::Step;

use super::sliders::{StepSliders, slider_name};
use super::steps::{self, MOST, StepList};
use crate::kit::controls::{button, disabled};
use crate::prelude::*;
use crate::trace::{Reading, step_words};

/// Changes a chain, or gives `None` if it cannot.
type ChainEdit<'a> = &'a dyn Fn(&mut Vec<Step>) -> Option<()>;

state! {
    pub(super) struct ChainArgs {
        /// As the page gives them.
        pub steps: StepList = StepList(vec![
            Step::Rotate(0.5),
            Step::Translate(vec2(-90.0, 20.0).into()),
        ]),
        /// As the reader has made them.
        edited: Option<StepList> = None,
        /// As they were before a slider moved, so that its range keeps still in use.
        before_sliding: Option<StepList> = None,
        /// How many of the first steps the reader may not change.
        pub fixed: usize = 0,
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
        let fixed = &self.steps.0[..self.steps.0.len().min(*self.fixed)];
        let edited = self.edited.as_ref().filter(|it| it.0.starts_with(fixed));
        &edited.unwrap_or(&self.steps).0
    }
}

/// A step's sliders are no arguments of their own: each edits the chain.
fn update(args: &mut ChainArgs, event: &FigureEvent) -> Result<(), String> {
    if let FigureEvent::Input { name, value } = event {
        let mut chain = args.chain().to_vec();
        for n in *args.fixed..chain.len() {
            let mut numbers = chain[n].numbers();
            if let Some(index) =
                (0..numbers.len()).find(|&it| slider_name(n, it) == *name)
            {
                if args.before_sliding.is_none() {
                    args.before_sliding
                        .replace(Some(Some(StepList(chain.clone()))));
                }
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

impl ChainArgs {
    /// A button that makes an edit, unless that fails or makes the chain too long.
    fn button(&self, label: &str, attributes: &str, edit: ChainEdit) -> String {
        let mut chain = self.chain().to_vec();
        let is_possible = edit(&mut chain).is_some() && chain.len() <= MOST;
        let changes = [
            self.edited.becomes(Some(StepList(chain))),
            self.before_sliding.resets(),
            self.at.resets(),
        ];
        let attributes = format!(" {attributes}{}", disabled(!is_possible));
        button(label, if is_possible { &changes } else { &[] }, &attributes)
    }
}

pub(super) fn draw(args: &ChainArgs, current: Option<usize>) -> String {
    let mut html = String::from(
        "<div class=\"fig-controls fig-editor\"><div class=\"fig-choice\"><span>Add</span>",
    );
    let mut add = |name: &str, more: Option<Vec<Step>>| {
        let edit = |chain: &mut Vec<Step>| more.as_ref().map(|more| chain.extend(more));
        html += &args.button(name, &format!("aria-label=\"Add {name}\""), &edit);
    };
    for (name, numbers) in
        [("translate", &[30.0, 0.0][..]), ("rotate", &[0.5]), ("scale", &[2.0, 1.0])]
    {
        add(name, steps::step(name, numbers).map(|step| vec![step]));
    }
    let chain = args.chain();
    if *args.inverse {
        let can_undo =
            !chain.is_empty() && chain.iter().all(|step| step.check().is_ok());
        add(
            "inverse",
            can_undo.then(|| chain.iter().rev().map(|it| it.inverse()).collect()),
        );
    }
    html += "</div>";
    for (n, &step) in chain.iter().enumerate() {
        let (number, class) = (n + 1, if current == Some(n) { " now" } else { "" });
        let (buttons, sliders) = match n < *args.fixed {
            true => ("<span class=\"fig-comment\">given</span>".into(), String::new()),
            false => (step_buttons(args, n), step_sliders(args, n).html(n, step)),
        };
        html += &format!(
            "<div class=\"fig-step{class}\"><div><b>{number}</b><span class=\"mono\">{}</span>\
             {buttons}</div><div>{sliders}</div></div>",
            step_words(step),
        );
    }
    html + "</div>"
}

fn step_buttons(args: &ChainArgs, n: usize) -> String {
    let mut html = String::new();
    for (arrow, way, to) in [("↑", "up", n.wrapping_sub(1)), ("↓", "down", n + 1)] {
        // The focus goes with the step, so that a second press moves it further.
        let [here, there] =
            [n, to].map(|n| format!("Move step {} {way}", n.wrapping_add(1)));
        let names = format!("aria-label=\"{here}\" data-focus=\"{there}\"");
        html += &args.button(arrow, &names, &|chain| {
            (*args.fixed..chain.len())
                .contains(&to)
                .then(|| chain.swap(n, to))
        });
    }
    let name = format!("aria-label=\"Remove step {}\"", n + 1);
    html + &args.button("×", &name, &|chain| {
        chain.remove(n);
        Some(())
    })
}

fn step_sliders(args: &ChainArgs, n: usize) -> StepSliders {
    let before = args.before_sliding.as_ref().and_then(|it| it.0.get(n));
    let goal = args.goal.as_ref().map_or(&[][..], |goal| &goal.0);
    StepSliders::new(
        *before.unwrap_or(&args.chain()[n]),
        &[&args.steps.0, goal].concat(),
    )
}
