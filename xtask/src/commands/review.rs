//! `cargo xtask review`. A program of the package `book` makes the page and proposes the
//! files, which are written here once the author has agreed.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Arg, ArgMatches, Command, value_parser};
use walkdir::WalkDir;

use super::flag;
use crate::Scratch;
use crate::process::{cargo, hand_over};

/// The attribute that marks the notice in an unreviewed page of the site.
pub const UNREVIEWED: &str = "data-unreviewed";

pub(super) fn command() -> Command {
    Command::new("review")
        .about("Shows what a change to a chapter affects, and accepts it")
        .args([id(), flag("yes", "Accept without asking").short('y')])
}

/// The command line of the program that proposes.
pub fn proposer() -> Command {
    let into = Arg::new("into").long("into").required(true);
    let into = into
        .value_parser(value_parser!(PathBuf))
        .help("The folder for the files");
    Command::new("review").args([
        id(),
        into,
        flag("open", "Show the page in a browser"),
    ])
}

fn id() -> Arg {
    Arg::new("ID").help("A chapter or a project, such as 11 or pong; by default, all")
}

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    let (root, yes) = (crate::root()?, matches.get_flag("yes"));
    let scratch = Scratch::new(&root.join("target"))?;
    let proposed = scratch.path().join("proposed");
    let mut propose =
        cargo(&["run", "--package=book", "--bin=review", "--", "--into"])?;
    propose.arg(&proposed);
    propose.args((!yes && io::stdin().is_terminal()).then_some("--open"));
    hand_over(propose.arg("--").args(matches.get_one::<String>("ID")))?;
    accept(&proposed, &root, &scratch, || match yes {
        true => Ok(true),
        false => crate::ask("Have you read the page, and do you accept it all?"),
    })
}

/// Lists the files in `proposed`, and if the author has `agreed`, puts them in `root`.
pub fn accept(
    proposed: &Path,
    root: &Path,
    scratch: &Scratch,
    agreed: impl FnOnce() -> Result<bool>,
) -> Result<()> {
    if !proposed.exists() {
        return Ok(());
    }
    let mut files = Vec::new();
    println!("Accepting writes:");
    for entry in WalkDir::new(proposed).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let file = entry.path().strip_prefix(proposed)?;
            println!("  {}", file.display());
            files.push((root.join(file), fs::read(entry.path())?));
        }
    }
    ensure!(agreed()?, "not accepted, so nothing was written");
    // The records go last, so that a review that is cut short is still owed.
    files.sort_by_key(|(file, _)| file.ends_with("state.txt"));
    for (file, bytes) in files {
        scratch.replace(&file, &bytes)?;
        // A failed snapshot test may have left one.
        _ = fs::remove_file(file.with_added_extension("new"));
    }
    println!("Accepted. Commit these files with the change.");
    Ok(())
}
