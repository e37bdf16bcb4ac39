//! Compares a committed picture with what OpenGL draws now.

use std::path::Path;
use std::{env, fs};

use pipeline::Tolerance;

/// If `saved` is no PNG, or differs from `fresh` by more than drivers do, writes `fresh`
/// and gives its path. `file` is where `saved` is, from the root of the repository.
pub fn stale(file: &str, fresh: &[u8], saved: &[u8]) -> Option<String> {
    let drawn = common::png::decode(fresh).expect("a fresh picture is a PNG");
    let is_alike = common::png::decode(saved).is_ok_and(|saved| {
        Tolerance::levels(2).share_differing(&drawn, &saved) <= 0.005
    });
    if is_alike {
        return None;
    }
    // `cargo xtask review` takes new pictures from where it takes new snapshots.
    let pending = env::var_os("INSTA_PENDING_DIR");
    let path = match &pending {
        Some(folder) => Path::new(folder).join(format!("{file}.new")),
        None => Path::new(env!("CARGO_TARGET_TMPDIR")).join(file),
    };
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, fresh).unwrap();
    pending.is_none().then(|| path.display().to_string())
}
