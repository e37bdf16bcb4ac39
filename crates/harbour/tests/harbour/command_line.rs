//! The program, as a reader runs it.

use std::fs;
use std::path::Path;
use std::process::Command;

use harbour::STAGES;

/// What it prints: `Ok` if it succeeds, and otherwise its complaint.
fn run(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_harbour"));
    let output = command
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.code() {
        Some(0) => Ok(text(output.stdout)),
        Some(1) => Err(text(output.stderr)),
        other => panic!("{arguments}: {other:?}, {}", text(output.stderr)),
    }
}

#[test]
fn a_chapter_shows_the_last_stage_that_it_has_seen() {
    let title =
        |stage: &str| (harbour::after(stage.parse().unwrap()).unwrap().start)().title();
    for (arguments, stage) in [
        ("--chapter 2 --help", "02"),
        ("--chapter=ch04 --help", "02"),
        ("--chapter 15 --help", "13"),
        ("--help --chapter 15B", "15b"),
        ("--chapter 2 --chapter 26 --help", "25b"),
        ("--help", STAGES.last().unwrap().chapter),
    ] {
        let help = run(Path::new("."), arguments).unwrap();
        assert_eq!(help.lines().next(), Some(title(stage)), "{arguments}");
        assert!(help.contains("--chapter <ID>") && help.contains("800x500"));
    }
}

#[test]
fn a_stage_takes_the_options_of_every_demo() {
    let folder = tempfile::tempdir().unwrap();
    let printed =
        run(folder.path(), "--keys right*9 --chapter 11 --png a.png --pixel 400,499");
    assert!(printed.unwrap().contains("(39, 44, 102)"), "the top of the sky");
    let image = common::png::decode(&fs::read(folder.path().join("a.png")).unwrap());
    assert_eq!(image.unwrap().size(), harbour::SIZE);
    assert!(
        run(folder.path(), "--chapter 13 --trace")
            .unwrap()
            .contains("cabin")
    );
}

#[test]
fn a_refusal_names_its_cause_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.glb"), "my notes").unwrap();
    for (arguments, cause) in [
        ("--chapter 1", "no harbour yet in chapter 1: it begins in chapter 2"),
        ("--chapter 99", "--chapter: there is no chapter 99"),
        ("--chapter boats", "`boats` is not a chapter's id"),
        ("--chapter --png a.png", "--chapter needs a value"),
        ("--chapters 2", "'--chapters'"),
        ("--gltf a.gltf", "end its name with .glb"),
        ("--gltf a.glb --png a.png", "does not go with \"--png\""),
        ("--gltf nowhere/a.glb", "its folder does not exist; give --gltf another"),
        ("--gltf notes.glb", "is not a binary glTF file, so it would be lost"),
    ] {
        let error = run(folder.path(), arguments).unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read(folder.path().join("notes.glb")).unwrap(), b"my notes");
}

#[test]
fn the_model_is_saved_and_may_be_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        run(folder.path(), "--gltf harbour.glb").unwrap();
        assert!(fs::read(folder.path().join("harbour.glb")).unwrap() == harbour::glb());
    }
}
