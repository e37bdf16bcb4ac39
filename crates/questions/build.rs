//! Makes a module of each file in `src/chapters`, and a table of their questions.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src/chapters");
    let (mut modules, mut rows) = (String::new(), String::new());
    let mut files = Vec::new();
    for file in fs::read_dir("src/chapters")? {
        files.push(file?.file_name().to_string_lossy().into_owned());
    }
    files.sort();
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("src/chapters");
    for page in files.iter().filter_map(|file| file.strip_suffix(".rs")) {
        let path = folder.join(format!("{page}.rs"));
        modules += &format!("#[path = {path:?}]\nmod {page};\n");
        rows += &format!("({page:?}, {page}::QUESTIONS),\n");
    }
    let table = format!("const BY_PAGE: &[(&str, Questions)] = &[\n{rows}];\n");
    let out = Path::new(&env::var("OUT_DIR")?).join("chapters.rs");
    Ok(fs::write(out, modules + &table)?)
}
