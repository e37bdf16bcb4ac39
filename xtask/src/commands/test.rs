//! `cargo xtask test`

use anyhow::Result;
use clap::{ArgMatches, Command};

use crate::Scratch;
use crate::node::npm;
use crate::packages::{self, BROWSER, FIREFOX, WEBKIT, WINDOW, WINDOW_TESTS};
use crate::process::{self, cargo};

pub(super) fn command() -> Command {
    Command::new("test").about("Sets up what the tests need, then runs them all")
}

pub(super) fn run(_: &ArgMatches) -> Result<()> {
    packages::install(&[WINDOW, WINDOW_TESTS, BROWSER, FIREFOX, WEBKIT])?;
    let scratch = Scratch::outside()?;
    let mut rust = cargo(&["test", "--workspace", "--no-fail-fast"])?;
    let rust = process::run(scratch.lend_to(&mut rust));
    // Carry on past a failure, so that one run shows all there is to mend.
    let browser = in_the_browser(&scratch);
    rust.and(browser)
}

fn in_the_browser(scratch: &Scratch) -> Result<()> {
    process::run(&mut cargo(&["run", "--package", "book"])?)?;
    process::run(scratch.lend_to(&mut npm(&["test", "--silent"])?))
}
