//! Starts the stage that `--chapter` asks for, and leaves the usual options to it.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use common::{FileKind, OutputFile};
use harbour::{HarbourStage, SIZE, STAGES};

const CHAPTERS: &str = include_str!("../../course/chapters.txt");

/// For the help. They are gone from the arguments by the time that the stage sees them.
const OPTIONS: &[[&str; 3]] = &[
    [
        "chapter",
        "ID",
        "Show the harbour as this chapter leaves it [default: the last]",
    ],
    ["gltf", "FILE", "Save the solid, textured harbour as a .glb file, and stop"],
];

const GLB: FileKind =
    FileKind { name: "binary glTF file", start: b"glTF", option: "--gltf" };

fn main() -> ExitCode {
    run(std::env::args_os().collect()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(mut arguments: Vec<OsString>) -> Result<ExitCode, String> {
    if let Some(path) = take(&mut arguments, "--gltf")? {
        return save(Path::new(&path), arguments.get(1)).map(|()| ExitCode::SUCCESS);
    }
    let stage = match take(&mut arguments, "--chapter")? {
        Some(id) => stage_of(&id.to_string_lossy()),
        None => Ok(&STAGES[STAGES.len() - 1]),
    };
    let stage = stage.map_err(|why| format!("--chapter: {why}"))?;
    Ok(common::run_with_arguments((stage.start)(), arguments, SIZE, OPTIONS))
}

fn stage_of(id: &str) -> Result<&'static HarbourStage, String> {
    harbour::after(chapter_list::find(&chapter_list::parse(CHAPTERS)?, id)?.id)
}

fn save(path: &Path, other_argument: Option<&OsString>) -> Result<(), String> {
    if let Some(other) = other_argument {
        return Err(format!(
            "--gltf saves the whole harbour, and does not go with {other:?}"
        ));
    }
    if !path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("glb"))
    {
        return Err(format!(
            "--gltf: {path:?} will be binary glTF, so end its name with .glb"
        ));
    }
    OutputFile::create(path, GLB)?
        .save(&harbour::glb())
        .map(drop)
}

/// Removes each `name VALUE` and `name=VALUE`, and returns the last value.
fn take(arguments: &mut Vec<OsString>, name: &str) -> Result<Option<OsString>, String> {
    let (mut value, mut rest) = (None, std::mem::take(arguments).into_iter());
    while let Some(argument) = rest.next() {
        match argument.to_str().and_then(|it| it.strip_prefix(name)) {
            Some("") => {
                let next = rest
                    .next()
                    .filter(|it| !it.to_string_lossy().starts_with("--"));
                value = Some(next.ok_or_else(|| format!("{name} needs a value"))?);
            }
            Some(joined) if joined.starts_with('=') => value = Some(joined[1..].into()),
            _ => arguments.push(argument),
        }
    }
    Ok(value)
}
