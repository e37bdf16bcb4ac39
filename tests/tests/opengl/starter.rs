//! The starter program, copied out of the workspace as chapter 30 says.

use std::fs;
use std::path::Path;
use std::process::Command;

use common::DEFAULT_SIZE;
use tests::stdout;
use tests::x11::{Desktop, Running, eventually};

use super::{BACKGROUND, is_near, root};

#[test]
fn the_starter_builds_and_spins_outside_the_checkout() {
    let outside = tempfile::tempdir().unwrap();
    let copy = outside.path().join("my game");
    stdout(
        Command::new("cp")
            .arg("-r")
            .arg(root().join("crates/starter"))
            .arg(&copy),
    );
    // The same versions as the workspace, so that nothing need be downloaded.
    fs::copy(root().join("Cargo.lock"), copy.join("Cargo.lock")).unwrap();
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("starter");
    let cargo = |words: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(words.split(' '))
            .env("CARGO_TARGET_DIR", &target);
        stdout(cargo.current_dir(&copy))
    };
    cargo("build --offline");
    let tree = cargo("tree --offline --depth 1 --prefix none");
    let names: Vec<_> = tree
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(names, ["starter", "cgmath", "gl", "glfw"]);

    let desktop = Desktop::start();
    let mut starter = Command::new(target.join("debug/starter"));
    let mut starter =
        Running::start(desktop.host(starter.env_remove("WAYLAND_DISPLAY")));
    let id = desktop.xdotool("search --sync --onlyvisible --name Starter");
    desktop.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", id.trim()));
    eventually("the shape", || {
        let screen = desktop.screenshot(DEFAULT_SIZE);
        is_near(screen.pixel(5, 5), BACKGROUND, 1) && screen.pixel(250, 250)[2] > 60
    });
    let before = desktop.screenshot(DEFAULT_SIZE);
    eventually("it turn", || desktop.screenshot(DEFAULT_SIZE) != before);
    desktop.close(&mut starter);
}
