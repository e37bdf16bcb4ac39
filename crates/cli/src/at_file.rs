//! `@FILE` in place of an option's value, for lists too long for a command line.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use lesson::parse::quote;

/// Room for the largest polygon, with every number at full length.
const LARGEST: u64 = 16_000_000;

/// `value` itself, or the text of the file that it names after an `@`.
pub fn expand(value: &str) -> Result<String, String> {
    let Some(path) = value.strip_prefix('@') else {
        return Ok(value.to_owned());
    };
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {}: {error}", quote(path)))?;
    if bytes.len() as u64 > LARGEST {
        return Err(format!("{} is over the limit of 16 MB", quote(path)));
    }
    // A byte-order mark overrides the encoding, so this reads UTF-16 too.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Advice for a refused value that seems to be a file's name without its `@`.
pub fn advice(option: &str, value: &str) -> Option<String> {
    let path = Path::new(value);
    let ending = path.extension().and_then(|ending| ending.to_str());
    let is_name =
        ending.is_some_and(|it| it.len() > 1 && it.chars().all(char::is_alphabetic));
    (!value.starts_with('@') && (is_name || path.is_file())).then(|| {
        format!(
            "--{option}: {} seems to be a file; to read it, put @ before its name: \
             --{option} \"@{}\"",
            quote(value),
            value.replace(char::is_control, " ")
        )
    })
}
