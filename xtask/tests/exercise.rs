//! `cargo xtask exercise`, on a folder of work in every state that a learner's can be in.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// Whether the command succeeded, and all that it printed to stdout and to stderr.
fn exercise(arguments: &[&str], folder: &Path) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command
        .arg("exercise")
        .args(arguments)
        .arg("--from")
        .arg(folder)
        .output()
        .unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.success(), out, err)
}

fn original(name: &str, which: &str) -> String {
    let file = format!("crates/checks/src/exercises/{name}/{which}.rs");
    fs::read_to_string(xtask::root().unwrap().join(file)).unwrap()
}

fn edited(name: &str, from: &str, to: &str) -> String {
    let solution = original(name, "solution");
    assert!(solution.contains(from), "{name} has no {from:?}");
    solution.replace(from, to)
}

// One test, since all runs with --from share a package.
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
        .prefix("a student's work")
        .tempdir()
        .unwrap();
    let folder = folder.path();
    let file = |name| folder.join(format!("{name}.rs"));
    work.iter()
        .for_each(|(name, source, _)| fs::write(file(name), source).unwrap());

    let (succeeded, json, _) = exercise(&["--json"], folder);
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
        ("bounce", false, "y = 0.1, speed = 0.13\nYour code was still running"),
        ("ch04_wall", false, "is missing. Copy crates/checks"),
        ("ch05_slide", false, "that chapter has ch05_glide, ch05_hit"),
    ] {
        let (succeeded, out, err) = exercise(&[typed], folder);
        assert!(
            succeeded == passes && (out.clone() + &err).contains(said),
            "{out}{err}"
        );
    }

    // The report that the book shows is the one that is given.
    let root = xtask::root().unwrap();
    let page = fs::read_to_string(root.join("book/src/exercises.md")).unwrap();
    let shown = page
        .split("```text\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let report = exercise(&["glide"], folder).1.replace('\\', "/");
    assert!(report.contains(shown), "{report}");
    assert!(root.join("target/exercises/ch05_glide.png").is_file());

    for (name, source, _) in &work {
        assert_eq!(&fs::read_to_string(file(name)).unwrap(), source);
    }
}
