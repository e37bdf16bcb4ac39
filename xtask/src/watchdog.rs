//! Cleans up after a process, however it ends.
//!
//! No handler runs on SIGKILL, so the work is left to a shell that waits on a pipe.
//! Windows has no such shell, and less need of one: Ctrl+C reaches every process of a
//! console, and `cargo run` keeps its children in a job that ends with it.

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

/// A shell in a process group of its own, which Ctrl+C does not reach.
#[derive(Debug)]
pub struct Watchdog(Option<Child>);

impl Watchdog {
    /// Starts `script`, with `argument` as its `$1`. It must begin with `read`, which
    /// succeeds when this is dropped, and fails if this process dies first.
    pub(crate) fn start(
        script: &str,
        argument: &OsStr,
        stdout: Stdio,
    ) -> Result<Watchdog> {
        if cfg!(not(unix)) {
            return Ok(Watchdog(None));
        }
        let mut shell = Command::new("/bin/sh");
        shell
            .arg("-c")
            .arg(format!("trap '' HUP INT TERM TTIN TTOU; {script}"))
            .args([OsStr::new("xtask-watchdog"), argument])
            .stdin(Stdio::piped())
            .stdout(stdout)
            .stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut shell, 0);
        Ok(Watchdog(Some(shell.spawn().context("cannot start /bin/sh")?)))
    }

    /// The id of its process group.
    pub(crate) fn group(&self) -> Option<i32> {
        self.0.as_ref()?.id().try_into().ok()
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some(shell) = &mut self.0 {
            // A shell that has gone leaves nothing to tell or to wait for.
            _ = shell.stdin.take().map(|mut pipe| pipe.write_all(b"\n"));
            _ = shell.wait();
        }
    }
}
