//! `cargo xtask setup`

use anyhow::Result;
use clap::{ArgMatches, Command};

use crate::packages::{self, WINDOW};

pub(super) fn command() -> Command {
    Command::new("setup")
        .about("Makes your exercise files, and installs what a window needs")
}

pub(super) fn run(_: &ArgMatches) -> Result<()> {
    super::exercise::create_missing()?;
    packages::install(&[WINDOW])?;
    println!("Next, open a window: cargo run -p demo01");
    Ok(())
}
