//! What `new` and `share` refuse. tests/tests/mine.rs builds and runs real programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::WalkDir;

/// A checkout in which nothing has been built, with a program named `game`.
fn checkout() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in [
        "book/book.toml",
        "Cargo.lock",
        chapter_list::FILE,
        "crates/common/examples/new_flat.rs",
    ] {
        let copy = folder.path().join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(xtask::root().unwrap().join(file), copy).unwrap();
    }
    assert_eq!(refusal(folder.path(), &["new", "game"]), None);
    folder
}

fn refusal(root: &Path, arguments: &[&str]) -> Option<String> {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = xtask
        .current_dir(root)
        .env_remove("CARGO_TARGET_DIR")
        .args(arguments)
        .output()
        .unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

fn contents(root: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let all = WalkDir::new(root).sort_by_file_name().into_iter().flatten();
    all.map(|it| (it.path().to_owned(), fs::read(it.path()).ok()))
        .collect()
}

#[track_caller]
fn assert_refused(root: &Path, arguments: &[&str], cause: &str) {
    let before = contents(root);
    let said = refusal(root, arguments).unwrap_or_default();
    assert!(said.contains(cause) && said.lines().count() == 1, "{arguments:?}: {said}");
    assert!(contents(root) == before, "{arguments:?} changed a file");
}

#[test]
fn a_bad_name_is_refused_and_nothing_changes() {
    let root = checkout();
    let main = fs::read_to_string(root.path().join("mine/game/src/main.rs")).unwrap();
    assert!(main.contains(r#"const TITLE: &str = "game";"#));
    let long = "a".repeat(65);
    for (cause, names) in [
        ("exists already", &["game", "GAME"][..]),
        ("is a path", &["../game", "a/b", "a\\b", "/tmp", ".", ".."]),
        (
            "cannot name a package",
            &["", "my game", "3d", "é", "a\"b", "a\nb", "c:", &long],
        ),
        (
            "already has a use",
            &["fn", "test", "deps", "COM1", "common", "gl", "xtask", "demo05"],
        ),
    ] {
        for name in names {
            assert_refused(root.path(), &["new", name], cause);
        }
    }
}

#[test]
fn a_bad_share_is_refused_before_anything_is_built() {
    let root = checkout();
    for file in ["mine.html", "notes.gif"] {
        fs::write(root.path().join(file), "<!doctype html>\nMy own work").unwrap();
    }
    fs::create_dir(root.path().join("folder.gif")).unwrap();
    for (arguments, cause) in [
        ("gane --output a.gif", "yours are game"),
        ("../crates/common --output a.gif", "no program named"),
        ("demo99 --output a.gif", "99"),
        ("game --output a.mp4", "must end in .html or .gif"),
        ("game --output nowhere/a.gif", "its folder does not exist"),
        ("game --output mine.html", "would be lost"),
        ("mine/game/ --output notes.gif", "is not a GIF"),
        ("demo05 --output folder.gif", "is not a GIF"),
        ("game --output a.html -- --size 9x9", "only for a GIF"),
    ] {
        let arguments: Vec<_> =
            ["share"].into_iter().chain(arguments.split(' ')).collect();
        assert_refused(root.path(), &arguments, cause);
    }
}
