//! The hints, and the messages that the book quotes, against the real compiler.

use std::fs;
use std::process::Command;

use serde_json::Value;

/// All that cargo would print about the errors in these statements.
fn errors(statements: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), format!("fn main() {{\n{statements}\n}}"))
        .unwrap();
    let output = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args([
            "--edition=2024",
            "--emit=metadata",
            "--error-format=json",
            "-Awarnings",
            "main.rs",
        ])
        .current_dir(&folder)
        .output()
        .unwrap();
    let rendered = |line: &str| {
        let line = xtask::compiler::with_hint(line.as_bytes()).unwrap_or(line.into());
        let diagnostic: Value = serde_json::from_str(&line).unwrap();
        diagnostic["rendered"].as_str().unwrap().to_owned()
    };
    String::from_utf8(output.stderr)
        .unwrap()
        .lines()
        .map(rendered)
        .collect()
}

#[test]
fn the_page_on_rust_quotes_real_messages_and_each_has_a_hint() {
    let page =
        fs::read_to_string(xtask::root().unwrap().join("book/src/rust.md")).unwrap();
    let mistakes: Vec<_> = page.split("```rust,compile_fail\n").skip(1).collect();
    assert!(mistakes.len() >= 10);
    for mistake in mistakes {
        let (code, rest) = mistake.split_once("```\n\n```text\n").unwrap();
        let said = errors(code.strip_prefix("# ").unwrap_or(code));
        assert!(said.starts_with("hint: "), "{said}");
        for line in rest.lines().take_while(|line| *line != "```") {
            assert!(
                said.contains(line),
                "the page has {line:?}, but rustc says\n{said}"
            );
        }
    }
}

#[test]
fn each_habit_from_another_language_gets_its_own_hint() {
    let with =
        |code| format!("let (x, n): (f64, i32) = (1.0, 1); let mut y = x;\n{code}");
    let mut wrong = String::new();
    for (code, hint) in [
        ("let é = x / 10;", "Write 10.0 in place of 10:"),
        ("y += 1;", "Write 1.0 in place of 1:"),
        ("y = 4 - x * 2.0;", "Write 4.0 in place of 4:"),
        ("y = -3;", "Write -3.0 in place of -3:"),
        ("if x > 1 {}", "Write 1.0 in place of 1:"),
        ("let k = 2; y = k * x;", "`n as f64` for a variable"),
        ("let mut sum = 0; sum = x;", "such as 0.0"),
        ("y = x * n;", "`as f64` after the `i32`"),
        ("let red: f32 = x;", "as f32"),
        ("y = [x][n];", "as usize"),
        ("y = x ** 2;", "x.powi(2)"),
        ("y = sqrt(x);", "x.sqrt("),
        ("y = Math.sqrt(x);", "x.sqrt()"),
        ("if n {}", "n != 0"),
        ("let on = True;", "`true`"),
        ("for i in range(3) {}", "0..n"),
        ("z = 1;", "let z"),
        ("let z = 1\nlet w = 2;", "ends with `;`"),
        ("let s = 'hello';", "double quotes"),
        ("# a comment", "`//`"),
        ("if n > 0 {} elif n < 0 {}", "else if"),
        ("let s = \"Score: \" + n;", "format!"),
        ("let s: &str = format!(\"{n}\");", "Put `&`"),
        ("let list = vec![1]; list.push(2);", "`mut` before `list`"),
        ("for it in &[x] { *it = 0.0; }", "`&mut`"),
        ("y = Some(x) + 1.0;", "Option"),
        ("unsafe fn enable() {} enable();", "unsafe {"),
        ("struct A; #[derive(Clone)] struct B(A);", "derive(Clone)"),
        ("struct A { z: f64 } impl A { fn f(&self) -> f64 { z } }", "self.z"),
    ] {
        let said = errors(&with(code));
        let first = said.lines().next().unwrap_or_default();
        if !first.starts_with("hint: ") || !first.contains(hint) {
            wrong += &format!("{code} should get {hint:?}, but gets\n{said}\n");
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn an_error_that_we_do_not_know_is_left_alone() {
    assert!(errors("let x: char = ();").starts_with("error[E0308]"));
}
