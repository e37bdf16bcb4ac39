//! `cargo xtask bench`

use anyhow::Result;
use clap::{ArgMatches, Command};

use crate::packages::{self, ASSIMP, WINDOW, WINDOW_TESTS};
use crate::process::{cargo, hand_over};

pub(super) fn command() -> Command {
    Command::new("bench")
        .about("Runs the benchmarks")
        .disable_help_flag(true)
        .arg(super::passed_on("For the benchmarks, such as --json"))
}

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    packages::install(&[WINDOW, WINDOW_TESTS, ASSIMP])?;
    let mut bench = cargo(&["run", "--package", "bench", "--"])?;
    // For the inputs, the outputs and the screens of the X servers.
    let scratch = crate::Scratch::outside()?;
    hand_over(scratch.lend_to(&mut bench).args(super::passed(matches)))
}
