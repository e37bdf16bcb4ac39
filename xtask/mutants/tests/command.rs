//! The exercises' cases catch every mutant that is not known to be right.

use std::process::Command;

/// Whether the command succeeded, and all that it said.
fn mutants(arguments: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mutants"));
    let output = command.args(arguments).output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), said)
}

#[test]
fn every_mutant_fails_or_is_listed_as_equivalent() {
    let (succeeded, said) = mutants(&[]);
    assert!(succeeded, "{said}");
    for suite in checks::ALL {
        assert!(said.contains(&format!("{}: ", suite().name)), "{said}");
    }
    assert!(!said.contains(" of 0 mutants"), "{said}");
}

#[test]
fn an_unknown_name_is_an_error() {
    let (succeeded, said) = mutants(&["ch99"]);
    assert!(!succeeded && said.contains("no exercise's name has `ch99`"), "{said}");
}
