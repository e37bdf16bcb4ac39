//! Finds the simplest case that an answer fails, and what can truly be said about it.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ptr;

use crate::cases::{Case, CaseSet};
use crate::compare::agree;
use crate::explain::first_difference;
use crate::report::Failure;
use crate::suite::{Mistake, fails};
use crate::{TestSuite, similarity};

const NAN: &str = "NaN means \"not a number\". It usually comes from dividing by zero.";

/// Shrinking may run this many cases for each extra one.
const SHRINKS_PER_CASE: usize = 6;

/// Explains the failure of `yours` on `case`, the first of `set` that it fails.
pub(crate) fn diagnose(
    suite: &TestSuite,
    set: &CaseSet,
    case: &Case,
    yours: &dyn Any,
) -> Failure {
    let shrunk = case
        .row
        .is_none()
        .then(|| shrink(set, case, yours))
        .flatten();
    let case = shrunk.as_ref().unwrap_or(case);
    let [expected, actual] = set.illustrate(yours, case);
    let difference = first_difference(&expected, &actual);
    let known = expected
        .is_ok()
        .then(|| matching_mistake(suite, set, yours))
        .flatten();
    let mut clues = Vec::new();
    if let (None, Ok(expected), Ok(actual)) = (known, &expected, &actual) {
        clues.extend(similarity::describe(expected, actual));
        if difference.contains("NaN") {
            clues.push(NAN.into());
        }
        // A case that passes is special only if it is the exception.
        let passed: Vec<_> = set
            .listed()
            .iter()
            .filter(|it| !fails(set, it, yours))
            .collect();
        if case.row.is_some() && passed.len() * 2 <= set.listed().len() {
            clues.extend(passed.first().map(|case| {
                format!(
                    "It passes when {}. What is special there?",
                    set.describe(&case.numbers)
                )
            }));
        }
    }
    Failure {
        clues,
        case: set.heading(case),
        difference,
        advice: known.map(|known| known.advice),
        as_shipped: known.is_some_and(|known| known.is_starter),
        scenes: expected.ok().zip(actual.ok()),
    }
}

/// A case that `yours` also fails, with rounder numbers, if there is one.
fn shrink(set: &CaseSet, case: &Case, yours: &dyn Any) -> Option<Case> {
    let inputs = set.all_inputs();
    let mut tries = 0..SHRINKS_PER_CASE * set.wanted_extra();
    let mut simplest: Option<Case> = None;
    loop {
        let mut improved = false;
        for (n, input) in inputs.iter().enumerate() {
            let numbers = &simplest.as_ref().unwrap_or(case).numbers;
            let changed = |(value, _)| {
                let mut numbers = numbers.clone();
                numbers[n] = value;
                set.extra_case(numbers)
            };
            let candidates = input.simpler(numbers[n]).into_iter().zip(&mut tries);
            let found = candidates
                .filter_map(changed)
                .find(|it| fails(set, it, yours));
            improved |= found.is_some();
            simplest = found.or(simplest);
        }
        if !improved {
            return simplest;
        }
    }
}

/// The first known mistake that gives the results of `yours` in every case.
///
/// In a project, each set tries one function. Those after `failed` may not be written
/// yet, so only the starter has to match them.
fn matching_mistake<'a>(
    suite: &'a TestSuite,
    failed: &CaseSet,
    yours: &dyn Any,
) -> Option<&'a Mistake> {
    let results = RefCell::new(HashMap::new());
    let matches = |known: &Mistake, set: &CaseSet| {
        set.all().all(|case| {
            let mut results = results.borrow_mut();
            let actual = results
                .entry(ptr::from_ref(case))
                .or_insert_with(|| set.attempt(yours, case));
            agree(&set.run(&*known.answer, case), actual)
        })
    };
    suite.mistakes.iter().find(|known| {
        let whole_stage = known.is_starter || !suite.is_project();
        let sets = suite.sets_of(failed.stage);
        let others = sets.take_while(|set| whole_stage || !ptr::eq(*set, failed));
        let mut others = others.filter(|set| !ptr::eq(*set, failed));
        matches(known, failed) && others.all(|set| matches(known, set))
    })
}
