//! Runs an answer through the cases. Nothing here is generic, so none of it is
//! compiled again when a learner edits an exercise.

use std::any::Any;
use std::rc::Rc;

use pipeline::Image;
use spaces::format::short;

use crate::compare::{Outcome, agree, first_fault};
use crate::report::{Failure, Report};
use crate::{Scene, guard, likeness};

const NAN: &str = "NaN means \"not a number\". It usually comes from dividing by zero.";

type Run = dyn Fn(&dyn Any, &[f64], &mut Scene);

/// An [`Exercise`](crate::Exercise), with the type of its answer forgotten.
pub struct Plan {
    /// The name of its file, such as `ch05_glide`.
    pub name: &'static str,
    /// If it needs OpenGL, [`pictures`](Self::pictures) as PNGs.
    pub saved: Option<[&'static [u8]; 2]>,
    pub(crate) solution: Rc<dyn Any>,
    pub(crate) stages: Vec<Stage>,
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) alternatives: Vec<Rc<dyn Any>>,
}

pub(crate) struct Stage {
    pub title: &'static str,
    pub inputs: Vec<&'static str>,
    pub cases: Vec<Vec<f64>>,
    pub run: Box<Run>,
}

pub(crate) struct Mistake {
    pub work: Rc<dyn Any>,
    pub advice: &'static str,
    pub shipped: bool,
}

impl Stage {
    /// `x = 1, y = 2`.
    pub fn describe(&self, case: &[f64]) -> String {
        let inputs = self.inputs.iter().zip(case);
        let named = inputs.map(|(name, value)| format!("{name} = {}", short(*value)));
        named.collect::<Vec<_>>().join(", ")
    }

    fn heading(&self, n: usize) -> String {
        let case = format!("Case {} of {}", n + 1, self.cases.len());
        match self.describe(&self.cases[n]).as_str() {
            "" => case,
            inputs => format!("{case}: {inputs}"),
        }
    }

    fn outcome(&self, work: &dyn Any, n: usize) -> Outcome {
        guard::catch(|| {
            let mut scene = Scene::new(Scene::SIZE, false);
            (self.run)(work, &self.cases[n], &mut scene);
            scene.finish()
        })
    }
}

impl Plan {
    /// The page that its name starts with, such as `ch13b`.
    pub fn page(&self) -> &'static str {
        self.name.split('_').next().unwrap_or_default()
    }

    /// Whether it has titled stages.
    pub fn is_project(&self) -> bool {
        self.stages.iter().any(|stage| !stage.title.is_empty())
    }

    /// The inputs of the first case.
    pub fn first_case(&self) -> String {
        self.stages[0].describe(&self.stages[0].cases[0])
    }

    /// The picture of the first case, as solved and as shipped.
    pub fn pictures(&self) -> Result<[Image; 2], String> {
        let shipped = self.mistakes.iter().find(|mistake| mistake.shipped);
        let shipped = &shipped.ok_or("the exercise has no starter")?.work;
        let picture =
            |work| self.stages[0].outcome(work, 0).map(|it| it.image().clone());
        Ok([picture(&*self.solution)?, picture(&**shipped)?])
    }

    /// The reports on the solution and on each other right answer.
    pub fn right_answers(&self) -> impl Iterator<Item = Report> {
        let answers = [&self.solution].into_iter().chain(&self.alternatives);
        answers.map(|work| self.judge(&**work, &mut |_| {}))
    }

    /// The advice for each known mistake, with the report on that mistake.
    pub fn wrong_answers(&self) -> impl Iterator<Item = (&'static str, Report)> {
        let mistakes = self.mistakes.iter();
        mistakes.map(|known| (known.advice, self.judge(&*known.work, &mut |_| {})))
    }

    /// `progress` hears of each stage, since the next may never end.
    pub(crate) fn judge(
        &self,
        yours: &dyn Any,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let mut report = Report {
            name: self.name,
            stages: self
                .stages
                .iter()
                .map(|stage| (stage.title, false))
                .collect(),
            cases: self.stages.iter().map(|stage| stage.cases.len()).sum(),
            failure: None,
        };
        for (n, stage) in self.stages.iter().enumerate() {
            progress(&report);
            let failure = self.first_failure(stage, yours);
            report.stages[n].1 = failure.is_none();
            report.failure = report.failure.or(failure);
        }
        progress(&report);
        report
    }

    fn first_failure(&self, stage: &Stage, yours: &dyn Any) -> Option<Failure> {
        let attempt = |n| guard::in_time(stage.heading(n), || stage.outcome(yours, n));
        let mut outcomes: Vec<Outcome> = (0..stage.cases.len()).map(attempt).collect();
        let (n, expected, fault) =
            outcomes.iter().enumerate().find_map(|(n, yours)| {
                let expected = stage.outcome(&*self.solution, n);
                let fault = first_fault(&expected, yours)?;
                Some((n, expected, fault))
            })?;

        let alike =
            |known: &Mistake, n| agree(&stage.outcome(&*known.work, n), &outcomes[n]);
        let suspects: Vec<_> = self.mistakes.iter().filter(|it| alike(it, n)).collect();
        let always = suspects
            .iter()
            .find(|it| (0..outcomes.len()).all(|n| alike(it, n)));
        // Work that differs from the starter anywhere is no longer as shipped.
        let known = always.or(suspects.iter().find(|it| !it.shipped));
        let known = known.filter(|_| expected.is_ok());
        let mut clues = Vec::new();
        if let (None, Ok(expected), Ok(yours)) = (known, &expected, &outcomes[n]) {
            clues.extend(likeness::describe(expected, yours));
            if fault.contains("NaN") {
                clues.push(NAN.into());
            }
            let passes =
                |&n: &usize| agree(&stage.outcome(&*self.solution, n), &outcomes[n]);
            let passed = (0..outcomes.len()).find(passes).map(|n| &stage.cases[n]);
            clues.extend(passed.map(|case| {
                format!(
                    "It passes when {}. What is special there?",
                    stage.describe(case)
                )
            }));
        }
        Some(Failure {
            clues,
            case: stage.heading(n),
            fault,
            advice: known.map(|known| known.advice),
            as_shipped: known.is_some_and(|known| known.shipped),
            scenes: expected.ok().zip(outcomes.swap_remove(n).ok()),
        })
    }
}
