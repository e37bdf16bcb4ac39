//! The changelog's commands, in clones of a release that tracked the reader's files.
//! That release is made here, since a shallow checkout does not have the real one.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

use crate::{
    ANSWERS, ORIGINALS, assert_says, checkout, exercise, original, real, run, write,
};

const EXERCISES: [&str; 3] = ["ch04_wall", "ch05_glide", "ch05_hit"];
/// A file of the course that is long enough for two people to edit.
const LESSON: &str = "lesson.txt";

struct Repository(PathBuf);

impl Repository {
    /// A line of git, run for someone who has never set git up.
    fn command(&self, line: &str) -> Command {
        let is_portable = |c: char| c.is_ascii_alphanumeric() || " \"-./=_".contains(c);
        assert!(line.chars().all(is_portable), "shells differ over {line}");
        let parts = line.strip_prefix("git ").unwrap().split('"').enumerate();
        let mut git = Command::new("git");
        git.args(parts.flat_map(|(n, part)| match n % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        }));
        for (name, _) in std::env::vars().filter(|it| it.0.starts_with("GIT_")) {
            git.env_remove(name);
        }
        git.current_dir(&self.0)
            .env("GIT_CONFIG_GLOBAL", self.0.join("none"))
            .env("GIT_CONFIG_NOSYSTEM", "1");
        git
    }

    #[track_caller]
    fn git(&self, line: &str) -> String {
        let (succeeded, out, err) = run(&mut self.command(line));
        assert!(succeeded, "{line}: {out}{err}");
        out
    }

    fn introduce_yourself(&self) {
        self.git("git config user.name Ada");
        self.git("git config user.email ada");
    }

    fn commit_all(&self) {
        self.introduce_yourself();
        self.git("git add --all");
        self.git("git commit -m Work");
    }

    fn answer(&self, name: &str, text: &str) {
        write(self.0.join(format!("{ANSWERS}/{name}.rs")), text);
    }

    /// The name and the text of each answer.
    fn answers(&self) -> Vec<(PathBuf, String)> {
        let files = fs::read_dir(self.0.join(ANSWERS)).unwrap().flatten();
        let mut answers: Vec<_> = files
            .map(|it| (it.path(), fs::read_to_string(it.path()).unwrap()))
            .collect();
        answers.sort();
        answers
    }
}

/// The course, and a reader's clone that is one release behind it.
struct Upgrade {
    course: Repository,
    reader: Repository,
    _folders: [TempDir; 2],
}

impl Upgrade {
    fn new() -> Upgrade {
        let _folders = [checkout(&EXERCISES), tempfile::tempdir().unwrap()];
        let [course, reader] = [0, 1].map(|n| Repository(_folders[n].path().into()));
        course.git("git init");
        course.introduce_yourself();
        write(course.0.join(LESSON), "first\n\n\n\nlast\n");
        for name in EXERCISES {
            course.answer(name, &original(name, "starter"));
        }
        course.git("git add --all");
        course.git(
            "git rm -r --cached crates/exercises/src/main.rs crates/exercises/xtask",
        );
        course.git("git commit -m Old");
        assert_says(reader.command("git clone").arg(&course.0).arg("."), true, "");
        reader.git("git config user.useConfigOnly true");
        // What the old release's commands left in a checkout.
        write(reader.0.join("crates/exercises/Cargo.lock"), "old");
        write(reader.0.join("crates/exercises/target/debug/old"), "old");

        fs::remove_dir_all(course.0.join(ANSWERS)).unwrap();
        write(course.0.join(LESSON), "first\n\n\n\nlast, improved\n");
        // Git takes a new file that is like a deleted one for that file, renamed.
        write(course.0.join("moved.rs"), &original("ch05_glide", "starter"));
        course.commit_all();
        Upgrade { course, reader, _folders }
    }

    /// Runs the changelog's commands. As in a terminal, one that fails stops no other.
    /// Gives what those that failed said.
    fn follow_changelog(&self) -> String {
        let changelog = real("CHANGELOG.md");
        let blocks = changelog.split("```sh\n").skip(1);
        let mut blocks = blocks.map(|it| it.split("```").next().unwrap());
        let lines = blocks.find(|it| it.contains(ANSWERS)).unwrap().lines();
        let results = lines.map(|line| run(&mut self.reader.command(line)));
        results.filter(|it| !it.0).map(|it| it.1 + &it.2).collect()
    }

    /// Runs a command that the changelog gives in a sentence.
    fn follow_note(&self, line: &str) {
        assert!(real("CHANGELOG.md").contains(&format!("`{line}`")));
        self.reader.git(line);
    }

    fn undo_pull(&self) {
        for (sign, abort) in [
            ("MERGE_HEAD", "git merge --abort"),
            ("rebase-merge", "git rebase --abort"),
        ] {
            if self.reader.0.join(".git").join(sign).exists() {
                self.follow_note(abort);
            }
        }
    }

    /// Holds that the reader has the new release and these answers, and that a later
    /// release, with a changed starter and a new one, arrives with a plain pull.
    #[track_caller]
    fn assert_done(&self, answers: &[(PathBuf, String)]) {
        let (course, reader) = (&self.course, &self.reader);
        assert_eq!(reader.answers(), answers);
        assert!(reader.0.join("crates/exercises/src/main.rs").is_file());
        let status = reader.git("git status --porcelain crates moved.rs");
        assert_eq!(status, format!("?? {ANSWERS}/\n"));
        let moved = fs::read_to_string(reader.0.join("moved.rs")).unwrap();
        assert_eq!(moved, original("ch05_glide", "starter"));

        for name in ["ch05_glide", "ch06_new"] {
            write(course.0.join(format!("{ORIGINALS}/{name}/starter.rs")), "// Later");
        }
        course.commit_all();
        reader.git("git pull --no-edit");
        let mut list = exercise(&reader.0, &["6", "--json"]);
        assert_says(&mut list, false, "not started");
        let mut now = reader.answers();
        now.retain(|(file, _)| !file.ends_with("ch06_new.rs"));
        assert_eq!(now, answers);
    }
}

fn edit(reader: &Repository) {
    reader.answer("ch05_glide", &(original("ch05_glide", "starter") + "// Mine\n"));
    reader.answer("my_helper", "// Mine too\n");
}

fn stage(reader: &Repository) {
    edit(reader);
    reader.git("git add --all");
}

fn commit(reader: &Repository) {
    edit(reader);
    reader.commit_all();
    reader.answer("ch05_hit", "// Solved\n");
    reader.commit_all();
}

fn commit_and_edit(reader: &Repository) {
    commit(reader);
    reader.answer("ch05_glide", "// Better\n");
    reader.answer("ch04_wall", "// Begun\n");
}

#[test]
fn answers_survive_whether_committed_or_not_and_however_git_pulls() {
    let settings = ["pull.rebase false", "pull.rebase true", "pull.ff only"];
    for work in [|_: &Repository| {}, edit, stage, commit, commit_and_edit] {
        for setting in settings {
            let upgrade = Upgrade::new();
            upgrade.reader.git(&format!("git config {setting}"));
            work(&upgrade.reader);
            let answers = upgrade.reader.answers();
            assert_eq!(upgrade.follow_changelog(), "");
            upgrade.reader.introduce_yourself();
            // Whoever allows only fast-forwards must say otherwise after any commit.
            upgrade.reader.git("git config pull.ff true");
            upgrade.assert_done(&answers);
        }
    }
}

#[test]
fn answers_survive_a_pull_that_was_tried_first() {
    for work in [edit, stage, commit, commit_and_edit] {
        for pull in ["--no-rebase", "--rebase"] {
            let upgrade = Upgrade::new();
            let reader = &upgrade.reader;
            reader.introduce_yourself();
            work(reader);
            let answers = reader.answers();
            assert_says(reader.command("git pull").arg(pull), false, "");
            upgrade.undo_pull();
            assert_eq!(upgrade.follow_changelog(), "");
            upgrade.assert_done(&answers);
        }
    }
}

#[test]
fn answers_that_a_stopped_pull_had_stashed_come_back() {
    for pull in ["--no-rebase", "--rebase"] {
        let upgrade = Upgrade::new();
        let reader = &upgrade.reader;
        commit_and_edit(reader);
        let answers = reader.answers();
        assert_says(reader.command("git pull --autostash").arg(pull), false, "");
        upgrade.undo_pull();
        assert_eq!(upgrade.follow_changelog(), "");
        upgrade.assert_done(&answers);
    }
}

#[test]
fn a_staged_answer_and_an_edited_lesson_are_kept() {
    let upgrade = Upgrade::new();
    let reader = &upgrade.reader;
    stage(reader);
    reader.answer("ch05_glide", "// Another way\n");
    write(reader.0.join(LESSON), "first, changed\n\n\n\nlast\n");
    let answers = reader.answers();
    assert_eq!(upgrade.follow_changelog(), "");
    assert!(reader.git("git log --patch").contains("+// Mine\n"));
    let lesson = fs::read_to_string(reader.0.join(LESSON)).unwrap();
    assert_eq!(lesson, "first, changed\n\n\n\nlast, improved\n");
    reader.introduce_yourself();
    upgrade.assert_done(&answers);
}

#[test]
fn a_reader_who_never_commits_need_never_merge() {
    let upgrade = Upgrade::new();
    edit(&upgrade.reader);
    let answers = upgrade.reader.answers();
    upgrade.follow_changelog();
    upgrade.follow_note("git reset FETCH_HEAD");
    upgrade.assert_done(&answers);
    let head = |it: &Repository| it.git("git rev-parse HEAD");
    assert_eq!(head(&upgrade.reader), head(&upgrade.course));
}
