//! The source that the site ships, and the set-up page's way to it.

use std::fs::{self, File};
use std::io::{Cursor, Read};
use std::path::Path;

use book::download::{self, FILE, FOLDER};
use xtask::process::{cargo, output, program};
use zip::ZipArchive;

use crate::{Repository, assert_has};

#[test]
fn the_page_gives_the_repository_if_there_is_one_and_always_the_download() {
    let page = |manifest: &str| {
        Repository::new("{{#source}}")
            .with("Cargo.toml", manifest)
            .page("ch05")
    };
    let with =
        |address| page(&format!("[workspace.package]\nrepository = '{address}'"));
    let link = format!("href=\"{FILE}\"");
    let without = page("[workspace]\n# repository = 'https://example.org/a'");
    assert!(without.contains(&link) && !without.contains("git"), "{without}");
    assert_has(
        &with("https://example.org/a.git"),
        &["git clone https://example.org/a.git ", &link],
    );
    assert_has(&with("a b; <blink>$x"), &["git clone -- 'a b; &lt;blink&gt;$x' "]);
}

#[test]
fn the_download_is_up_to_date_and_has_nothing_of_the_readers() {
    let mut repository =
        Repository::new("# Five").with("crates/exercises/Cargo.toml", "");
    for theirs in [
        "crates/exercises/src/bin/ch05_hit.rs",
        "crates/exercises/notes.txt",
        "mine/game/src/main.rs",
        "marks.csv",
        ".cargo/credentials.toml",
        "crates/demo05/.env",
        "crates/demo05/target/out.png",
        "tests/a.snap.new",
    ] {
        repository = repository.with(theirs, "theirs");
    }
    // The second has the length of the first, and replaces what the first build packed.
    for text in ["One.", "Two."] {
        repository = repository.with("book/src/index.md", text);
        assert_eq!(repository.faults(), [""; 0]);
        let file =
            File::open(repository.0.path().join("target/book").join(FILE)).unwrap();
        let mut zip = ZipArchive::new(file).unwrap();
        let files = [
            "book/book.toml",
            "book/src/SUMMARY.md",
            "book/src/ch04.md",
            "book/src/ch05.md",
            "book/src/index.md",
            "crates/course/chapters.txt",
            "crates/exercises/Cargo.toml",
        ];
        assert_eq!(zip.len(), files.len());
        for file in files {
            let mut packed = String::new();
            let mut entry = zip.by_name(&format!("{FOLDER}/{file}")).unwrap();
            entry.read_to_string(&mut packed).unwrap();
            assert_eq!(packed, repository.read(file));
        }
    }
}

#[test]
fn the_download_builds_demo05_and_would_ship_itself() {
    let (root, scratch) =
        (xtask::root().unwrap(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let files = download::files(&root);
    // A checkout that came from the download has no other list to be held to.
    if root.join(".git").exists() {
        let tracked = output(program("git").unwrap().args(["ls-files", "-z"])).unwrap();
        let is_left_out = |file: &&str| {
            let is_theirs =
                ["mine/", "crates/exercises/src/bin/"].map(|it| file.starts_with(it));
            !is_theirs.contains(&true)
                && root.join(file).is_file()
                && !files.contains(&file.to_string())
        };
        let left_out: Vec<_> = tracked.split('\0').filter(is_left_out).collect();
        assert_eq!(left_out, [""; 0], "add these to xtask/book/src/download.rs");
    }

    let zip = download::pack(&root, &root.join("target/book").join(FILE)).unwrap();
    let folder = scratch.join("download");
    _ = fs::remove_dir_all(&folder);
    ZipArchive::new(Cursor::new(zip))
        .unwrap()
        .extract(&folder)
        .unwrap();
    let copy = folder.join(FOLDER);
    assert_eq!(download::files(&copy), files);
    // With the times of the originals, cargo builds again only what has changed.
    for file in &files {
        let time = fs::metadata(root.join(file)).unwrap().modified().unwrap();
        let unpacked = File::options().write(true).open(copy.join(file)).unwrap();
        unpacked.set_modified(time).unwrap();
    }

    // With a version of its own, the copy can share the built dependencies, and yet cargo
    // does not take its packages for the real ones.
    let version = format!("\nversion = \"{}", env!("CARGO_PKG_VERSION"));
    let manifest = fs::read_to_string(copy.join("Cargo.toml")).unwrap();
    assert!(manifest.contains(&version));
    let manifest = manifest.replace(&version, &format!("{version}-download"));
    fs::write(copy.join("Cargo.toml"), manifest).unwrap();
    let mut demo =
        cargo(&["run", "--quiet", "--package=demo05", "--", "--trace"]).unwrap();
    demo.current_dir(&copy)
        .env("CARGO_TARGET_DIR", scratch.parent().unwrap());
    let frame = course::start(5).unwrap().traced_frame(common::DEFAULT_SIZE);
    assert_eq!(output(&mut demo).unwrap(), common::trace::text(&frame));
}
