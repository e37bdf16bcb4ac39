//! The review, with a script in place of cargo's tests. xtask/tests/new_chapter.rs has
//! one with the real cargo.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use book::document::files_under;
use xtask::Scratch;

use crate::{Repository, assert_has, between};

const SNAPSHOT: &str = "tests/tests/snapshots/demo05_at_rest.snap";
const EXERCISE: &str = "crates/checks/src/exercises/ch05_hit";

const FAILING_TESTS: &str = r#"
case "$*" in *--package=tests*) ;; *) exit 0;; esac
cp -R pending/. "$INSTA_PENDING_DIR"
cat <<END

---- scene::reference::demo05 stdout ----
thread 'a' panicked at scene.rs:1:1:
<b>corner</b> 1 is elsewhere

---- scene::keys::demo05 stdout ----
w is slower

failures:
END
exit 101"#;

impl Repository {
    /// What the review prints, or else its error. `cargo` is a shell script.
    fn review(&self, id: &str, cargo: &str, agreed: bool) -> Result<String, String> {
        let root = self.0.path();
        let scratch = Scratch::new(&root.join("target")).unwrap();
        let [script, proposed] =
            ["cargo", "proposed"].map(|it| scratch.path().join(it));
        // Written by a child, since another test's fork could hold it open past its start.
        let write = ["-c", r#"printf '#!/bin/sh\n%s\n' "$1" > "$2""#, "sh", cargo];
        assert!(
            Command::new("sh")
                .args(write)
                .arg(&script)
                .status()
                .unwrap()
                .success()
        );
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        let mut review = Command::new(env!("CARGO_BIN_EXE_review"));
        review
            .current_dir(root)
            .env("CARGO", script)
            .arg("--into")
            .arg(&proposed);
        let output = review.args(id.split_whitespace()).output().unwrap();
        if !output.status.success() {
            return Err(String::from_utf8(output.stderr).unwrap());
        }
        xtask::commands::review::accept(&proposed, root, &scratch, || Ok(agreed))
            .map_err(|error| error.to_string())?;
        Ok(String::from_utf8(output.stdout).unwrap())
    }

    fn every_file(&self) -> Vec<(String, Vec<u8>)> {
        let files = files_under(self.0.path(), "").into_iter();
        files
            .map(|it| (it.clone(), fs::read(self.0.path().join(it)).unwrap()))
            .collect()
    }
}

fn changed_repository() -> Repository {
    let page = "# Five\n\nUntouched.\n\nIt is $@{code(\"size = ?\")}$ wide, and so small.\n\n\
                Its red is 77.\n\n{{#picture size=\"8x8\" alt=\"Two paddles.\"}}\n\n\
                {{#figure event-loop alt=\"A loop.\"}}\n";
    let repository = Repository::new(page)
        .with_chapter("06 frame 05", "# Six\n\nNot 77.\n\n{{#picture demo=\"05\" size=\"8x8\" alt=\"As it was.\"}}")
        .with("crates/demo05/src/lib.rs", "let size = 3.0;")
        .with(SNAPSHOT, "---\nsource: a\n---\nsame\nrotate(1)\n")
        .with(&format!("{EXERCISE}/text.md"), "# Hit\n\nAim at 77.\n");
    repository.review("", "", true).unwrap();
    let new = "---\nsource: a\nassertion_line: 9\n---\nsame\nrotate(2)\n";
    repository
        .with_a_changed_lesson()
        .with("crates/demo05/src/lib.rs", "let size = 400.0;")
        .with(&format!("pending/{SNAPSHOT}.new"), new)
        .with(
            &format!("pending/{EXERCISE}/starter.snap.new"),
            "---\n---\nIt <misses>.\n",
        )
        .with("pending/crates/questions/a.snap.new", "---\n---\n5.1: 123\n    Add.\n")
}

#[test]
fn one_page_shows_all_that_a_change_touches_and_one_yes_accepts_it() {
    let repository = changed_repository();
    let untouched = repository.every_file();
    assert_has(
        &repository.review("5", FAILING_TESTS, false).unwrap_err(),
        &["not accepted"],
    );
    assert!(repository.every_file() == untouched);

    let page = repository.read("target/review/index.html");
    for (title, has, lacks) in [
        ("Pictures", &["chapter 5, at rest", "<img"][..], "chapter 4"),
        (
            "The first step that differs",
            &["<code>rotate(1)</code> is now <code>rotate(2)"],
            "starter",
        ),
        (
            "Clashes with outside values",
            &["&lt;b&gt;corner", "tests/reference"],
            "slower",
        ),
        ("Other tests that fail", &["w is slower"], "corner"),
        (
            "Passages to check",
            &["ch05.md:7", "Its red is <mark class=\"typed\">77"],
            "Not ",
        ),
        (
            "Sentences",
            &["gone\">3</mn>", "changed\">400</mn>", "so small"],
            "Untouched",
        ),
        ("Figures", &["Two paddles.", "ch06.md:5", "As it was."], "A loop."),
        ("The other paragraphs", &["Untouched."], "so small"),
        ("Questions", &["Question 5.1", "123"], "5.2"),
        ("Exercises", &["Aim at <mark", "It &lt;misses&gt;."], "rotate"),
        ("Later chapters", &["Chapter 6", "runs chapter 5"], "Chapter 4"),
    ] {
        let section = between(&page, &format!("<h2>{title}</h2>"), "</section>");
        assert_has(section, has);
        assert!(!section.contains(lacks), "{lacks} in {section}");
    }

    // With the snapshots accepted already, the record is all that shows the step.
    assert!(repository.review("5", "", false).is_err());
    assert_has(&repository.read("target/review/index.html"), &["color(77, "]);

    let printed = repository.review("5", FAILING_TESTS, true).unwrap();
    assert_has(&printed, &["reference::demo05 clashes", "keys::demo05 fails"]);
    assert_eq!(repository.read(SNAPSHOT), "---\nsource: a\n---\nsame\nrotate(2)\n");
    assert_has(&repository.read(&format!("{EXERCISE}/starter.snap")), &["misses"]);
    assert!(!repository.page("print").contains("data-unreviewed"));
    assert_has(&repository.review("", "", false).unwrap(), &["Nothing has changed"]);
}

#[test]
fn a_review_accepts_no_other_lesson_and_nothing_that_it_could_not_test() {
    let repository = changed_repository();
    let untouched = repository.every_file();
    assert_has(&repository.review("4", "", true).unwrap(), &["Nothing has changed"]);
    for (id, cargo, cause) in [
        ("5", "echo 'expected `;`' >&2; exit 101", "expected `;`"),
        ("99", "", "there is no chapter 99"),
        ("five", "", "`five` is neither"),
    ] {
        assert_has(&repository.review(id, cargo, true).unwrap_err(), &[cause]);
    }
    assert!(repository.every_file() == untouched);
}
