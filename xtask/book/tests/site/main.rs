//! Builds small books in temporary repositories, and reads what comes out.

mod directives;
mod download;
mod faults;
mod pages;
mod records;
#[cfg(unix)]
mod review;
#[cfg(unix)]
mod serving;
#[cfg(unix)]
mod toolchain;

use std::fs;

use tempfile::TempDir;
use xtask::commands::book::Options;

/// A repository whose book has an introduction and chapters 4 and 5. Listings come from
/// its own files; pictures and numbers come from the real chapters.
struct Repository(TempDir);

impl Repository {
    fn new(chapter: &str) -> Self {
        let repository = Self(tempfile::tempdir().unwrap());
        let config = "[build]\ncreate-missing = false\nuse-default-preprocessors = false\n\
                      [output.html]\nhash-files = false\n";
        repository
            .with("book/book.toml", config)
            .with(chapter_list::FILE, "")
            .with("book/src/SUMMARY.md", "[Start](index.md)\n\n")
            .with("book/src/index.md", "# Start\n\n## Why bother\n")
            .with_chapter("04 frame -", "# Four")
            .with_chapter("05 frame 04", chapter)
    }

    fn with(self, file: &str, text: &str) -> Self {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        self
    }

    fn with_line(self, file: &str, line: &str) -> Self {
        let text = self.read(file) + line + "\n";
        self.with(file, &text)
    }

    /// `row` is its row in the list of chapters.
    fn with_chapter(self, row: &str, text: &str) -> Self {
        let id = row.split(' ').next().unwrap();
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        let title = lines
            .find_map(|line| line.strip_prefix("# "))
            .unwrap_or("Title");
        self.with_line(chapter_list::FILE, row)
            .with_line("book/src/SUMMARY.md", &format!("- [{title}](ch{id}.md)"))
            .with(&format!("book/src/ch{id}.md"), text)
    }

    /// Adds a page under the last chapter.
    fn with_page(self, name: &str, text: &str) -> Self {
        self.with_line("book/src/SUMMARY.md", &format!("  - [More]({name})"))
            .with(&format!("book/src/{name}"), text)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.path().join(file)).unwrap()
    }

    fn build(&self, options: Options) -> Vec<String> {
        let options = Options { still: true, ..options };
        let faults = book::site::build(self.0.path(), &options).unwrap().faults;
        faults.iter().map(ToString::to_string).collect()
    }

    fn faults(&self) -> Vec<String> {
        self.build(Options::default())
    }

    /// The content of a page of the site, which must build with no fault.
    fn page(&self, name: &str) -> String {
        assert_eq!(self.faults(), [""; 0]);
        let html = self.read(&format!("target/book/{name}.html"));
        between(&html, "<main>", "</main>").to_owned()
    }
}

/// The HTML of chapter 5, if this is its Markdown.
fn html(markdown: &str) -> String {
    Repository::new(markdown).page("ch05")
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    let rest = text
        .split_once(start)
        .unwrap_or_else(|| panic!("no {start} in {text}"))
        .1;
    rest.split_once(end).unwrap().0
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}

/// Each fault starts with its place and holds its phrase, and there are no others.
#[track_caller]
fn assert_faults(faults: &[String], expected: &[(&str, &str)]) {
    assert_eq!(faults.len(), expected.len(), "{faults:#?}");
    for (fault, (place, phrase)) in faults.iter().zip(expected) {
        assert!(fault.starts_with(&format!("{place}: ")), "{fault} is not at {place}");
        assert_has(fault, &[phrase]);
    }
}
