//! What the book prints is what runs. Each listing from outside the demos must be executed
//! by the program of its page, or be marked in the page. docs/testing.md has the rules.
#![cfg(target_os = "linux")]

mod coverage;
mod listings;
mod programs;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use book::fault::Fault;
use rayon::prelude::*;

use crate::coverage::Coverage;
use crate::listings::Listing;
use crate::programs::Program;

static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(listings::read);

static COVERAGE: LazyLock<BTreeMap<Program, Coverage>> = LazyLock::new(|| {
    let wanted: BTreeSet<&Program> =
        LISTINGS.iter().map(|listing| &listing.program).collect();
    let files: BTreeSet<&str> = LISTINGS.iter().map(|listing| &*listing.file).collect();
    let built = programs::build(&wanted);
    let measure = |program: &Program| {
        let profiles = tempfile::tempdir().unwrap();
        let executable = built.join(program.binary());
        program.run(&executable, profiles.path());
        (program.clone(), Coverage::read(executable, profiles.path(), &files))
    };
    wanted.into_par_iter().map(measure).collect()
});

fn root() -> PathBuf {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR"));
    manifest.ancestors().nth(2).unwrap().to_owned()
}

fn check(listing: &Listing) -> Option<Fault> {
    let Listing { place, program, file, name, .. } = listing;
    let message = match (COVERAGE[program].first_line_not_run(listing), listing.mark) {
        (Some(line), None) => format!(
            "{program} never runs {file}:{line}, which is in region `{name}`: make it do \
             so, or mark the listing simplified=\"TEST\" or extra=\"TEST\" (docs/writing.md)"
        ),
        (None, Some(mark)) => {
            format!("{program} does run region `{name}` of {file}: remove `{mark}`")
        }
        (None, None) | (Some(_), Some(_)) => return None,
    };
    Some(place.fault(message))
}

#[test]
fn each_listing_is_run_by_its_chapter_or_is_marked() {
    let faults = LISTINGS.iter().filter_map(check);
    let faults: Vec<String> = faults.map(|fault| fault.to_string()).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Shows that the test above can fail, for each shape that a region may have.
#[test]
fn a_listing_in_the_wrong_chapter_or_with_a_needless_mark_is_found() {
    let listing = |chapter: &str, name: &str| {
        let program = Program::Chapter(chapter.parse().unwrap());
        let mut listings = LISTINGS.iter();
        let found =
            listings.find(|listing| listing.program == program && listing.name == name);
        found
            .unwrap_or_else(|| panic!("{program} prints no `{name}`"))
            .clone()
    };
    let moved_to = |chapter: &str, listing: Listing| Listing {
        program: Program::Chapter(chapter.parse().unwrap()),
        ..listing
    };
    let both_rotations = ["rotate z", "rotate x and y"]
        .map(|name| listing("14", name).lines)
        .concat();
    for (wrong, phrase) in [
        // Linked but never called.
        (moved_to("05", listing("06", "scale")), "never runs"),
        // Only one function of three is called.
        (Listing { lines: both_rotations, ..listing("14", "rotate z") }, "never runs"),
        // Not even linked.
        (moved_to("05", listing("30", "face normal")), "never runs"),
        (
            Listing { mark: Some("extra"), ..listing("05", "translate") },
            "remove `extra`",
        ),
    ] {
        let fault = check(&wrong).map(|fault| fault.message).unwrap_or_default();
        assert!(fault.contains(phrase), "`{}` gave {fault:?}", wrong.name);
    }
}
