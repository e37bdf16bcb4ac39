//! The reader's own answers.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use crate::{
    ANSWERS, assert_says, checkout, edited, exercise, original, real, run, write,
};

/// Writes `file` as `cp -p` or an archive would, with a time long past.
fn write_old(file: PathBuf, text: &str) {
    write(file.clone(), text);
    let file = File::options().write(true).open(file).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().flatten();
    let mut names: Vec<_> = entries
        .map(|it| it.file_name().display().to_string())
        .collect();
    names.sort();
    names
}

#[test]
fn missing_files_are_made_and_none_is_overwritten() {
    let checkout = checkout(&["ch04_wall", "ch05_glide", "ch05_hit"]);
    let (root, answers) = (checkout.path(), checkout.path().join(ANSWERS));
    write(answers.join("ch04_wall.rs"), "");
    assert_says(&mut exercise(root, &["5"]), true, "ch05_hit    not started");
    assert_eq!(names_in(&answers), ["ch04_wall.rs", "ch05_glide.rs", "ch05_hit.rs"]);
    let read = |name| fs::read_to_string(answers.join(name)).unwrap();
    assert_eq!(read("ch04_wall.rs"), "");
    assert_eq!(read("ch05_glide.rs"), original("ch05_glide", "starter"));
    let permissions = |name| answers.join(name).metadata().unwrap().permissions();
    assert_eq!(permissions("ch05_glide.rs"), permissions("ch04_wall.rs"));

    // Deleting a file starts it afresh.
    fs::remove_file(answers.join("ch04_wall.rs")).unwrap();
    let made = "Made crates/exercises/src/bin/ch04_wall.rs for you";
    assert_says(&mut exercise(root, &["5"]), true, made);
    assert_eq!(read("ch04_wall.rs"), original("ch04_wall", "starter"));
}

#[test]
fn the_report_that_the_book_shows_is_the_one_that_is_given() {
    let checkout = checkout(&["ch05_glide"]);
    let answer = edited("ch05_glide", "to - from", "to");
    write(checkout.path().join(ANSWERS).join("ch05_glide.rs"), &answer);
    let page = real("book/src/exercises.md");
    let shown = page.split("```text\n").nth(1).unwrap().split("```").next();
    assert_says(&mut exercise(checkout.path(), &["glide"]), false, shown.unwrap());
}

#[test]
fn an_answer_is_judged_by_its_contents_and_not_by_its_age() {
    let checkout = checkout(&["ch05_glide"]);
    let (root, answers) = (checkout.path(), checkout.path().join(ANSWERS));
    let glide = answers.join("ch05_glide.rs");
    let check = || exercise(root, &["glide"]);
    write(glide.clone(), &original("ch05_glide", "solution"));
    assert_says(&mut check(), true, "passes");
    write_old(glide.clone(), &original("ch05_glide", "starter"));
    assert_says(&mut check(), false, "difference: target/exercises/ch05_glide.png");
    assert!(root.join("target/exercises/ch05_glide.png").is_file());

    // So is all that it draws on: a module, a file beyond the package, and a library.
    let answer = edited("ch05_glide", "to - from", "(to - from) * ways::SCALE");
    write_old(glide.clone(), &(answer + "mod ways;"));
    let module = "pub const SCALE: f64 = include!(\"../../../../../notes/a.txt\") * exercises::B;";
    write_old(answers.join("ways/mod.rs"), module);
    for (a, b, passes) in
        [("0.5", "2.0", true), ("2.0", "2.0", false), ("2.0", "0.5", true)]
    {
        write_old(root.join("notes/a.txt"), a);
        write_old(answers.join("../lib.rs"), &format!("pub const B: f64 = {b};"));
        assert_says(&mut check(), passes, if passes { "passes" } else { "not pass" });
    }
    write_old(answers.join("ways/mod.rs"), "\npub const SCALE: f64 = 1;");
    assert_says(&mut check(), false, " crates/exercises/src/bin/ways/mod.rs:2:24");
    fs::remove_dir_all(answers.join("ways")).unwrap();
    assert_says(&mut check(), false, "file not found for module `ways`");

    assert_eq!(glide.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
    assert_eq!(names_in(&answers), ["ch05_glide.rs"]);
}

#[test]
fn a_window_shows_the_present_answer_and_takes_paths_from_where_the_reader_is() {
    let checkout = checkout(&["ch05_glide"]);
    let package = checkout.path().join("crates/exercises");
    let picture = |which| {
        write_old(
            package.join("src/bin/ch05_glide.rs"),
            &original("ch05_glide", which),
        );
        let arguments = ["glide", "--window", "--", "--png", "mine.png"];
        assert_says(&mut exercise(&package, &arguments), true, "");
        fs::read(package.join("mine.png")).unwrap()
    };
    let solved = picture("solution");
    assert!(picture("starter") != solved);
    assert!(picture("solution") == solved);

    let answer = "src/bin/ch05_glide.rs";
    let arguments = ["glide", "--window", "--", "--png", answer];
    assert_says(&mut exercise(&package, &arguments), false, answer);
    let kept = fs::read_to_string(package.join(answer)).unwrap();
    assert_eq!(kept, original("ch05_glide", "solution"));
}

#[test]
fn cargo_xtask_works_in_every_folder() {
    let checkout = checkout(&[]);
    let root = checkout.path();
    // The real xtask cannot be built again while it is under test.
    let stand_in = r#"fn main() {
        let here = std::env::current_dir().unwrap();
        print!("{:?} {:?}", here.file_name().unwrap(), Vec::from_iter(std::env::args().skip(1)));
        std::process::exit(3)
    }"#;
    write(root.join("xtask/src/main.rs"), stand_in);
    write(root.join("xtask/Cargo.toml"), "[package]\nname = 'xtask'\nedition = '2024'");
    write(root.join("Cargo.toml"), "[workspace]\nmembers = ['xtask']");
    fs::copy(root.join("Cargo.lock"), root.join("crates/exercises/Cargo.lock"))
        .unwrap();
    for folder in ["book", "crates/exercises", "crates/exercises/src", ANSWERS] {
        fs::create_dir_all(root.join(folder)).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(["xtask", "exercise", "--from", "a b"])
            .current_dir(root.join(folder))
            .env_remove("CARGO_TARGET_DIR")
            .env("CARGO_NET_OFFLINE", "true");
        let (succeeded, out, err) = run(&mut cargo);
        let name = folder.rsplit('/').next().unwrap();
        assert_eq!(out, format!(r#""{name}" ["exercise", "--from", "a b"]"#), "{err}");
        assert!(!succeeded);
    }
}
