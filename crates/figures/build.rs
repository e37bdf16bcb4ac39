//! Declares each file or folder in `src/chapters` as a module, and lists their figures.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/chapters");
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("src/chapters");
    let mut modules = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().display().to_string();
        let file = if path.is_dir() {
            path.join("mod.rs")
        } else {
            path
        };
        // An editor's backup or lock file is no module.
        let is_identifier = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if is_identifier && file.extension().is_some_and(|it| it == "rs") {
            modules.push((name, file));
        }
    }
    modules.sort();

    let (mut code, mut tables) = (String::new(), String::new());
    for (name, file) in modules {
        writeln!(code, "#[path = {:?}] mod {name};", file.display().to_string())?;
        write!(tables, "{name}::FIGURES, ")?;
    }
    writeln!(code, "pub(crate) const TABLES: &[&[crate::FigureSpec]] = &[{tables}];")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("chapters.rs"), code)?)
}
