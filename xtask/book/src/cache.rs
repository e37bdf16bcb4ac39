//! Keeps pictures and figures between builds, so that a change to the prose redraws
//! nothing. The chapters are compiled into this program, so a new program starts anew.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use xtask::Scratch;

/// A folder of results, named by what they were made from.
#[derive(Debug)]
pub struct Cache<'a> {
    folder: PathBuf,
    scratch: &'a Scratch,
}

impl<'a> Cache<'a> {
    /// Opens the cache in `parent`, emptying it if another program filled it.
    pub fn open(parent: &Path, scratch: &'a Scratch) -> Result<Self> {
        let program = env::current_exe()?.metadata()?;
        let folder = parent.join(name(&(program.modified()?, program.len())));
        if !folder.exists() {
            // Whatever cannot be removed is only wasted space.
            _ = fs::remove_dir_all(parent);
        }
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(Self { folder, scratch })
    }

    /// What `make` gave for this key before, or what it gives now.
    pub fn get(
        &self,
        key: &impl Hash,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let path = self.folder.join(name(key));
        if let Ok(bytes) = fs::read(&path) {
            return Ok(bytes);
        }
        let bytes = make()?;
        self.scratch.replace(&path, &bytes)?;
        Ok(bytes)
    }
}

/// What `make` gave the last time for this `file`, if the key is the same, or what it
/// gives now. Unlike a [`Cache`], this outlives the program.
pub fn latest(
    scratch: &Scratch,
    file: &Path,
    key: &impl Hash,
    make: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let (key, kept) = (name(key), fs::read(file).unwrap_or_default());
    if let Some(bytes) = kept.strip_prefix(key.as_bytes()) {
        return Ok(bytes.to_vec());
    }
    let bytes = make()?;
    scratch.replace(file, &[key.as_bytes(), &bytes].concat())?;
    Ok(bytes)
}

/// A file name that stands for `key`.
pub fn name(key: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[test]
fn only_the_latest_result_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new/result");
    let scratch = Scratch::new(folder.path()).unwrap();
    let get = |key: u8, made: u8| {
        latest(&scratch, &file, &key, || Ok(vec![made])).unwrap()[0]
    };
    assert_eq!([get(1, 10), get(1, 11), get(2, 12), get(1, 13)], [10, 10, 12, 13]);
}
