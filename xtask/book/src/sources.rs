//! Every source file that the book may print, and which regions it has printed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use chapter_list::ChapterId;

use crate::document::{Document, files_under};
use crate::fault::{Fault, Place, list};
use crate::region::{Line, Region, RegionFile};

/// The language that highlights `file`, if the book can print files of its kind.
pub fn language(file: &str) -> Option<&'static str> {
    match file.rsplit_once('.')?.1 {
        "rs" => Some("rust"),
        "toml" => Some("toml"),
        "glsl" | "vert" | "frag" => Some("glsl"),
        _ => None,
    }
}

/// The file that holds a chapter's lesson.
pub fn lesson_file(chapter: ChapterId) -> String {
    format!("crates/demo{chapter}/src/lib.rs")
}

/// The parsed files under `crates/` and `tests/`, and the workspace's manifest.
#[derive(Debug, Default)]
pub struct Sources {
    files: BTreeMap<String, RegionFile>,
    used: Mutex<BTreeSet<Place>>,
}

impl Sources {
    /// Reads them all, adding to `faults` what is wrong with their markers.
    pub fn read(root: &Path, faults: &mut Vec<Fault>) -> Self {
        let mut sources = Self::default();
        let folders = ["crates", "tests", "Cargo.toml"];
        let files = folders.iter().flat_map(|folder| files_under(root, folder));
        // Whatever a learner has done to an exercise, the book must build.
        let files = files.filter(|file| !file.starts_with("crates/exercises/"));
        for file in files.filter(|file| language(file).is_some()) {
            match Document::read(root, &file) {
                Ok(document) => {
                    let (source, found) = RegionFile::parse(&document);
                    faults.extend(found);
                    sources.files.insert(file, source);
                }
                Err(error) => faults.push(Place::new(&file, 1).fault(error)),
            }
        }
        sources
    }

    /// One file, by its path from the root of the repository.
    pub fn file(&self, file: &str) -> Result<&RegionFile> {
        self.files.get(file).with_context(|| {
            format!("`{file}` is not a Rust, GLSL or TOML file under crates/ or tests/")
        })
    }

    /// One region, which from now on counts as used.
    pub fn region(&self, file: &str, name: &str) -> Result<&Region> {
        let regions = &self.file(file)?.regions;
        let region = regions.get(name).with_context(|| {
            let known = list(regions.keys());
            format!("{file} has no region `{name}`; it has {known}")
        })?;
        self.used().insert(region.place.clone());
        Ok(region)
    }

    /// The file that holds the test of this name. No other file may have one.
    pub fn file_of_test(&self, name: &str) -> Result<&str> {
        let signature = format!("fn {name}(");
        let is_the_test = |lines: &[Line]| {
            lines[0].text.trim() == "#[test]"
                && lines[1].text.trim().starts_with(&signature)
        };
        let files: Vec<&str> = (self.files.iter())
            .filter(|(_, source)| source.lines.windows(2).any(is_the_test))
            .map(|(file, _)| file.as_str())
            .collect();
        match files[..] {
            [file] => Ok(file),
            [] => bail!("no file under crates/ or tests/ has `#[test] fn {name}`"),
            _ => bail!("the test `{name}` is in {}: rename one", list(files)),
        }
    }

    /// A fault for each region that no page has printed.
    pub fn unused(&self) -> Vec<Fault> {
        let used = self.used();
        let regions = self.files.values().flat_map(|source| &source.regions);
        regions
            .filter(|(_, region)| !used.contains(&region.place))
            .map(|(name, region)| {
                region.place.fault(format!(
                    "region `{name}` is unused: list it in a page or remove its markers"
                ))
            })
            .collect()
    }

    fn used(&self) -> std::sync::MutexGuard<'_, BTreeSet<Place>> {
        self.used.lock().expect("nothing panics with the lock held")
    }
}
