//! Reads the files that answers are built from, and keeps a copy of them up to date.
//!
//! Cargo goes by timestamps, so it takes an old file that is copied over a new one for
//! no change. It therefore builds a copy, whose timestamps move when the contents do.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// The contents of each file, by its relative path.
pub type SourceFiles = BTreeMap<PathBuf, Vec<u8>>;

/// Cargo's own, which are never copied.
const CARGO_FILES: [&str; 3] = ["target", "Cargo.toml", "Cargo.lock"];

/// The files under `root` that `names` lists, and those that their code names in turn,
/// as modules or with `include!`. `root` may hold far more than is worth reading.
pub fn read(root: &Path, package: &Path, names: &str) -> SourceFiles {
    let (mut files, mut code) = (SourceFiles::new(), format!("{names} mod"));
    loop {
        let is_wanted = |entry: &DirEntry| is_named(entry, package, &code);
        let walk = WalkDir::new(root).min_depth(1).follow_links(true);
        let found: Vec<_> = (walk.into_iter().filter_entry(is_wanted).flatten())
            .filter(|entry| entry.file_type().is_file())
            .filter_map(|entry| {
                let path = entry.path().strip_prefix(root).ok()?.to_owned();
                let is_new = !files.contains_key(&path);
                Some((path, is_new.then(|| fs::read(entry.path()))?.ok()?))
            })
            .collect();
        if found.is_empty() {
            return files;
        }
        for (path, bytes) in found {
            if path.extension().is_some_and(|it| it == "rs") {
                code += &String::from_utf8_lossy(&bytes).to_lowercase();
            }
            files.insert(path, bytes);
        }
    }
}

/// Whether `code` may refer to this file or folder. It errs towards yes.
fn is_named(entry: &DirEntry, package: &Path, code: &str) -> bool {
    let name = entry.file_name().to_string_lossy();
    if CARGO_FILES.contains(&&*name) {
        return false;
    }
    // Some file systems ignore case.
    let name = name.to_lowercase();
    if package.starts_with(entry.path()) {
        true
    } else if entry.path().starts_with(package) {
        code.contains(name.trim_end_matches(".rs"))
    } else {
        // Only a path leads out of the package.
        code.contains(&format!("/{name}"))
    }
}

/// Makes `folder` hold these files and no others, writing only those that differ.
pub fn mirror(files: &SourceFiles, folder: &Path) -> Result<()> {
    let cannot = |file: &Path| format!("cannot write {}", file.display());
    for entry in WalkDir::new(folder)
        .contents_first(true)
        .into_iter()
        .flatten()
    {
        let old = entry.path();
        if entry.file_type().is_dir() {
            // This fails, as it should, unless the folder is empty.
            _ = fs::remove_dir(old);
        } else if !files.contains_key(old.strip_prefix(folder)?)
            && entry.file_name() != "Cargo.lock"
        {
            fs::remove_file(old).with_context(|| cannot(old))?;
        }
    }
    for (path, bytes) in files {
        let file = folder.join(path);
        if fs::read(&file).ok().as_ref() != Some(bytes) {
            fs::create_dir_all(file.parent().unwrap_or(folder))
                .and_then(|()| fs::write(&file, bytes))
                .with_context(|| cannot(&file))?;
        }
    }
    Ok(())
}
