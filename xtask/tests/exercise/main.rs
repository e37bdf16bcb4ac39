//! `cargo xtask exercise`. No test touches the files of whoever runs it.

mod handed_in;
mod own;
mod upgrade;
mod watch;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const ANSWERS: &str = "crates/exercises/src/bin";
const ORIGINALS: &str = "crates/checks/src/exercises";

/// `cargo xtask exercise`, run in `folder`. It shares the real checkout's builds.
fn exercise(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command
        .current_dir(folder)
        .env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap(),
        )
        .arg("exercise")
        .args(arguments);
    command
}

/// Whether the command succeeded, and what it printed to stdout and to stderr.
fn run(command: &mut Command) -> (bool, String, String) {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr]
        .map(|it| String::from_utf8(it).unwrap().replace('\\', "/"));
    (output.status.success(), out, err)
}

/// Holds that the command ends as `succeeds` says, and prints `text`.
#[track_caller]
fn assert_says(command: &mut Command, succeeds: bool, text: &str) {
    let (succeeded, out, err) = run(command);
    let said = out + &err;
    assert!(succeeded == succeeds && said.contains(text), "no {text:?} in {said}");
}

fn real(file: &str) -> String {
    fs::read_to_string(xtask::root().unwrap().join(file)).unwrap()
}

/// An exercise's `starter` or `solution`.
fn original(name: &str, which: &str) -> String {
    real(&format!("{ORIGINALS}/{name}/{which}.rs"))
}

fn edited(name: &str, from: &str, to: &str) -> String {
    let solution = original(name, "solution");
    assert!(solution.contains(from), "{name} has no {from:?}");
    solution.replace(from, to)
}

fn write(file: PathBuf, text: &str) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

/// A new checkout of the course with only these exercises, and no answers.
fn checkout(exercises: &[&str]) -> TempDir {
    let folder = tempfile::Builder::new()
        .prefix("a reader's")
        .tempdir()
        .unwrap();
    let files = [
        ".cargo/config.toml",
        ".gitattributes",
        ".gitignore",
        "Cargo.lock",
        "book/book.toml",
        chapter_list::FILE,
        "crates/exercises/src/main.rs",
        "crates/exercises/xtask/Cargo.toml",
        "crates/exercises/xtask/main.rs",
    ];
    let starters = exercises
        .iter()
        .map(|it| format!("{ORIGINALS}/{it}/starter.rs"));
    for file in starters.chain(files.map(String::from)) {
        write(folder.path().join(&file), &real(&file));
    }
    // Its libraries are the real ones, which are built already.
    let crates = xtask::root().unwrap().join("crates/");
    let crates = format!("path = \"{}", crates.display()).replace('\\', "/");
    let manifest = "crates/exercises/Cargo.toml";
    write(
        folder.path().join(manifest),
        &real(manifest).replace("path = \"../", &crates),
    );
    folder
}
