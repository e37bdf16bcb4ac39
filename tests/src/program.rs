//! A chapter as the program that a reader runs.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use course::ChapterId;
use pipeline::Image;

/// A command that runs a chapter with no display, away from the checkout.
pub fn demo(chapter: impl Display) -> Command {
    static BUILT: Mutex<BTreeMap<ChapterId, PathBuf>> = Mutex::new(BTreeMap::new());
    let id = course::chapter(chapter).unwrap().id;
    let mut built = BUILT.lock().unwrap();
    let mut command = Command::new(built.entry(id).or_insert_with(|| build(id)));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.current_dir(std::env::temp_dir());
    command
}

/// Cargo builds no other package's programs for a test, so the test asks for them.
fn build(id: ChapterId) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
    cargo
        .arg(format!("--package=demo{id}"))
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    let program = stdout(&mut cargo).lines().rev().find_map(|line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    program.expect("cargo names the program that it built")
}

/// What a command prints. It must succeed.
#[track_caller]
pub fn stdout(command: &mut Command) -> String {
    let output = command.output();
    let output =
        output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed: {complaint}");
    String::from_utf8(output.stdout).unwrap()
}

/// The one line with which a command refuses its input.
#[track_caller]
pub fn refusal(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{command:?} said: {complaint}");
    assert_eq!(complaint.lines().count(), 1, "{command:?} said: {complaint}");
    complaint
}

/// Reads a PNG, which must be opaque 8-bit RGB.
pub fn read_png(path: &Path) -> Image {
    common::png::decode(&std::fs::read(path).unwrap()).unwrap()
}
