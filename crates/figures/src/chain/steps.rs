//! The reader's chain, kept in an argument as `rotate(0.5); translate(-90, 20)`.

use cgmath::vec2;
use common::parse;
use spaces::Step;
use spaces::format::short;

use crate::prelude::ArgValue;

/// More would not fit the page.
pub(super) const MOST: usize = 8;

/// The largest size of a step's number.
const LARGEST: f64 = 1e4;

#[derive(Clone)]
pub(super) struct StepList(pub Vec<Step>);

impl ArgValue for StepList {
    fn parse(text: &str) -> Result<StepList, String> {
        parse(text).map(StepList)
    }

    fn print(&self) -> String {
        // In full, or else a scale by 3 and its inverse would not quite cancel.
        let print = |step: &Step| {
            let numbers: Vec<String> = step.numbers().iter().map(f64::print).collect();
            format!("{}({})", step.name(), numbers.join(","))
        };
        // No steps at all are `;`, since empty text stands for the default.
        self.0.iter().map(print).collect::<Vec<_>>().join(";") + ";"
    }
}

fn parse(text: &str) -> Result<Vec<Step>, String> {
    let mut steps = Vec::new();
    for item in text
        .split(';')
        .map(str::trim)
        .filter(|item| !item.is_empty())
    {
        let (name, numbers) = item.split_once('(').unwrap_or((item, ""));
        let numbers =
            parse::list(numbers).map_err(|why| format!("in `{item}`, {why}"))?;
        if numbers.iter().any(|number| number.abs() > LARGEST) {
            return Err(format!("the numbers in `{item}` may be at most {LARGEST}"));
        }
        steps.push(step(name.trim(), &numbers).ok_or_else(|| {
            format!("`{item}` is not translate(x, y), rotate(angle) or scale(x, y)")
        })?);
        if steps.len() > MOST {
            return Err(format!("a chain may have up to {MOST} steps"));
        }
    }
    Ok(steps)
}

pub(super) fn step(name: &str, numbers: &[f64]) -> Option<Step> {
    match (name, numbers) {
        ("translate", &[x, y]) => Some(Step::Translate(vec2(x, y).into())),
        ("rotate", &[angle]) => Some(Step::Rotate(angle)),
        ("scale", &[x, y]) => Some(Step::Scale(vec2(x, y).into())),
        _ => None,
    }
}

/// A step as a line of a method chain.
pub(super) fn rust(step: Step) -> String {
    let float = |number| match short(number) {
        text if text.contains('.') => text,
        text => text + ".0",
    };
    match step.numbers()[..] {
        [x, y] => format!(".{}(vec2({}, {}))", step.name(), float(x), float(y)),
        ref numbers => format!(".{}({})", step.name(), float(numbers[0])),
    }
}
