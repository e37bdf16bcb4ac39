//! The course's source as a zip file in the site, for a reader who has no git.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::document::files_under;

/// The name of the download, in the site.
pub const FILE: &str = "spaces-to-pixels-source.zip";

/// The one folder that it unpacks into.
pub const FOLDER: &str = "spaces-to-pixels";

/// Whatever else is at the top of a checkout, such as `mine` or a file of marks, is its
/// owner's business.
const SHIPPED: &[&str] = &[
    ".cargo/config.toml",
    ".cargo/mine.toml",
    ".ci",
    ".gitattributes",
    ".github",
    ".gitignore",
    "CHANGELOG.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "README.md",
    "book",
    "clippy.toml",
    "crates",
    "docs",
    "eslint.config.mjs",
    "package-lock.json",
    "package.json",
    "rustfmt.toml",
    "tests",
    "tsconfig.json",
    "xtask",
];

/// The files of the download, from `root`. This does not ask git, which a checkout that
/// came from the download does not have.
pub fn files(root: &Path) -> Vec<String> {
    let shipped = SHIPPED.iter().flat_map(|top| {
        let mut files = files_under(root, top);
        files.retain(|file| !is_the_readers(file) && !is_litter(&file[top.len()..]));
        files
    });
    shipped.collect()
}

/// All that is under `crates/exercises` but the package's own few files.
fn is_the_readers(file: &str) -> bool {
    let ours = ["Cargo.toml", "src/main.rs", "xtask/Cargo.toml", "xtask/main.rs"];
    let rest = file.strip_prefix("crates/exercises/");
    rest.is_some_and(|rest| !ours.contains(&rest))
}

/// What editors, merges and failed tests leave behind.
fn is_litter(path: &str) -> bool {
    let endings = ["~", ".new", ".orig", ".pending-snap"];
    path.contains("/.")
        || path.contains("/node_modules/")
        || endings.iter().any(|it| path.ends_with(it))
}

/// The download for the repository at `root`. A file that is as it was in the `earlier`
/// download is not compressed again, so a change to one page costs little.
pub fn pack(root: &Path, earlier: &Path) -> Result<Vec<u8>> {
    let earlier = fs::read(earlier).unwrap_or_default();
    let mut earlier = ZipArchive::new(Cursor::new(earlier)).ok();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files(root) {
        let bytes = fs::read(root.join(&file))
            .with_context(|| format!("cannot read {file}"))?;
        let name = format!("{FOLDER}/{file}");
        let mut crc = flate2::Crc::new();
        crc.update(&bytes);
        let kept = earlier.as_mut().and_then(|earlier| {
            let entry = earlier.by_index_raw(earlier.index_for_name(&name)?).ok()?;
            ((entry.crc32(), entry.size()) == (crc.sum(), bytes.len() as u64))
                .then_some(entry)
        });
        if let Some(entry) = kept {
            zip.raw_copy_file(entry)?;
        } else {
            let mode = if bytes.starts_with(b"#!/") {
                0o755
            } else {
                0o644
            };
            zip.start_file(name, SimpleFileOptions::default().unix_permissions(mode))?;
            zip.write_all(&bytes)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}
