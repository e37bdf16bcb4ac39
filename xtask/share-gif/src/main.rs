//! `cargo xtask share NAME --output FILE.gif`. The program draws the frames, and this
//! packs them.

mod animation;
mod palette;

use std::fs;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, ensure};
use lesson::Script;
use xtask::Scratch;
use xtask::commands::share::ShareRequest;
use xtask::process::{hand_over, program_here};

use self::animation::GifFrame;

const THREE_SECONDS: &str = "wait*180";
const MOST_TICKS: u64 = 60 * 60;

fn main() -> ExitCode {
    xtask::exit_code(ShareRequest::read().and_then(|it| share(&it)))
}

fn share(request: &ShareRequest) -> Result<()> {
    let script: Script = request.keys.parse().map_err(Error::msg).context("--keys")?;
    ensure!(
        script.ticks() <= MOST_TICKS,
        "--keys: the script lasts {} ticks, and a GIF may last {MOST_TICKS}, which is a minute; shorten it",
        script.ticks()
    );
    let keys = if script.ticks() == 0 {
        THREE_SECONDS
    } else {
        &request.keys
    };
    let mut program = program_here(request.origin.build()?);

    let scratch = Scratch::new(&xtask::root()?.join("target"))?;
    let film = scratch.path().join("frames");
    eprintln!("Playing {} with the keys {keys}", request.origin.name());
    hand_over(
        program
            .args(&request.options)
            .args(["--keys", keys, "--frames"])
            .arg(&film),
    )?;

    let mut files: Vec<_> = fs::read_dir(&film)
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.path())
        .collect();
    ensure!(
        !files.is_empty(),
        "the program drew no frames; its main must call common::run"
    );
    files.sort();
    let read = |n: usize| GifFrame::read(&files[n]);
    let gif = animation::encode(files.len(), &read, &|done| {
        if io::stderr().is_terminal() {
            eprint!("\rPacking frame {done} of {}", files.len());
        }
    })?;
    eprintln!("\rPacked {} frames.{:12}", files.len(), "");
    request.save(&gif)
}
