//! Compares what a chapter prints with the copies in `tests/tests/snapshots`.

use std::panic::{self, AssertUnwindSafe};

/// What a chapter prints at one moment.
pub struct Snapshot {
    /// Ends the name of its file, such as `at_rest`.
    pub moment: &'static str,
    /// The options that make the chapter print it.
    pub options: String,
    /// What was printed.
    pub text: String,
}

/// Shows every snapshot of the package `demo` that differs, and not only the first.
#[track_caller]
pub fn assert_snapshots(demo: &str, snapshots: impl IntoIterator<Item = Snapshot>) {
    let mut differing = Vec::new();
    for Snapshot { moment, options, text } in snapshots {
        let compare = AssertUnwindSafe(|| {
            insta::with_settings!({
                description => format!("{demo} {options}"),
                omit_expression => true,
                prepend_module_to_snapshot => false,
                snapshot_path => concat!(env!("CARGO_MANIFEST_DIR"), "/tests/snapshots"),
            }, { insta::assert_snapshot!(format!("{demo}_{moment}"), text) });
        });
        if panic::catch_unwind(compare).is_err() {
            differing.push(moment);
        }
    }
    assert!(
        differing.is_empty(),
        "{demo} differs from its snapshots {differing:?}. If you meant the change, \
         run `cargo xtask review {}`",
        course::chapter(demo).unwrap().id.label()
    );
}
