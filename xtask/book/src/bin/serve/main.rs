//! Serves the book on loopback, and rebuilds it when a file changes.
//!
//! The chapters are compiled into the builder, so each rebuild goes through cargo.

mod http;
mod watch;

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use anyhow::{Result, anyhow};
use xtask::commands::book::{Options, builder, command};

fn main() -> ExitCode {
    xtask::exit_code(run(Options::new(&command().get_matches())))
}

fn run(options: Options) -> Result<()> {
    let root = xtask::root()?;
    let port = options.port;
    let server = tiny_http::Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot listen on port {port} ({error}): choose another with --port")
    })?;
    let address = format!("http://{}/", server.server_addr());
    let changes = watch::FileEvents::new(&root)?;
    let builds = Arc::new(AtomicU64::new(0));
    let once = Options { serve: false, open: false, ..options.clone() };
    let build = || -> Result<()> {
        // The builder has said why it failed, and the last good site is still there.
        if builder(&once)?.status()?.success() {
            builds.fetch_add(1, Ordering::Relaxed);
        }
        Ok(())
    };

    build()?;
    let (site, counter) = (root.join(xtask::SITE), Arc::clone(&builds));
    thread::spawn(move || http::serve(&server, &site, &counter));
    println!("Serving the book at {address} until you press Ctrl+C");
    if options.open && open::that_detached(&address).is_err() {
        eprintln!("cannot start a browser: open {address} yourself");
    }
    loop {
        changes.wait()?;
        build()?;
    }
}
