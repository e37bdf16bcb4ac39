//! Turns `chapters.txt` into Rust: the list as a constant, and a way to start each lesson.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use chapter_list::Chapter;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=chapters.txt");
    let (mut rows, mut lessons) = (String::new(), String::new());
    for chapter in chapter_list::read(Path::new("../.."))? {
        let Chapter { id, kind, predecessor } = chapter;
        rows += &format!(
            "Chapter {{ id: {id:?}, kind: Kind::{kind:?}, predecessor: {predecessor:?} }},\n"
        );
        lessons += &format!("({id:?}, {}),\n", chapter.constructor());
    }
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("chapters.rs"), format!("&[\n{rows}]"))?;
    Ok(fs::write(out.join("lessons.rs"), format!("&[\n{lessons}]"))?)
}
