//! Compiles to WebAssembly and packs scripts, for the book and for shared pages.

pub mod pack;
pub mod toolchain;

use std::fs;
use std::path::Path;

use anyhow::Result;
use walkdir::WalkDir;

/// Carries out OpenGL's calls in WebGL2. It travels in the engines that make any.
pub const BRIDGE: &str = "book/theme/webgl";

/// The script that starts the others, and so comes last.
const LAST: &str = "start.js";

/// The body of one function that holds a script, or a folder's, since a page opened from a file
/// cannot import modules.
pub fn joined(root: &Path, path: &str) -> Result<String> {
    let all = WalkDir::new(root.join(path))
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let mut files: Vec<_> = all.map(|entry| entry.into_path()).collect();
    files.retain(|file| file.extension().is_some_and(|it| it == "js"));
    files.sort_by_key(|file| file.ends_with(LAST));
    let mut script = String::from("\"use strict\";\n");
    for file in files {
        let name = file
            .strip_prefix(root)?
            .to_string_lossy()
            .replace('\\', "/");
        script += &format!("\n// {name}\n{}", fs::read_to_string(&file)?);
    }
    Ok(script)
}
