//! Starts the course's own `cargo xtask`, from anywhere under `crates/exercises`.

use std::process::Command;
use std::{env, io};

fn main() -> io::Result<()> {
    let mut manifest = env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it");
    manifest.push("/../../../xtask/Cargo.toml");
    let mut xtask = Command::new(env::var_os("CARGO").expect("cargo sets it"));
    xtask
        .args(["run", "--quiet", "--manifest-path"])
        .arg(manifest)
        .arg("--");
    xtask.args(env::args_os().skip(1));
    // In place of this process, so that a signal meant for the command reaches it.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut xtask));
    #[cfg(not(unix))]
    std::process::exit(xtask.status()?.code().unwrap_or(1));
}
