//! Stopping a command, with a stand-in for cargo that never ends.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};
use std::{fs, thread};

/// Like a server that is rebuilding, it has a child. That one ignores SIGTERM.
const CARGO: &str = r#"
    echo draft > "$TMPDIR/draft"
    (trap '' TERM; echo "$TMPDIR/draft"; exec sleep 300) &
    wait"#;

/// It only ends a test that has failed.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Sends `signal` to the command, and waits for all that it started to end. Gives the
/// stand-in's temporary file.
fn stop(root: &Path, words: &[&str], signal: &str) -> String {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"))
        .args(words)
        .current_dir(root)
        .env("PATH", root.join("bin"))
        .env("CARGO", "/bin/sh")
        .env("TMPDIR", root)
        .process_group(0)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut stdout = BufReader::new(xtask.stdout.take().unwrap());
    let mut draft = String::new();
    stdout.read_line(&mut draft).unwrap();
    assert!(Path::new(draft.trim()).is_file(), "{draft}");

    let kill = format!("kill -s {signal}{}", xtask.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    // The pipe closes when the last process that shares it has ended.
    let (ended, end) = channel();
    thread::spawn(move || ended.send(stdout.read_to_end(&mut Vec::new())));
    assert!(end.recv_timeout(TIMEOUT).is_ok(), "{words:?} outlives `{kill}`");
    assert!(!xtask.wait().unwrap().success());
    draft.trim().to_owned()
}

/// A repository in which cargo is the stand-in, and nothing can be installed.
fn repository() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    fs::create_dir(root.join("book")).unwrap();
    fs::write(root.join("book/book.toml"), "").unwrap();
    for subcommand in ["run", "test"] {
        fs::write(root.join(subcommand), CARGO).unwrap();
    }
    fs::create_dir(root.join("bin")).unwrap();
    for tool in ["rm", "sleep"] {
        let link = root.join("bin").join(tool);
        std::os::unix::fs::symlink(which::which(tool).unwrap(), link).unwrap();
    }
    folder
}

#[test]
fn no_process_outlives_its_command() {
    // A terminal sends its signals to the whole group, which `-` names.
    for signal in ["INT -- -", "HUP -- -", "INT ", "HUP ", "TERM ", "KILL "] {
        stop(repository().path(), &["book", "--serve"], signal);
    }
}

#[test]
fn no_temporary_file_outlives_its_command() {
    for (command, signal) in [("bench", "KILL "), ("test", "INT -- -")] {
        let root = repository();
        let draft = stop(root.path(), &[command], signal);
        let (folder, start) = (Path::new(&draft).parent().unwrap(), Instant::now());
        while folder.exists() {
            assert!(start.elapsed() < TIMEOUT, "{command} leaves {draft}");
            thread::sleep(Duration::from_millis(25));
        }
    }
}

#[test]
fn what_a_power_cut_left_is_removed_and_what_is_in_use_is_not() {
    let target = tempfile::tempdir().unwrap();
    let first = target.path().join("scratch/scratch-0");
    fs::create_dir_all(first.join("left")).unwrap();
    let scratch = xtask::Scratch::new(target.path()).unwrap();
    assert_eq!(scratch.path(), first);
    assert!(!first.join("left").exists());

    fs::write(first.join("draft"), "").unwrap();
    drop(xtask::Scratch::new(target.path()).unwrap());
    assert!(first.join("draft").exists());
}

#[test]
fn a_file_that_appears_meanwhile_is_not_overwritten() {
    let target = tempfile::tempdir().unwrap();
    let file = target.path().join("answer.rs");
    let scratch = xtask::Scratch::new(target.path()).unwrap();
    for text in ["first", "second"] {
        scratch.create(&file, text.as_bytes()).unwrap();
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "first");
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
}
