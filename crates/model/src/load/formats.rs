//! Tells which reader a file needs, or what else it is.

use std::path::Path;

use super::builder::Builder;
use super::job::Job;
use super::{Outcome, gltf, obj, ply, scanner, stl};

type Reader = fn(&[u8], &mut Job) -> Outcome<Builder>;

/// Those that can say the most come first.
const READERS: [(&str, Reader); 5] = [
    ("glb", gltf::read),
    ("gltf", gltf::read),
    ("obj", obj::read),
    ("ply", ply::read),
    ("stl", stl::read),
];

/// The endings of the files that come with a model.
const COMPANIONS: [&str; 9] =
    ["bin", "bmp", "jpeg", "jpg", "mtl", "png", "tga", "txt", "webp"];

const ARCHIVES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "zip"),
    (b"\x1f\x8b\x08", "gzip"),
    (b"7z\xbc\xaf\x27\x1c", "7z"),
    (b"Rar!\x1a\x07", "RAR"),
    (b"\xfd7zXZ\0", "xz"),
    (b"BZh91AY", "bzip2"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
];

const EXPORT: &str = "export it as .stl, .ply, .obj, .gltf or .glb";

pub fn reader(file: &Path, bytes: &[u8]) -> Outcome<Reader> {
    let ending = ending(file);
    if bytes.trim_ascii().is_empty() {
        return Err("the file is empty".into());
    }
    // A binary STL file may start with anything.
    if !(ending == "stl" && stl::fits(bytes)) {
        if ending == "fbx"
            || bytes.starts_with(b"Kaydara FBX")
            || bytes.starts_with(b"; FBX")
        {
            return Err(format!(
                "it is an FBX file; import it into Blender, and {EXPORT}"
            ));
        }
        if ending == "blend" || bytes.starts_with(b"BLENDER") {
            return Err(format!(
                "it is Blender's own file; open it there, and {EXPORT}"
            ));
        }
        check_download(bytes)?;
        match bytes {
            [b'g', b'l', b'T', b'F', ..] => return Ok(gltf::read),
            [b'p', b'l', b'y', b'\n' | b'\r', ..] => return Ok(ply::read),
            _ => {}
        }
    }
    let known = READERS.iter().find(|(name, _)| *name == ending);
    known.map(|(_, reader)| *reader).ok_or_else(|| {
        if COMPANIONS.contains(&&*ending) {
            "it is not a model; choose the .stl, .ply, .obj, .gltf or .glb file".into()
        } else {
            format!("its name does not end as a model's does; {EXPORT}")
        }
    })
}

/// Refuses what a download often gives in the place of the file that was wanted.
pub fn check_download(bytes: &[u8]) -> Outcome<()> {
    let start = scanner::without_mark(&bytes[..bytes.len().min(1024)]);
    let start = start.trim_ascii_start().to_ascii_lowercase();
    if start.starts_with(b"version https://git-lfs") {
        return Err(
            "it is a Git LFS pointer, which only stands for the real file; run \
                    `git lfs pull`, or download the raw file"
                .into(),
        );
    }
    let has_html = || start.windows(5).any(|word| word == b"<html");
    if start.starts_with(b"<!doctype html") || start.starts_with(b"<") && has_html() {
        return Err(
            "it is a saved web page; use the page's Download or Raw button".into()
        );
    }
    let is_tar = bytes
        .get(257..263)
        .is_some_and(|it| it == b"ustar\0" || it == b"ustar ");
    let archive = ARCHIVES.iter().find(|(mark, _)| bytes.starts_with(mark));
    match archive.map(|(_, name)| *name).or(is_tar.then_some("tar")) {
        Some(name) => Err(format!("it is a {name} archive; unpack it first")),
        None => Ok(()),
    }
}

/// Which of several files to open: the model in the richest format, or else the one
/// about which there is most to say.
pub fn choose<'a>(names: &[&'a str]) -> Option<&'a str> {
    names.iter().copied().min_by_key(|name| {
        let ending = ending(Path::new(name));
        let format = READERS.iter().position(|(known, _)| *known == ending);
        // A Mac leaves "._a.obj" beside "a.obj" in an archive.
        let is_hidden = name.starts_with('.') || name.contains("/.");
        (
            is_hidden,
            format.unwrap_or(READERS.len()),
            COMPANIONS.contains(&&*ending),
            *name,
        )
    })
}

pub fn is_model(name: &str) -> bool {
    let ending = ending(Path::new(name));
    READERS.iter().any(|(known, _)| *known == ending)
}

fn ending(file: &Path) -> String {
    let ending = file.extension().unwrap_or_default();
    ending.to_string_lossy().to_lowercase()
}
