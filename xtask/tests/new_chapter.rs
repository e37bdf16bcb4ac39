//! `cargo xtask new-chapter`, in a copy of the repository.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use chapter_list::ChapterId;
use xtask::commands::new_chapter::{REVIEWED, Template};

const TITLE: &str = r#"The "N" %N% <b>\ [$5]*"#;

fn new_chapter(root: &Path, arguments: &[&str]) -> Output {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask
        .current_dir(root)
        .arg("new-chapter")
        .args(arguments)
        .output()
        .unwrap()
}

/// Keeps each file's time, so that cargo rebuilds only what has changed.
fn copy_repository(to: &Path) {
    let root = xtask::root().unwrap();
    let parts = ["book", "crates", "tests", "xtask", "Cargo.lock", "rustfmt.toml"];
    for part in parts {
        let entries = walkdir::WalkDir::new(root.join(part)).into_iter();
        for entry in entries
            .filter_entry(|entry| entry.file_name() != "target")
            .flatten()
        {
            if entry.file_type().is_file() {
                let copy = to.join(entry.path().strip_prefix(&root).unwrap());
                fs::create_dir_all(copy.parent().unwrap()).unwrap();
                fs::copy(entry.path(), &copy).unwrap();
                let time = entry.metadata().unwrap().modified().unwrap();
                File::options()
                    .write(true)
                    .open(copy)
                    .unwrap()
                    .set_modified(time)
                    .unwrap();
            }
        }
    }
    // With a version of its own, the copy can share the built dependencies, and yet
    // cargo does not take its packages for the real ones.
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap();
    let version = format!("\nversion = \"{}", env!("CARGO_PKG_VERSION"));
    assert!(manifest.contains(&version));
    fs::write(
        to.join("Cargo.toml"),
        manifest.replace(&version, &format!("{version}-copy")),
    )
    .unwrap();
}

#[test]
fn a_new_chapter_builds_at_once() {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let root = scratch.join("new-chapter");
    _ = fs::remove_dir_all(&root);
    copy_repository(&root);
    // After a lettered chapter, should the course have put one there by now.
    let chapters = xtask::chapters(&root).unwrap();
    let after = chapters.iter().rfind(|it| it.id.number == 13).unwrap().id;
    let made = new_chapter(&root, &[TITLE, "--after", &after.to_string()]);
    assert!(made.status.success());
    let now = xtask::chapters(&root).unwrap();
    let id = now.iter().find(|it| !chapters.contains(it)).unwrap().id;

    assert_reviewed_as_made(&root, id);

    let cargo = |arguments: &str| {
        let mut cargo =
            xtask::process::cargo(&Vec::from_iter(arguments.split(' '))).unwrap();
        cargo
            .current_dir(&root)
            .env("CARGO_TARGET_DIR", scratch.parent().unwrap());
        let Output { status, stdout, stderr } = cargo.output().unwrap();
        let printed = String::from_utf8([stdout, stderr].concat()).unwrap();
        // The builder's warnings, and the compiler's about the new files.
        let warnings =
            ["warning: book/", "warning: crates/", &format!("--> crates/demo{id}")];
        let warns = warnings.iter().any(|it| printed.contains(it));
        assert!(status.success() && !warns, "{printed}");
        printed
    };
    let printed = cargo(&format!("test demo{id}"));
    assert!(printed.contains(&format!("snapshots::demo{id} ... ok")), "{printed}");
    assert_eq!(printed.matches("\nrunning ").count(), 1, "{printed}");
    cargo(&format!("check -p demo{id}"));
    let live = cargo("tree -p course --depth=1 --target=wasm32-unknown-unknown");
    assert!(live.contains(&format!("demo{id}")), "{live}");
    let exercises = ["slide", "lift"]
        .map(|it| format!("crates/checks/src/exercises/ch{id}_{it}/mod.rs"));
    cargo(&format!(
        "fmt --check -p demo{id} -- tests/tests/snapshots.rs {} \
         crates/figures/src/chapters/ch{id}.rs crates/questions/src/chapters/ch{id}.rs",
        exercises.join(" ")
    ));
    cargo(&format!("run -p book -- --still --only ch{id}"));

    let page =
        fs::read_to_string(root.join(format!("target/book/ch{id}.html"))).unwrap();
    assert!(page.contains("%N% &lt;b&gt;\\ [$5]*</a></h1>"), "{page}");
    assert!(page.contains(&format!("drawn/demo{id}-")));
    assert!(page.contains(&format!("data-chapter=\"{id}\"")));
    assert!(page.contains(&format!("Chapter {id} ")));
    for part in [
        format!("figure=\"triangle-{id}"),
        format!("question-{id}-2"),
        format!("ch{id}_lift"),
    ] {
        assert!(page.contains(&part), "no {part} in {page}");
    }
}

/// Takes away the new chapter's snapshots and record, and has a review make them again.
fn assert_reviewed_as_made(root: &Path, id: ChapterId) {
    let path = |file: &str| root.join(file.replace("%NN%", &id.to_string()));
    let take = |(file, ..): &Template| {
        let bytes = fs::read(path(file)).unwrap();
        fs::remove_file(path(file)).unwrap();
        bytes
    };
    let made: Vec<_> = REVIEWED.iter().map(take).collect();

    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let reply = root.join("reply");
    fs::write(&reply, "y\n").unwrap();
    let mut review = Command::new(env!("CARGO_BIN_EXE_xtask"));
    review
        .current_dir(root)
        .env("CARGO_TARGET_DIR", scratch.parent().unwrap());
    review
        .args(["review", &id.to_string()])
        .stdin(File::open(reply).unwrap());
    let printed = xtask::process::output(&mut review).unwrap();
    assert!(!printed.contains("will not mend"), "{printed}");

    let (mut stale, fresh) = (Vec::<&str>::new(), scratch.join("templates"));
    fs::create_dir_all(fresh.join("reviewed")).unwrap();
    for ((file, name, _), made) in REVIEWED.iter().zip(made) {
        let mut bytes = fs::read(path(file)).unwrap();
        if let Ok(text) = str::from_utf8(&bytes) {
            stale.extend((bytes != made).then_some(*name));
            let text = text
                .replace(&id.package(), "demo%NN%")
                .replace(&id.page(), "ch%NN%");
            bytes = text.replace(&format!("\n{id}."), "\n%N%.").into();
        }
        fs::write(fresh.join(format!("{name}.in")), bytes).unwrap();
    }
    assert!(
        stale.is_empty(),
        "{stale:?} are out of date: copy {fresh:?} over xtask/templates"
    );
}

const LISTS: [&str; 3] =
    [chapter_list::FILE, "crates/course/Cargo.toml", "book/src/SUMMARY.md"];

/// The files of a course of two chapters, which `new-chapter` adds to.
fn small_course() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let texts = [
        "07    frame   -\n08    opengl  07\n",
        "demo08 = {}\n[dependencies]\ndemo07 = {}\n",
        "- [A](ch07.md)\n  - [Project](project.md)\n- [B](ch08.md)\n\n[End](end.md)\n",
    ];
    for (file, text) in LISTS
        .into_iter()
        .zip(texts)
        .chain([("book/book.toml", ""), ("tests/tests/snapshots.rs", "// Tests")])
    {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn lists(root: &Path) -> [String; 3] {
    LISTS.map(|file| fs::read_to_string(root.join(file)).unwrap())
}

#[test]
fn a_chapter_goes_at_the_end_or_takes_a_letter() {
    let course = small_course();
    for arguments in [&["C"][..], &["D", "--after", "7"], &["E", "--after=ch07b"]] {
        assert!(new_chapter(course.path(), arguments).status.success());
    }
    let [list, manifest, summary] = lists(course.path());
    assert_eq!(
        list,
        "07    frame   -\n07b   frame   07\n07c   frame   07b\n\
         08    opengl  07\n09    frame   08\n"
    );
    let crates: Vec<_> = manifest
        .lines()
        .flat_map(|it| it.split(' ').next())
        .collect();
    assert_eq!(crates[2..], ["demo07", "demo07b", "demo07c", "demo09"]);
    assert_eq!(
        summary,
        "- [A](ch07.md)\n  - [Project](project.md)\n- [D](ch07b.md)\n- [E](ch07c.md)\n\
         - [B](ch08.md)\n- [C](ch09.md)\n\n[End](end.md)\n"
    );
}

#[test]
fn a_refusal_changes_nothing() {
    let course = small_course();
    let root = course.path();
    assert!(new_chapter(root, &["D", "--after=7"]).status.success());
    fs::write(root.join("book/src/ch09.md"), "An author's draft").unwrap();
    let before = lists(root);

    for (arguments, cause) in [
        (&[" "][..], "the title must"),
        (&["Shadows"], "ch09.md already exists"),
        (&["Shadows", "--after=6"], "there is no chapter 6"),
        (&["Shadows", "--after=six"], "`six` is not a chapter's id"),
        (&["Shadows", "--after=7"], "between 07 and 07b: try --after 07b"),
    ] {
        let output = new_chapter(root, arguments);
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && complaint.contains(cause), "{complaint}");
    }
    assert_eq!(lists(root), before);
    assert!(!root.join("crates/demo09").exists());
    assert_eq!(fs::read(root.join("book/src/ch09.md")).unwrap(), b"An author's draft");
}
