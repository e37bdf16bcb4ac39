//! `cargo xtask lint`

use anyhow::{Result, ensure};
use clap::{ArgMatches, Command};

use crate::node::npm;
use crate::packages::{self, WINDOW};
use crate::process::{self, cargo};

pub(super) fn command() -> Command {
    Command::new("lint").about("Runs rustfmt, clippy, rustdoc, eslint and tsc")
}

pub(super) fn run(_: &ArgMatches) -> Result<()> {
    packages::install(&[WINDOW])?;
    let mut doc = cargo(&["doc", "--workspace", "--no-deps", "--lib"])?;
    doc.env("RUSTDOCFLAGS", "-D warnings");
    let checks = [
        cargo(&["fmt", "--all", "--check"])?,
        format_modules_in("crates/checks/src/exercises")?,
        format_modules_in("crates/figures/src/chapters")?,
        format_modules_in("crates/questions/src/chapters")?,
        cargo(&[
            "clippy",
            "--workspace",
            "--all-targets",
            "--keep-going",
            "--",
            "-D",
            "warnings",
        ])?,
        doc,
        npm(&["run", "--silent", "eslint"])?,
        npm(&["run", "--silent", "tsc"])?,
    ];
    // Carry on past a failure, so that one run shows all there is to mend.
    let failures: Vec<String> = (checks.into_iter())
        .filter_map(|mut check| Some(process::run(&mut check).err()?.to_string()))
        .collect();
    ensure!(failures.is_empty(), failures.join("; "));
    Ok(())
}

/// `cargo fmt` misses these modules, since a build script declares them.
fn format_modules_in(folder: &str) -> Result<std::process::Command> {
    let mut rustfmt = process::program("rustfmt")?;
    rustfmt.args(["--check", "--edition", "2024"]);
    for entry in crate::root()?.join(folder).read_dir()? {
        let path = entry?.path();
        let file = if path.is_dir() {
            path.join("mod.rs")
        } else {
            path
        };
        rustfmt.args(
            file.extension()
                .is_some_and(|it| it == "rs")
                .then_some(&file),
        );
    }
    Ok(rustfmt)
}
