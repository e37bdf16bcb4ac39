//! Runs one exercise's program, and says how it went.

use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{fmt, fs};

use anyhow::Result;
use serde_json::{Value, json};
use wait_timeout::ChildExt;

use super::catalogue::ExerciseId;

/// The checker stops a case that hangs much sooner. This is for a loop outside it.
const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseStatus {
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
    pub status: ExerciseStatus,
    /// A title and a `passed` for each stage of a project that has been run.
    stages: Vec<Value>,
}

impl From<ExerciseStatus> for Verdict {
    fn from(status: ExerciseStatus) -> Verdict {
        Verdict { status, stages: Vec::new() }
    }
}

impl Verdict {
    /// Runs `program`, which writes to the files `record` and `picture`.
    pub fn of(
        program: &Path,
        record: &Path,
        picture: &Path,
        verbose: bool,
    ) -> Result<Verdict> {
        fs::write(record, "")?;
        let mut command = crate::process::program_here(program);
        command
            .env("EXERCISE_RECORD", record)
            .env("EXERCISE_PICTURE", crate::relative(picture))
            .env_remove("EXERCISE_WINDOW")
            .stdin(Stdio::null());
        if !verbose {
            command.stdout(Stdio::null()).stderr(Stdio::null());
        }
        let mut child = command.spawn()?;
        let exit = child.wait_timeout(TIMEOUT)?;
        if exit.is_none() {
            child.kill()?;
            child.wait()?;
        }
        let record = fs::read(record).unwrap_or_default();
        let record: Value = serde_json::from_slice(&record).unwrap_or_default();
        let status = match exit.map(|exit| exit.code()) {
            None => ExerciseStatus::NeverEnds,
            Some(Some(0)) if record["passed"] == true => ExerciseStatus::Passes,
            Some(Some(0)) => ExerciseStatus::NeverChecked,
            Some(Some(1)) if record["as_shipped"] == true => ExerciseStatus::AsShipped,
            Some(Some(1)) => ExerciseStatus::Fails,
            Some(_) => ExerciseStatus::Crashes,
        };
        let stages = record["stages"].as_array().cloned().unwrap_or_default();
        Ok(Verdict { status, stages })
    }

    pub fn json(&self, exercise: &ExerciseId) -> Value {
        let mut row = json!({
            "name": exercise.name,
            "chapter": exercise.chapter.id.number,
            "id": exercise.chapter.id.to_string(),
            "passed": self.status == ExerciseStatus::Passes,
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
        f.write_str(match self.status {
            ExerciseStatus::Passes => "passes",
            _ if passed > 0 => {
                return write!(f, "{passed} of {} stages", self.stages.len());
            }
            ExerciseStatus::NotStarted => "not started",
            ExerciseStatus::AsShipped | ExerciseStatus::Fails => "not yet",
            ExerciseStatus::Crashes => "crashes",
            ExerciseStatus::NeverEnds => "never ends",
            ExerciseStatus::NeverChecked => "main no longer runs the check",
            ExerciseStatus::DoesNotCompile => "does not compile",
            ExerciseStatus::NoChecker => {
                "not checked, because the checker did not build"
            }
            ExerciseStatus::Missing => "missing",
        })
    }
}
