//! Finds the exercises: the folders in `src/exercises`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/exercises");
    let mut names = Vec::new();
    for entry in fs::read_dir("src/exercises")? {
        let entry = entry?;
        if entry.path().join("mod.rs").is_file() {
            names.push(entry.file_name().display().to_string());
        }
    }
    names.sort();
    // A `mod` in an included file would be looked for beside that file, and a full path
    // would go stale if the repository moved. One in a macro is looked for where it is used.
    let names = names.join(" ");
    let code = format!("macro_rules! folders {{ () => {{ declare!({names}); }} }}\n");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("folders.rs"), code)?)
}
