//! Answers that are checked with `--from`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use serde_json::Value;

use crate::{ANSWERS, assert_says, checkout, edited, exercise, original, run, write};

/// The command for the answers in `folder`, run in the real checkout.
fn from(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = exercise(&xtask::root().unwrap(), arguments);
    command.arg("--from").arg(folder);
    command
}

/// The picture that a report names.
fn picture(report: &str) -> PathBuf {
    let (_, rest) = report.split_once("the difference: ").expect(report);
    rest.lines().next().unwrap().into()
}

#[test]
fn each_file_is_judged_alone_and_left_as_it_was() {
    let work = [
        (
            "ch01_sunrise",
            "\u{feff}".to_owned()
                + &original("ch01_sunrise", "solution").replace('\n', "\r\n"),
            "passes",
        ),
        (
            "ch01_swatch",
            original("ch01_swatch", "starter").replace('\n', "\r\n"),
            "not started",
        ),
        ("ch02_chessboard", edited("ch02_chessboard", "gl.end();", ""), "not yet"),
        ("ch02_click", "fn main() {".to_owned(), "does not compile"),
        ("ch03_inset", "fn main() {}".to_owned(), "main no longer runs the check"),
        (
            "ch03_split_screen",
            "fn main() { std::process::exit(9) }".to_owned(),
            "crashes",
        ),
        (
            "ch04_bounce",
            edited("ch04_bounce", "let y = y", "while y < 9.0 {} let y = y"),
            "not yet",
        ),
        ("ch05_glide", edited("ch05_glide", "to - from", "to"), "not yet"),
    ];
    let folder = tempfile::Builder::new()
        .suffix("a student's work")
        .tempdir()
        .unwrap();
    let folder = folder.path();
    let file = |name| folder.join(format!("{name}.rs"));
    work.iter()
        .for_each(|(name, source, _)| fs::write(file(name), source).unwrap());

    let (succeeded, json, _) = run(&mut from(folder, &["--json"]));
    assert!(succeeded);
    let rows: Vec<Value> = serde_json::from_str(&json).unwrap();
    for row in &rows {
        let name = row["name"].as_str().unwrap();
        let status = work
            .iter()
            .find(|it| it.0 == name)
            .map_or("missing", |it| it.2);
        assert_eq!(row["status"], status, "{name}");
        assert_eq!(row["passed"], status == "passes", "{name}");
        assert_eq!(row["chapter"], name[2..4].parse::<u32>().unwrap());
        assert_eq!(row["id"], name[2..name.find('_').unwrap()]);
    }
    for chapter in xtask::chapters(&xtask::root().unwrap()).unwrap() {
        let id = chapter.id.to_string();
        let count = rows.iter().filter(|row| row["id"] == id).count();
        assert!(count >= 2, "chapter {id} needs two exercises");
    }

    for (typed, passes, said) in [
        ("Sunrise", true, "passes all 7 cases"),
        ("1", true, "1 of 2 pass. Next: cargo xtask exercise ch01_swatch"),
        ("src/bin/ch02_chessboard.rs", false, "an end is missing"),
        ("02-click", false, "unclosed delimiter"),
        ("click", false, "a student's work/ch02_click.rs:1:12"),
        ("bounce", false, "y = 0.1, speed = 0.13\nYour code was still running"),
        ("ch04_wall", false, "work/ch04_wall.rs is missing."),
        ("ch05_slide", false, "that chapter has ch05_glide, ch05_hit"),
    ] {
        assert_says(&mut from(folder, &[typed]), passes, said);
    }

    for (name, source, _) in &work {
        assert_eq!(&fs::read_to_string(file(name)).unwrap(), source);
    }
}

#[test]
fn runs_at_once_share_no_program_mark_or_picture() {
    let checkout = checkout(&["ch05_glide"]);
    let root = checkout.path();
    // Folders of one name, with one of the reader's own among them. Each wrong
    // answer leaves the ship in sight, so that their pictures differ.
    let students = [
        ("ada/bin", "to - from", true),
        ("bob/bin", "to", false),
        ("eve/bin", "to * 0.5", false),
        (ANSWERS, "to * 2.0", false),
    ];
    for (folder, step, _) in students {
        let answer = edited("ch05_glide", "to - from", step).replace(
            "fn main() {",
            "mod who; fn main() { println!(\"{:?}\\n{}\", std::env::current_exe(), who::AM_I);",
        );
        write(root.join(folder).join("ch05_glide.rs"), &answer);
        let module = format!("pub const AM_I: &str = {folder:?};");
        write(root.join(folder).join("who.rs"), &module);
    }
    let check = |folder| match folder {
        ANSWERS => run(&mut exercise(root, &["glide"])),
        _ => run(&mut exercise(root, &["glide", "--from", folder])),
    };
    let reports = thread::scope(|scope| {
        let runs = students.map(|(folder, ..)| scope.spawn(move || check(folder)));
        runs.map(|it| it.join().unwrap())
    });
    let mut pictures = Vec::new();
    for ((folder, _, passes), (passed, out, err)) in students.iter().zip(&reports) {
        assert_eq!((passed, out.lines().nth(1)), (passes, Some(*folder)), "{out}{err}");
        pictures.extend((!passes).then(|| fs::read(root.join(picture(out))).unwrap()));
    }
    pictures.sort();
    pictures.dedup();
    assert_eq!(pictures.len(), 3);

    // For MSVC, two packages' programs of one name would be one file.
    let program = |n: usize| reports[n].1.lines().next();
    assert_ne!(program(0), program(3));
}

#[test]
fn a_class_leaves_no_pile_and_nothing_unrelated_is_read() {
    let checkout = checkout(&["ch05_glide"]);
    let (root, pictures) =
        (checkout.path(), checkout.path().join("target/exercises/from"));
    for student in 0..200 {
        write(pictures.join(format!("{student}/ch05_glide.png")), "");
    }
    let answer = edited("ch05_glide", "to - from", "to").replace(
        "fn main() {",
        "fn main() { let copy = concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/src/bin\"); \
         assert_eq!(std::fs::read_dir(copy).unwrap().count(), 1);",
    );
    write(root.join("Downloads/ch05_glide.rs"), &answer);
    write(root.join("Downloads/holiday/film.mp4"), "");
    let (_, report, _) =
        run(&mut exercise(&root.join("book"), &["glide", "--from", "../Downloads"]));
    assert!(picture(&report).is_file());
    assert_eq!(fs::read_dir(pictures).unwrap().count(), 50);
    assert!(!root.join(ANSWERS).exists());
}
