//! A program that can be shared: one of the reader's, or a chapter's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use chapter_list::{Chapter, ChapterId};

use crate::process::{cargo, executable};

/// The folder of the reader's programs, from the root of the repository. The tests name
/// another, so as to leave the reader's alone.
pub(crate) fn mine() -> String {
    std::env::var("XTASK_MINE").unwrap_or("mine".into())
}

/// Where a program comes from.
#[derive(Clone, Debug)]
pub enum ProgramOrigin {
    /// The package in this folder.
    Mine(PathBuf),
    /// That chapter's crate.
    Demo(Chapter),
}

impl ProgramOrigin {
    /// The one that `typed` names: `my-game`, `mine/my-game/`, `demo05` or `5`.
    pub fn find(root: &Path, typed: &str) -> Result<ProgramOrigin> {
        let mine = mine();
        let name = typed.trim().trim_end_matches(['/', '\\']);
        let in_folder =
            |folder: &str| name.strip_prefix(folder)?.strip_prefix(['/', '\\']);
        let name = in_folder(&mine).or(in_folder("crates")).unwrap_or(name);
        let entries = fs::read_dir(root.join(&mine))
            .into_iter()
            .flatten()
            .flatten();
        let mut own: Vec<_> = entries
            .filter(|it| it.path().join("Cargo.toml").is_file())
            .collect();
        if let Some(found) = own.iter().find(|it| it.file_name() == name) {
            return Ok(ProgramOrigin::Mine(found.path()));
        }
        if let Ok(id) = name.parse::<ChapterId>() {
            let chapters = crate::chapters(root)?;
            return Ok(ProgramOrigin::Demo(
                *chapter_list::find(&chapters, id).map_err(anyhow::Error::msg)?,
            ));
        }
        own.sort_by_key(|it| it.file_name());
        let names: Vec<_> = own
            .iter()
            .map(|it| it.file_name().display().to_string())
            .collect();
        let choice = match &names[..] {
            [] => "make one with `cargo xtask new NAME`".to_owned(),
            names => format!("yours are {}", names.join(", ")),
        };
        bail!(
            "there is no program named {typed:?} in {mine}/; {choice}, or name a chapter, such as demo05"
        )
    }

    /// What it is called.
    pub fn name(&self) -> String {
        match self {
            ProgramOrigin::Mine(folder) => {
                folder.file_name().unwrap_or_default().display().to_string()
            }
            ProgramOrigin::Demo(chapter) => chapter.id.package(),
        }
    }

    /// Builds it as `cargo run` would, and gives its file.
    pub fn build(&self) -> Result<PathBuf> {
        let mut build = cargo(&["build"])?;
        match self {
            ProgramOrigin::Mine(folder) => build.current_dir(folder),
            ProgramOrigin::Demo(chapter) => {
                build.args(["--package", &chapter.id.package()])
            }
        };
        executable(&mut build)
    }
}
