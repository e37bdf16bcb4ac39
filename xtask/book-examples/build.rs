//! Writes a module for each page of the book. Its documentation is the page, with the
//! values filled in.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use course::ChapterId;

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let mut modules = String::new();
    for (folder, prefix, to_page) in
        [("src", "page", ""), ("glossary", "glossary", "ch")]
    {
        let folder = format!("../../book/{folder}");
        println!("cargo::rerun-if-changed={folder}");
        for entry in fs::read_dir(&folder).into_iter().flatten() {
            let file = entry?.file_name().to_string_lossy().into_owned();
            let Some(stem) = file.strip_suffix(".md") else {
                continue;
            };
            let name = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
            let name = format!("{prefix}_{name}");
            let chapter = ChapterId::of_page(&format!("{to_page}{stem}"));
            let text = fs::read_to_string(format!("{folder}/{file}"))?;
            // The book's build reports the faults. Here they only fail to compile.
            let filled = values::fill(Path::new("../.."), chapter, &text);
            fs::write(out.join(format!("{name}.md")), filled.markdown)?;
            modules +=
                &format!("#[doc = include_str!(\"{name}.md\")]\nmod {name} {{}}\n");
        }
    }
    fs::write(out.join("pages.rs"), modules)
}
