//! Runs one exercise's program, and says how it went.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fmt, fs};

use anyhow::Result;
use serde_json::{Value, json};
use wait_timeout::ChildExt;

use super::catalogue::Exercise;
use super::package::RESULTS;

/// The checker stops a case that hangs much sooner. This is for a loop outside it.
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Passes,
    NotStarted,
    /// It has been run, and fails just as its starter does.
    AsShipped,
    Fails,
    Crashes,
    NeverEnds,
    NeverChecked,
    DoesNotCompile,
    NoChecker,
    Missing,
}

pub struct Verdict {
    pub state: State,
    /// A title and a `passed` for each stage of a project that has been run.
    stages: Vec<Value>,
}

impl From<State> for Verdict {
    fn from(state: State) -> Verdict {
        Verdict { state, stages: Vec::new() }
    }
}

impl Verdict {
    pub fn of(program: &Path, exercise: &Exercise, aloud: bool) -> Result<Verdict> {
        let record = crate::root()?
            .join(RESULTS)
            .join(&exercise.name)
            .with_extension("json");
        let _there_may_be_none = fs::remove_file(&record);
        let mut command = crate::process::program(program)?;
        command.env_remove("EXERCISE_WINDOW").stdin(Stdio::null());
        if !aloud {
            command.stdout(Stdio::null()).stderr(Stdio::null());
        }
        let mut child = command.spawn()?;
        let status = child.wait_timeout(PATIENCE)?;
        if status.is_none() {
            child.kill()?;
            child.wait()?;
        }
        let record = fs::read(record).unwrap_or_default();
        let record: Value = serde_json::from_slice(&record).unwrap_or_default();
        let state = match status.map(|status| status.code()) {
            None => State::NeverEnds,
            Some(Some(0)) if record["passed"] == true => State::Passes,
            Some(Some(0)) => State::NeverChecked,
            Some(Some(1)) if record["as_shipped"] == true => State::AsShipped,
            Some(Some(1)) => State::Fails,
            Some(_) => State::Crashes,
        };
        let stages = record["stages"].as_array().cloned().unwrap_or_default();
        Ok(Verdict { state, stages })
    }

    pub fn json(&self, exercise: &Exercise) -> Value {
        let mut row = json!({
            "name": exercise.name,
            "chapter": exercise.chapter.id.number,
            "id": exercise.chapter.id.to_string(),
            "passed": self.state == State::Passes,
            "status": self.to_string(),
        });
        if !self.stages.is_empty() {
            row["stages"] = self.stages.clone().into();
        }
        row
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let passed = self
            .stages
            .iter()
            .filter(|stage| stage["passed"] == true)
            .count();
        f.write_str(match self.state {
            State::Passes => "passes",
            _ if passed > 0 => {
                return write!(f, "{passed} of {} stages", self.stages.len());
            }
            State::NotStarted => "not started",
            State::AsShipped | State::Fails => "not yet",
            State::Crashes => "crashes",
            State::NeverEnds => "never ends",
            State::NeverChecked => "main no longer runs the check",
            State::DoesNotCompile => "does not compile",
            State::NoChecker => "not checked, because the checker did not build",
            State::Missing => "missing",
        })
    }
}
