//! Shows what a change to a lesson affects, and proposes the files that would accept it.
//! `cargo xtask review` runs this, and then asks whether to write them.

mod cards;
mod changes;
mod difference;
mod marks;
mod passage;
mod practice;
mod prose;
mod report;
mod test_run;
mod value_record;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use book::record::{self, PagesOf, Subject};
use book::site::Site;
use chapter_list::ChapterId;
use xtask::Scratch;
use xtask::commands::book::Options;

use crate::changes::Changes;
use crate::test_run::TestRun;

/// Where the page goes, from the root of the repository.
const FOLDER: &str = "target/review";

fn main() -> ExitCode {
    let matches = xtask::commands::review::proposer().get_matches();
    let id = matches.get_one::<String>("ID").map(String::as_str);
    let into = matches.get_one::<PathBuf>("into").expect("it is required");
    xtask::exit_code(run(id, into, matches.get_flag("open")))
}

fn run(id: Option<&str>, into: &Path, open: bool) -> Result<()> {
    let (root, options) = (xtask::root()?, Options::default());
    let scratch = Scratch::new(&root.join("target"))?;
    // What is wrong with the sources is for the book's build to say.
    let site = Site::open(&root, &options, &scratch, &mut Vec::new())?;
    let mut pages = record::pages_of(&root, &site.chapters)?;
    let only = id.map(|id| choose(id, &pages)).transpose()?;
    pages.retain(|subject, _| only.as_ref().is_none_or(|only| only == subject));

    let tests = TestRun::new(&site, only.as_ref(), &pages)?;
    let changes = Changes::new(&site, pages, tests)?;
    let (files, failures) = (changes.files(), &changes.tests.failures);
    if files.is_empty() && failures.is_empty() {
        println!("Nothing has changed since the last review.");
        return Ok(());
    }

    let page = report::write(&site, &changes)?;
    println!("\nThe review is at {}", page.display());
    if open {
        // The path is there for whoever has no browser.
        _ = open::that_detached(&page);
    }
    for failure in failures {
        let what = match failure.is_clash() {
            true => "clashes with the outside reference values",
            false => "fails",
        };
        println!("  {} {what}, and accepting will not mend that", failure.test);
    }
    ensure!(!files.is_empty(), "there is nothing to accept; the page says what fails");
    for (file, bytes) in files {
        scratch.replace(&into.join(file), &bytes)?;
    }
    Ok(())
}

fn choose(id: &str, pages: &PagesOf) -> Result<Subject> {
    let subject = match id.parse::<ChapterId>() {
        Ok(id) => Subject::Chapter(id),
        Err(_) => Subject::Project(id.trim().to_lowercase()),
    };
    match subject {
        _ if pages.contains_key(&subject) => Ok(subject),
        Subject::Chapter(_) => bail!("there is no {subject}"),
        Subject::Project(_) => {
            let projects = pages.keys().filter(|it| matches!(it, Subject::Project(_)));
            let projects = book::fault::list(projects.map(Subject::id));
            bail!(
                "`{id}` is neither a chapter's id, such as 11, nor a project: {projects}"
            )
        }
    }
}
