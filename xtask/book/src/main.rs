//! Builds the book once. `cargo xtask book` runs this.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use book::site::Findings;
use xtask::commands::book::{Options, command};

fn main() -> ExitCode {
    xtask::exit_code(run(&Options::new(&command().get_matches())))
}

fn run(options: &Options) -> Result<()> {
    let root = xtask::root()?;
    let Findings { faults, warnings } = book::site::build(&root, options)?;
    for warning in warnings {
        eprintln!("warning: {warning}");
    }
    let severity = if options.draft { "warning" } else { "error" };
    for fault in &faults {
        eprintln!("{severity}: {fault}");
    }
    ensure!(
        faults.is_empty() || options.draft,
        "the book has {} fault{}, so {} is as it was; --draft writes it all the same",
        faults.len(),
        if faults.len() == 1 { "" } else { "s" },
        xtask::SITE,
    );
    let index = root.join(xtask::SITE).join("index.html");
    println!("The book is at {}", index.display());
    if options.open {
        open::that_detached(&index)
            .context("cannot start a browser: open it yourself")?;
    }
    Ok(())
}
