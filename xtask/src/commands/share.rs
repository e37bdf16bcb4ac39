//! `cargo xtask share`. The work is done by the packages `share-page` and `share-gif`,
//! which read these same options.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches, Command, value_parser};

use crate::process::{cargo, executable, hand_over, program_here};
use crate::program::ProgramOrigin;
use crate::{Scratch, compiler};

/// How each page that `share` writes begins, so that no other page is replaced.
pub const PAGE_START: &str = "<!doctype html>\n<!-- Made by cargo xtask share -->";

/// What to share, and where.
#[derive(Debug)]
pub struct ShareRequest {
    /// The program.
    pub origin: ProgramOrigin,
    /// The key script, which may be empty.
    pub keys: String,
    /// For the program itself, such as `--size`.
    pub options: Vec<String>,
    output: PathBuf,
    is_gif: bool,
}

impl ShareRequest {
    /// The request on this program's own command line.
    pub fn read() -> Result<ShareRequest> {
        ShareRequest::new(&command().get_matches())
    }

    fn new(matches: &ArgMatches) -> Result<ShareRequest> {
        let text = |name| matches.get_one::<String>(name).cloned().unwrap_or_default();
        let output: &PathBuf = matches.get_one("output").expect("it is required");
        let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
        let is_gif = extension == "gif";
        ensure!(
            is_gif || extension == "html" || extension == "htm",
            "--output must end in .html or .gif, but is {output:?}"
        );
        let options: Vec<String> = super::passed(matches).cloned().collect();
        ensure!(
            is_gif || options.is_empty(),
            "the options after -- are only for a GIF; a page fills its window"
        );
        let origin = ProgramOrigin::find(&crate::root()?, &text("name"))?;
        let request = ShareRequest {
            origin,
            keys: text("keys"),
            options,
            output: output.clone(),
            is_gif,
        };
        request.destination()?;
        Ok(request)
    }

    /// Where the file really goes, past any symbolic link, if nothing would be lost.
    fn destination(&self) -> Result<PathBuf> {
        let (start, kind) = match self.is_gif {
            true => ("GIF8", "a GIF"),
            false => (PAGE_START, "a page that this command wrote"),
        };
        let find = || {
            let file = match fs::canonicalize(&self.output) {
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    let file = std::path::absolute(&self.output)?;
                    ensure!(
                        file.parent().is_some_and(Path::is_dir),
                        "its folder does not exist"
                    );
                    return Ok(file);
                }
                file => file?,
            };
            let mut found = Vec::new();
            if file.is_file() {
                File::open(&file)?
                    .take(start.len() as u64)
                    .read_to_end(&mut found)?;
                if found.is_empty() || found == start.as_bytes() {
                    return Ok(file);
                }
            }
            bail!("it exists and is not {kind}, so it would be lost")
        };
        find().with_context(|| format!("cannot write {:?}", self.output))
    }

    /// Writes the file whole or not at all, and says so.
    pub fn save(&self, bytes: &[u8]) -> Result<()> {
        Scratch::new(&crate::root()?.join("target"))?
            .replace(&self.destination()?, bytes)?;
        println!(
            "Wrote {} ({} KB).",
            self.output.display(),
            bytes.len().div_ceil(1000)
        );
        Ok(())
    }
}

pub(super) fn command() -> Command {
    Command::new("share").about("Makes a web page or a GIF of a program").args([
        Arg::new("name").value_name("NAME").required(true).help("A program in mine/, or a chapter's, such as demo05"),
        Arg::new("output")
            .long("output")
            .short('o')
            .value_name("FILE")
            .required(true)
            .value_parser(value_parser!(PathBuf))
            .help("A .html that runs the program anywhere, or a .gif"),
        Arg::new("keys")
            .long("keys")
            .value_name("SCRIPT")
            .allow_hyphen_values(true)
            .help("What the GIF shows, such as 'wait*30,click(0,0.5),w*60', or how the page opens. With none, a GIF lasts three seconds"),
        Arg::new("arguments")
            .value_name("OPTIONS")
            .num_args(0..)
            .last(true)
            .help("For a GIF: the program's own options, such as --size 300x300"),
    ])
}

pub(super) fn run(matches: &ArgMatches) -> Result<()> {
    let request = ShareRequest::new(matches)?;
    compiler::install(&crate::root()?.join("target"))?;
    let package = if request.is_gif {
        "share-gif"
    } else {
        "share-page"
    };
    let tool = executable(&mut cargo(&["build", "--package", package])?)?;
    hand_over(program_here(tool).args(std::env::args_os().skip(2)))
}
