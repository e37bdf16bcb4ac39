//! Copies each exercise's solution with all its mutants in it, so that one build serves.

mod instrument;
mod mutations;
mod shader;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use quote::{format_ident, quote};

const EXERCISES: &str = "../../crates/checks/src/exercises";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={EXERCISES}");
    let mut names = Vec::new();
    for entry in fs::read_dir(EXERCISES)? {
        let entry = entry?;
        if entry.path().is_dir() {
            names.push(entry.file_name().display().to_string());
        }
    }
    names.sort();

    let (mut code, mut solutions) = (String::new(), Vec::new());
    for name in names {
        let path = Path::new(EXERCISES).join(&name).join("solution.rs");
        let named = |error: &dyn Error| format!("{}: {error}", path.display());
        let source = fs::read_to_string(&path).map_err(|error| named(&error))?;
        let mut file = syn::parse_file(&source).map_err(|error| named(&error))?;
        let mutants = instrument::file(&mut file).map_err(|error| named(&error))?;
        let module = format_ident!("{name}");
        let is_unsafe = source.contains("unsafe {");
        code += &format!("{}\n", quote!(mod #module { #file }));
        solutions.push(quote!(Solution {
            name: #name,
            mutants: &[#(#mutants),*],
            is_unsafe: #is_unsafe,
            judge: #module::judge,
        }));
    }
    code += &quote!(pub const ALL: &[Solution] = &[#(#solutions),*];).to_string();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("solutions.rs"), code)?)
}
