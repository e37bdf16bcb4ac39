//! `--watch`, as a reader works through two exercises.

use std::io::{self, BufRead, BufReader};
use std::process::Child;

use super::*;

struct Watching(Child);

impl Drop for Watching {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn each_save_is_checked_and_the_next_exercise_is_named() {
    let root = checkout(&["ch04_bounce", "ch05_glide"]);
    let (reader, writer) = io::pipe().unwrap();
    let mut command = exercise(root.path(), &["--watch"]);
    command.stdout(writer.try_clone().unwrap()).stderr(writer);
    let _watching = Watching(command.spawn().unwrap());
    drop(command);
    let mut lines = BufReader::new(reader).lines().map(Result::unwrap);
    let mut assert_report_has = |texts: &[&str]| {
        let report: Vec<_> = lines
            .by_ref()
            .take_while(|it| !it.starts_with("Watching"))
            .collect();
        let report = report.join("\n");
        assert!(texts.iter().all(|it| report.contains(it)), "no {texts:?} in {report}");
    };
    let save = |name: &str, text: &str| {
        write(root.path().join(format!("{ANSWERS}/{name}.rs")), text)
    };

    assert_report_has(&["Checking ch04_bounce", "The file to edit"]);
    save(
        "ch04_bounce",
        &original("ch04_bounce", "starter").replace("(y + speed,", "(2 * y,"),
    );
    assert_report_has(&["hint: Write 2.0 in place of 2", "does not compile"]);
    save("ch04_bounce", &original("ch04_bounce", "solution"));
    assert_report_has(&["Next: ch05_glide"]);
    save("ch05_glide", &original("ch05_glide", "solution"));
    assert_report_has(&["Checking ch05_glide", "every exercise passes"]);
}
