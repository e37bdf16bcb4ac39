//! Finds and reads a model's files, on disk or among some that are in memory.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::Limits;
use crate::load::job::{Job, quote};
use crate::load::memory::reserve;
use crate::load::{Outcome, formats};

/// A model may lie in a home folder, with a million files below it.
const LONGEST_SEARCH: usize = 50_000;
const MISSING: &str = "there is no such file";

pub struct Files<'a> {
    folder: &'a Path,
    /// If these are given, the disk is never touched.
    given: Option<&'a [(&'a str, &'a [u8])]>,
    /// The files that a search may find, by their names in small letters.
    index: OnceCell<HashMap<String, Vec<PathBuf>>>,
}

impl<'a> Files<'a> {
    pub fn on_disk(model: &'a Path) -> Self {
        Files {
            folder: folder_of(model),
            given: None,
            index: OnceCell::new(),
        }
    }

    pub fn in_memory(model: &'a Path, given: &'a [(&'a str, &'a [u8])]) -> Self {
        Files { given: Some(given), ..Files::on_disk(model) }
    }

    pub fn read(&self, file: &Path, limits: Limits) -> Outcome<Cow<'a, [u8]>> {
        let Some(given) = self.given else {
            return read_from_disk(file, limits).map(Cow::Owned);
        };
        let (_, bytes) = given
            .iter()
            .find(|it| Path::new(it.0) == file)
            .ok_or(MISSING)?;
        limits.check_bytes(bytes.len() as u64)?;
        Ok(Cow::Borrowed(bytes))
    }

    /// The file that `from` means by `name`, and whether another fits as well.
    ///
    /// Exporters write paths as they were on the artist's computer. So failing that path,
    /// it is the file whose own path ends most like it, in capitals or not.
    pub fn find(&self, from: &Path, name: &str) -> Outcome<(PathBuf, bool)> {
        let name = name.trim_matches('"').replace('\\', "/");
        let name = name.strip_prefix("file://").unwrap_or(&name);
        if name.contains("://") {
            return Err("it is a network address, and nothing is fetched".into());
        }
        let folder = folder_of(from);
        // Windows takes two slashes as the start of another computer's name.
        if self.given.is_none()
            && !name.starts_with("//")
            && folder.join(name).is_file()
        {
            return Ok((folder.join(name), false));
        }
        let wanted = backwards(&folder.join(name));
        let index = self.index.get_or_init(|| self.make_index());
        let found = wanted.first().and_then(|name| index.get(name));
        let rank = |file: &PathBuf| {
            let parts = backwards(file);
            let shared = parts
                .iter()
                .zip(&wanted)
                .take_while(|(a, b)| a == b)
                .count();
            (Reverse(shared), folder_of(file) != folder, parts.len())
        };
        let mut found: Vec<_> = found
            .into_iter()
            .flatten()
            .map(|it| (rank(it), it))
            .collect();
        found.sort();
        match &found[..] {
            [] => Err(MISSING.into()),
            [(best, file), rest @ ..] => {
                Ok((file.into(), rest.first().is_some_and(|(next, _)| next == best)))
            }
        }
    }

    fn make_index(&self) -> HashMap<String, Vec<PathBuf>> {
        let files = match self.given {
            Some(given) => given.iter().map(|(name, _)| name.into()).collect(),
            None => files_below(self.folder),
        };
        let mut index: HashMap<_, Vec<_>> = HashMap::new();
        for file in files {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            index.entry(name.to_lowercase()).or_default().push(file);
        }
        index
    }
}

impl<'a> Job<'a> {
    /// The file that `from` means by `name`.
    pub fn find(&mut self, from: &Path, name: &str) -> Outcome<PathBuf> {
        let (file, is_a_guess) = self.files.find(from, name)?;
        if is_a_guess {
            let (name, taken) = (quote(name), quote(&file.to_string_lossy()));
            self.warn(format!("several files could be {name}, and {taken} is taken"));
        }
        Ok(file)
    }

    /// The contents of a file that the model names.
    pub fn read(&self, file: &Path) -> Outcome<Cow<'a, [u8]>> {
        let bytes = self.files.read(file, self.limits)?;
        formats::check_download(&bytes)?;
        Ok(bytes)
    }
}

fn folder_of(file: &Path) -> &Path {
    let folder = file.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// A path's names in small letters, the file's first.
fn backwards(path: &Path) -> Vec<String> {
    let names = path.iter().rev().filter(|name| *name != ".");
    names
        .map(|name| name.to_string_lossy().to_lowercase())
        .collect()
}

/// The nearest first, so that a search which is cut short has seen the likeliest. A link
/// to a folder is not followed, since it may lead anywhere.
fn files_below(top: &Path) -> Vec<PathBuf> {
    let (mut files, mut folders) = (vec![], VecDeque::from([top.to_owned()]));
    let mut seen = 0;
    while let Some(folder) = folders.pop_front().filter(|_| seen < LONGEST_SEARCH) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            seen += 1;
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                files.push(entry.path());
            } else if !entry.file_name().as_encoded_bytes().starts_with(b".") {
                folders.push_back(entry.path());
            }
        }
    }
    files
}

fn read_from_disk(file: &Path, limits: Limits) -> Outcome<Vec<u8>> {
    let explain = |error: io::Error| match error.kind() {
        ErrorKind::NotFound => MISSING.to_string(),
        _ => error.to_string(),
    };
    let metadata = fs::metadata(file).map_err(explain)?;
    if metadata.is_dir() {
        return Err("it is a folder, not a file".into());
    }
    // A pipe or a device might never end.
    if !metadata.is_file() {
        return Err("it is not an ordinary file".into());
    }
    limits.check_bytes(metadata.len())?;
    let mut bytes = vec![];
    reserve(&mut bytes, metadata.len() as usize)?;
    let mut file = fs::File::open(file).map_err(explain)?;
    file.read_to_end(&mut bytes).map_err(explain)?;
    Ok(bytes)
}
