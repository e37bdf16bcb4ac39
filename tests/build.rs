//! Writes macros that make a test of each chapter, so that `cargo test demo11` finds all
//! that concern it, and a new chapter escapes none.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use chapter_list::Kind;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../{}", chapter_list::FILE);
    let chapters = chapter_list::read(Path::new(".."))?;
    let mut macros = String::new();
    for (name, kind) in
        [("each_chapter", None), ("each_opengl_chapter", Some(Kind::OpenGl))]
    {
        let chosen = chapters
            .iter()
            .filter(|it| kind.is_none_or(|kind| kind == it.kind));
        let packages: Vec<_> = chosen.map(|it| it.id.package()).collect();
        macros += &format!(
            "/// [`these_chapters`], for those of the list that the name says.\n\
             #[macro_export]\n\
             macro_rules! {name} {{\n\
                 ($check:expr) => {{ $crate::these_chapters!($check; {}); }};\n\
             }}\n",
            packages.join(" ")
        );
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("macros.rs"), macros)?)
}
