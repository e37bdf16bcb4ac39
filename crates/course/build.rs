//! Turns `chapters.txt` into Rust: the list as a constant, and a way to start each lesson.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use chapter_list::{Chapter, Kind};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=chapters.txt");
    let in_a_page = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let (mut rows, mut lessons) = (String::new(), String::new());
    for Chapter { id, kind, predecessor } in chapter_list::read(Path::new("../.."))? {
        if in_a_page && kind == Kind::OpenGl {
            continue;
        }
        let constructor = match kind {
            Kind::Frame => "new",
            Kind::OpenGl => "without_frames",
            Kind::Pixels => "with_pixels",
        };
        rows += &format!(
            "Chapter {{ id: {id:?}, kind: Kind::{kind:?}, predecessor: {predecessor:?} }},\n"
        );
        lessons += &format!("({id:?}, Player::{constructor}::<demo{id}::Demo>),\n");
    }
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("chapters.rs"), format!("&[\n{rows}]"))?;
    Ok(fs::write(out.join("lessons.rs"), format!("&[\n{lessons}]"))?)
}
