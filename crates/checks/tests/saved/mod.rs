//! Compares a committed picture with what OpenGL draws now.

use pipeline::Tolerance;

/// If `saved` is no PNG, or differs from `fresh` by more than drivers do, writes `fresh`
/// and gives its path.
pub fn stale(name: &str, fresh: &[u8], saved: &[u8]) -> Option<String> {
    let drawn = common::png::decode(fresh).expect("a fresh picture is a PNG");
    let is_alike = common::png::decode(saved).is_ok_and(|saved| {
        Tolerance::levels(2).share_differing(&drawn, &saved) <= 0.005
    });
    (!is_alike).then(|| {
        let file = format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&file, fresh).unwrap();
        file
    })
}
