//! `cargo xtask book`. The work is done by the package `book`, which reads these same
//! options.

use std::process;

use anyhow::Result;
use chapter_list::ChapterId;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::{file_name, flag};
use crate::process::{cargo, hand_over};

/// How to build the book.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// Show it in a browser.
    pub open: bool,
    /// Serve it, and rebuild it on each change.
    pub serve: bool,
    /// The loopback port to serve it on.
    pub port: u16,
    /// Leave out the live demos.
    pub still: bool,
    /// Write the site in spite of its faults.
    pub draft: bool,
    /// If not empty, the only pages to build in full, such as `ch11`.
    pub only: Vec<String>,
}

impl Options {
    /// The options that [`command`] has read.
    pub fn new(matches: &ArgMatches) -> Self {
        let only = matches.get_many::<String>("only").into_iter().flatten();
        let only: Vec<String> = only.map(|page| page_name(page)).collect();
        Self {
            open: matches.get_flag("open"),
            serve: matches.get_flag("serve"),
            port: *matches.get_one("port").expect("it has a default"),
            still: matches.get_flag("still"),
            draft: matches.get_flag("draft") || !only.is_empty(),
            only,
        }
    }

    fn arguments(&self) -> Vec<String> {
        let flags = [
            (self.open, "--open"),
            (self.serve, "--serve"),
            (self.still, "--still"),
            (self.draft, "--draft"),
        ];
        let flags = flags
            .iter()
            .filter(|(set, _)| *set)
            .map(|(_, flag)| flag.to_string());
        let only = self.only.iter().map(|page| format!("--only={page}"));
        flags
            .chain(only)
            .chain([format!("--port={}", self.port)])
            .collect()
    }
}

/// `ch05`, from that or from `5`, `demo05` or `book/src/ch05.md`.
fn page_name(typed: &str) -> String {
    let name = file_name(typed).trim_end_matches(".md");
    name.parse().map_or(name.to_owned(), ChapterId::page)
}

/// The command line.
pub fn command() -> Command {
    Command::new("book")
        .about("Builds the book into target/book")
        .args([
            flag("open", "Show it in a browser"),
            flag(
                "serve",
                "Serve it on this computer only, and rebuild it on each change",
            ),
            Arg::new("port")
                .long("port")
                .value_name("PORT")
                .value_parser(value_parser!(u16))
                .default_value("3000")
                .help("The port for --serve; 0 takes any free one"),
            flag("still", "Leave out the live demos, which need the wasm target"),
            flag("draft", "Report faults as warnings, and write the site all the same"),
            Arg::new("only")
                .long("only")
                .value_name("PAGES")
                .value_delimiter(',')
                .action(ArgAction::Append)
                .help(
                    "A draft with figures and faults for these pages only: ch11,ch12",
                ),
        ])
}

/// The program that does what `options` ask.
pub fn builder(options: &Options) -> Result<process::Command> {
    let program = if options.serve { "serve" } else { "book" };
    let mut command = cargo(&["run", "--package", "book", "--bin", program, "--"])?;
    command.args(options.arguments());
    Ok(command)
}

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    hand_over(&mut builder(&Options::new(matches))?)
}

#[test]
fn options_reach_the_builder_as_typed() {
    let read = |words: Vec<String>| {
        Options::new(&command().no_binary_name(true).get_matches_from(words))
    };
    let typed =
        ["--open", "--only", "5, demo06,book/src/ch07.md,13b,setup", "--port=0"];
    let options = read(typed.map(String::from).into());
    assert_eq!(options.only, ["ch05", "ch06", "ch07", "ch13b", "setup"]);
    assert!(options.open && options.draft && !options.still);
    assert_eq!(read(options.arguments()), options);
}
