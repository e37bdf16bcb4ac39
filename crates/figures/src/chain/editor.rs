//! The list in which the reader adds, reorders, adjusts and removes steps.

use spaces::Step;

use super::edits::{ChainEdit, EditKind};
use super::sliders::{StepSliders, slider_name};
use super::steps::{self, StepList};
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
        /// What a button asks for, until it has been done.
        edit: Option<ChainEdit> = None,
        /// As they were before a slider moved, so that its range keeps still in use.
        before_sliding: Option<StepList> = None,
        /// How many of the first steps the reader may not change.
        pub fixed: usize = 0,
        pub goal: Option<StepList> = None,
        /// How many steps have been taken; by default, all.
        pub at: Option<Playhead> = None,
        pub reading: Reading = Reading::Point,
        pub switch: bool = true,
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
    event.apply(&mut args.args())?;
    if let Some(chain) = args
        .edit
        .and_then(|edit| edit.apply(args.chain(), *args.fixed))
    {
        args.edited.replace(Some(Some(StepList(chain))));
        args.before_sliding.replace(None);
        args.at.replace(None);
    }
    args.edit.replace(None);
    Ok(())
}

/// A button that makes an edit, unless it cannot be made.
fn edit_button(
    args: &ChainArgs,
    edit: ChainEdit,
    label: &str,
    attributes: &str,
) -> String {
    let is_impossible = edit.apply(args.chain(), *args.fixed).is_none();
    let attributes = format!(" {attributes}{}", disabled(is_impossible));
    button(label, &[args.edit.becomes(Some(edit))], &attributes)
}

pub(super) fn draw(args: &ChainArgs, current: Option<usize>) -> String {
    let mut html = String::from(
        "<div class=\"fig-controls fig-editor\"><div class=\"fig-choice\"><span>Add</span>",
    );
    let kinds = [EditKind::Translate, EditKind::Rotate, EditKind::Scale];
    for kind in kinds
        .into_iter()
        .chain(args.inverse.then_some(EditKind::Inverse))
    {
        let name = format!("aria-label=\"Add {}\"", kind.print());
        html += &edit_button(args, ChainEdit(kind, 0), &kind.print(), &name);
    }
    html += "</div>";
    for (n, &step) in args.chain().iter().enumerate() {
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
    for (arrow, way, number) in [("↑", EditKind::Up, n), ("↓", EditKind::Down, n + 2)]
    {
        // The focus goes with the step, so that a second press moves it further.
        let [here, there] =
            [n + 1, number].map(|it| format!("Move step {it} {}", way.print()));
        let names = format!("aria-label=\"{here}\" data-focus=\"{there}\"");
        html += &edit_button(args, ChainEdit(way, n), arrow, &names);
    }
    let name = format!("aria-label=\"Remove step {}\"", n + 1);
    html + &edit_button(args, ChainEdit(EditKind::Remove, n), "×", &name)
}

fn step_sliders(args: &ChainArgs, n: usize) -> StepSliders {
    let before = args.before_sliding.as_ref().and_then(|it| it.0.get(n));
    let goal = args.goal.as_ref().map_or(&[][..], |goal| &goal.0);
    StepSliders::new(
        *before.unwrap_or(&args.chain()[n]),
        &[&args.steps.0, goal].concat(),
    )
}
