//! A PNG file that appears whole or not at all, and replaces nothing but another PNG.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use pipeline::Image;

const SIGNATURE: &[u8] = b"\x89PNG";

pub struct PngFile {
    path: PathBuf,
    sink: Sink,
}

enum Sink {
    /// Where the file really is, past any symbolic link.
    File(PathBuf),
    /// A pipe or a device, which must not be replaced.
    Stream(File),
}

impl PngFile {
    /// Checks that `path` can be written, and leaves it as it is for now.
    pub fn create(path: &Path) -> Result<PngFile, String> {
        let sink = Sink::open(path).map_err(|error| explain(path, &error))?;
        Ok(PngFile { path: path.to_owned(), sink })
    }

    /// A file with a new name in the temporary folder.
    pub fn temporary() -> Result<PngFile, String> {
        let name = tempfile::Builder::new()
            .prefix("demo-")
            .suffix(".png")
            .tempfile();
        let name = name.map_err(|error| explain(&std::env::temp_dir(), &error))?;
        PngFile::create(name.path())
    }

    pub fn save(self, image: &Image) -> Result<PathBuf, String> {
        // Encoded first, so that an interruption finds no draft on the disk. On Linux a
        // draft has no name in any case.
        let png = png_codec::encode(image);
        let saved = match self.sink {
            Sink::Stream(mut stream) => stream.write_all(&png),
            Sink::File(target) => {
                AtomicWriteFile::open(target).and_then(|mut draft| {
                    draft.write_all(&png)?;
                    draft.commit()
                })
            }
        };
        saved.map_err(|error| explain(&self.path, &error))?;
        Ok(self.path)
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Sink> {
        let target = match File::options().write(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Sink::Stream(file)),
            Ok(_) if !is_png_or_empty(path)? => {
                return Err(io::Error::other(
                    "it exists and is not a PNG, so it would be lost",
                ));
            }
            Ok(_) => fs::canonicalize(path)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                std::path::absolute(path)?
            }
            Err(error) => return Err(error),
        };
        AtomicWriteFile::open(&target)?.discard()?;
        Ok(Sink::File(target))
    }
}

fn is_png_or_empty(path: &Path) -> io::Result<bool> {
    let mut start = Vec::new();
    File::open(path)?
        .take(SIGNATURE.len() as u64)
        .read_to_end(&mut start)?;
    Ok(start.is_empty() || start == SIGNATURE)
}

fn explain(path: &Path, error: &io::Error) -> String {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".to_owned(),
        _ => error.to_string(),
    };
    format!("cannot write {path:?}: {cause}; give --png another path")
}
