//! Starts other programs.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::{env, fmt};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::Watchdog;

/// The process group that [`contain_children`] has made.
static GROUP: OnceLock<Option<i32>> = OnceLock::new();

/// A program failed and has already said why, so there is nothing to add.
#[derive(Debug)]
pub struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("see the message above")
    }
}

impl std::error::Error for Reported {}

/// From now on, what [`program`] starts, and all that it starts in turn, ends when the
/// result is dropped or this process dies.
pub fn contain_children() -> Result<Watchdog> {
    // SIGTERM first, so that a linker or a browser can remove its own temporary files.
    let script = "read line || { kill -s TERM 0; sleep 1; }; kill -s KILL 0";
    let watchdog = Watchdog::start(script, "".as_ref(), Stdio::null())?;
    GROUP.get_or_init(|| watchdog.group());
    Ok(watchdog)
}

/// The folder that cargo builds into.
pub fn target_folder() -> Result<PathBuf> {
    match env::var_os("CARGO_TARGET_DIR") {
        Some(folder) => Ok(std::path::absolute(folder)?),
        None => Ok(crate::root()?.join("target")),
    }
}

/// `name`, to be run in the root of the repository.
pub fn program(name: impl AsRef<OsStr>) -> Result<Command> {
    let mut command = program_here(name);
    command.current_dir(crate::root()?);
    if env::var_os("CARGO_TARGET_DIR").is_some() {
        command.env("CARGO_TARGET_DIR", target_folder()?);
    }
    Ok(command)
}

/// `name`, to be run where the user stands, so that relative paths mean what they typed.
pub fn program_here(name: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(name);
    #[cfg(unix)]
    if let Some(&Some(group)) = GROUP.get() {
        std::os::unix::process::CommandExt::process_group(&mut command, group);
        // Outside the terminal's own group, a program that read from it would be stopped.
        command.stdin(Stdio::null());
    }
    // Cargo sets these for xtask. Build scripts that watch them would run again
    // whenever a build moved between here and a terminal.
    for (key, _) in env::vars_os() {
        let ours = |key: &str| {
            key.starts_with("CARGO_PKG_") || key.starts_with("CARGO_MANIFEST_")
        };
        if key.to_str().is_some_and(ours) {
            command.env_remove(key);
        }
    }
    command
}

/// The cargo that started this program, with these arguments.
pub fn cargo(arguments: &[&str]) -> Result<Command> {
    let mut command = program(env::var_os("CARGO").unwrap_or("cargo".into()))?;
    command.args(arguments);
    Ok(command)
}

/// Runs `command` to its end. An error names it.
pub fn run(command: &mut Command) -> Result<()> {
    ensure!(succeeds(command)?, "`{}` failed", shown(command));
    Ok(())
}

/// Runs one of our own programs, which explains its own failures.
pub fn hand_over(command: &mut Command) -> Result<()> {
    ensure!(succeeds(command)?, Reported);
    Ok(())
}

/// What `command` prints, if it succeeds.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| cannot_start(command))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{}` failed: {}", shown(command), stderr.trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Runs a `cargo build`, whose messages are shown, and gives its record of each thing
/// that it built or found fresh.
pub fn artifacts(build: &mut Command) -> Result<Vec<Value>> {
    build
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit());
    let output = build.output().with_context(|| cannot_start(build))?;
    ensure!(output.status.success(), Reported);
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    Ok(messages
        .map_while(Result::ok)
        .filter(|it| it["reason"] == "compiler-artifact")
        .collect())
}

/// As [`artifacts`], for a build of one program. Gives its file.
pub fn executable(build: &mut Command) -> Result<PathBuf> {
    let artifacts = artifacts(build)?;
    let files: Vec<_> = artifacts
        .iter()
        .filter_map(|it| it["executable"].as_str())
        .collect();
    ensure!(
        files.len() == 1,
        "expected one program, but the package has {}",
        files.len()
    );
    Ok(files[0].into())
}

fn succeeds(command: &mut Command) -> Result<bool> {
    Ok(command
        .status()
        .with_context(|| cannot_start(command))?
        .success())
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start `{}`; is it installed?", command.get_program().display())
}

fn shown(command: &Command) -> String {
    let program = std::path::Path::new(command.get_program()).file_stem();
    let words = program.into_iter().chain(command.get_args());
    words
        .map(OsStr::to_string_lossy)
        .collect::<Vec<_>>()
        .join(" ")
}
