//! A shader's text, and a compiler's complaints about it.

use std::borrow::Cow;

/// A shader's text, and the file that it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The file's path within the checkout, or within a package outside `crates`.
    pub file: &'static str,
    /// The GLSL.
    pub text: Cow<'static, str>,
}

/// Builds a file of the crate's `shaders` folder into the program, as a [`Source`].
#[macro_export]
macro_rules! shader {
    ($name:literal) => {
        $crate::Source {
            file: match file!().as_bytes() {
                // Cargo names a file from the top of its workspace.
                [b's', b'r', b'c', ..] => concat!("shaders/", $name),
                _ => concat!("crates/", env!("CARGO_PKG_NAME"), "/shaders/", $name),
            },
            text: std::borrow::Cow::Borrowed(include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/shaders/",
                $name
            ))),
        }
    };
}

impl Source {
    /// The text without the byte-order mark that some editors add.
    pub(super) fn code(&self) -> &str {
        self.text.trim_start_matches('\u{feff}')
    }

    /// The driver's first complaint, after the file and line, and that line's text.
    /// Later complaints are mostly echoes of the first.
    pub(super) fn explain(&self, log: &str) -> String {
        let first = log
            .lines()
            .find(|line| line.to_lowercase().contains("error"));
        let message = first.unwrap_or(log).trim();
        let Some(number) = line_number(message) else {
            return format!("{}: {message}", self.file);
        };
        let line = self.code().lines().nth(number.saturating_sub(1));
        format!(
            "{}:{number}: {message}\n{number:>5} | {}",
            self.file,
            line.unwrap_or("")
        )
    }
}

/// Mesa writes `0:7(3):`, NVIDIA `0(7) :`, and AMD, Intel and Apple `ERROR: 0:7:`.
fn line_number(message: &str) -> Option<usize> {
    let place = message.trim_start_matches("ERROR: ").strip_prefix('0')?;
    let digits = place.strip_prefix([':', '('])?;
    digits
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

#[test]
fn each_vendors_log_gives_the_file_and_line() {
    let source = Source { file: "a.frag", text: "one\r\ntwo\r\n".into() };
    for log in ["0:2(3): error: no", "0(2) : error C0000: no", "ERROR: 0:2: no"] {
        let explained = source.explain(&format!("0:1(1): warning: hm\n{log}\n"));
        assert_eq!(explained, format!("a.frag:2: {log}\n    2 | two"));
    }
    assert_eq!(source.explain("no\n"), "a.frag: no");
}
