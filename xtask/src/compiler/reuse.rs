//! Lets a new program use the libraries that a demo has built.
//!
//! Cargo names a library's files after the workspace that wants it, so it would compile
//! the course's crates again for `mine`. For one build, the wrapper copies them instead.
//! Cargo then finds them fresh, and compiles them as usual once their source changes.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

use anyhow::Result;

use crate::process::{self, cargo};

/// Holds a [`Libraries`] as JSON.
const VARIABLE: &str = "XTASK_REUSE";

/// The `.rmeta` files that a demo uses, by crate. Each has its `.rlib` beside it.
type Libraries = BTreeMap<String, Vec<PathBuf>>;

/// Builds the program in `folder`, if a demo has been built. If none has, its first
/// `cargo run` does all the work.
pub(crate) fn warm_up(folder: &Path, wrapper: &Path) -> Result<()> {
    let built = fs::read_dir(process::target_folder()?.join("debug/deps"));
    let mut names = built
        .into_iter()
        .flatten()
        .flatten()
        .map(|it| it.file_name());
    if !names.any(|it| it.to_string_lossy().starts_with("libdesktop-")) {
        return Ok(());
    }
    let mut demo = cargo(&[
        "build",
        "--package=common",
        "--no-default-features",
        "--features=window",
    ])?;
    let mut libraries = Libraries::new();
    for artifact in process::artifacts(demo.arg("--quiet"))? {
        let name = artifact["target"]["name"].as_str().unwrap_or_default();
        let files = artifact["filenames"].as_array().into_iter().flatten();
        let files = files.filter_map(|it| it.as_str()).map(PathBuf::from);
        let files = files.filter(|it| it.extension().is_none_or(|it| it != "rlib"));
        libraries.entry(name.into()).or_default().extend(files);
    }
    let mut own = cargo(&["build", "--quiet"])?;
    own.current_dir(folder)
        .env("RUSTC_WRAPPER", wrapper)
        .env(VARIABLE, serde_json::to_string(&libraries)?);
    process::run(&mut own)
}

/// Does what these arguments ask of `rustc` by copying, if that gives the same library.
pub(super) fn copy(rustc: &OsString, arguments: &[OsString]) -> Option<()> {
    let libraries: Libraries =
        serde_json::from_str(&std::env::var(VARIABLE).ok()?).ok()?;
    let words: Vec<&str> = arguments
        .iter()
        .map(|it| it.to_str())
        .collect::<Option<_>>()?;
    let after = |flag| {
        words
            .windows(2)
            .filter(move |it| it[0] == flag)
            .map(|it| it[1])
    };

    // Cargo caps the lints of all but local crates, and the rest it shares by itself.
    after("--cap-lints").next().is_none().then_some(())?;
    after("--crate-type").eq(["lib"]).then_some(())?;
    let name = after("--crate-name").next()?;
    let [original] = &libraries.get(name)?[..] else {
        return None;
    };
    let is_the_demos = |dependency: &str| {
        let file = Path::new(dependency.split_once('=').map_or("", |it| it.1));
        let same =
            |it: &PathBuf| it == file || fs::read(it).ok() == fs::read(file).ok();
        let name = file
            .file_stem()
            .and_then(|it| it.to_str()?.rsplit_once('-'));
        let name = name.map_or("", |it| it.0);
        let known = libraries
            .get(name.strip_prefix("lib").unwrap_or(name))
            .or(libraries.get(name));
        known.is_some_and(|files| files.iter().any(same))
    };
    after("--extern").all(is_the_demos).then_some(())?;

    // Cargo needs the list of source files, which costs rustc next to nothing.
    let listing = words.iter().map(|it| {
        if it.starts_with("--emit=") {
            "--emit=dep-info"
        } else {
            it
        }
    });
    Command::new(rustc)
        .args(listing)
        .output()
        .ok()?
        .status
        .success()
        .then_some(())?;
    let suffix = after("-C").find_map(|it| it.strip_prefix("extra-filename="))?;
    let copy = Path::new(after("--out-dir").next()?).join(format!("lib{name}{suffix}"));
    for extension in ["rmeta", "rlib"] {
        let copy = copy.with_extension(extension);
        fs::copy(original.with_extension(extension), &copy).ok()?;
        File::options()
            .write(true)
            .open(copy)
            .ok()?
            .set_modified(SystemTime::now())
            .ok()?;
    }
    Some(())
}
