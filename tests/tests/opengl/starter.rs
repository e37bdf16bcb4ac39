//! The starter program, copied out of the workspace as its page says.

use std::fs;
use std::path::Path;
use std::process::Command;

use common::DEFAULT_SIZE;
use pipeline::{Color, Image, Size};
use tests::stdout;
use tests::x11::{Desktop, Running, eventually};

use super::{BACKGROUND, is_near, root, stray_share};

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
    assert_eq!(names, ["starter", "cgmath", "gl", "glfw", "image"]);

    let desktop = Desktop::start();
    let mut starter = Command::new(target.join("debug/starter"));
    let mut starter =
        Running::start(desktop.host(starter.env_remove("WAYLAND_DISPLAY")));
    let id = desktop.xdotool("search --sync --onlyvisible --name Starter");
    desktop.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", id.trim()));
    // The box turns, so only the floor in front of it is compared with the book's.
    let floor = |image: &Image| {
        let size = Size { width: DEFAULT_SIZE.width, height: 110 };
        Image::from_fn(size, |x, y| Color::from_bytes(image.pixel(x, y)))
    };
    let in_book =
        floor(&tests::read_png(&root().join("book/src/pictures/starter.png")));
    let shows_the_books_floor =
        || stray_share(&floor(&desktop.screenshot(DEFAULT_SIZE)), &in_book, 24) < 0.005;
    eventually("the tiled floor", shows_the_books_floor);
    let before = desktop.screenshot(DEFAULT_SIZE);
    assert!(is_near(before.pixel(5, 495), BACKGROUND, 1));
    let wood = (150..350).map(|x| before.pixel(x, 250));
    assert!(wood.filter(|[r, g, b]| r > g && g > b).count() > 100);
    eventually("the box turn", || desktop.screenshot(DEFAULT_SIZE) != before);

    desktop.xdotool("keydown Right");
    eventually("the camera move", || !shows_the_books_floor());
    desktop.xdotool("keyup Right");
    desktop.close(&mut starter);
}

#[test]
fn the_book_prints_every_line_of_the_starter() {
    let page = fs::read_to_string(root().join("book/src/starter.md")).unwrap();
    for entry in fs::read_dir(root().join("crates/starter/src")).unwrap() {
        let path = entry.unwrap().path();
        let file = path.file_name().unwrap().to_str().unwrap();
        assert!(page.contains(&format!("`{file}`")), "the page does not name {file}");
        if file.ends_with(".png") {
            continue;
        }
        let mut is_printed = false;
        for line in fs::read_to_string(&path).unwrap().lines() {
            if let Some(name) = line.strip_prefix("// doc-region-begin ") {
                let listing =
                    format!("#listing {name} file=\"crates/starter/src/{file}\"");
                is_printed = page.contains(&listing);
            }
            assert!(is_printed || line.is_empty(), "{file} has, unprinted: {line}");
            is_printed &= !line.starts_with("// doc-region-end");
        }
    }
}
