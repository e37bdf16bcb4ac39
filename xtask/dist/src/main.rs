//! Makes the PDF of the book, and an archive of the book and the demos.
//! `cargo xtask dist` runs this.

mod licences;
mod pdf;

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{ExitCode, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xtask::commands::book::{Options, builder};
use xtask::commands::review::UNREVIEWED;
use xtask::process::{self, cargo, hand_over, program};

const NAME: &str = "spaces-to-pixels";

fn main() -> ExitCode {
    let matches = xtask::commands::dist::command().get_matches();
    xtask::exit_code(run(matches.get_flag("pdf")))
}

fn run(pdf_only: bool) -> Result<()> {
    let root = xtask::root()?;
    let (site, out) = (root.join(xtask::SITE), root.join("target/dist"));
    if !pdf_only {
        hand_over(&mut builder(&Options::default())?)?;
    }
    ensure_reviewed(&site)?;
    let pdf = out.join(format!("{NAME}.pdf"));
    let pages = pdf::print(&site, &pdf, &root.join("target"))?;
    println!("The PDF has {pages} pages, and is at {}", pdf.display());
    if pdf_only {
        return Ok(());
    }

    let name = format!("{NAME}-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let staging = xtask::Scratch::new(&root.join("target"))?;
    let folder = staging.path().join(&name);
    let chapters = xtask::chapters(&root)?;
    let demos: Vec<String> = chapters.iter().map(|it| it.id.package()).collect();
    for demo in build(&demos)? {
        let file = demo.file_name().context("a program has a name")?;
        copy(&demo, &folder.join("demos").join(file))?;
    }
    copy(&site, &folder.join("book"))?;
    copy(&pdf, &folder.join(format!("{NAME}.pdf")))?;
    copy(&root.join("LICENSE"), &folder.join("LICENSE"))?;
    fs::write(folder.join("README.txt"), include_str!("README.txt"))?;
    let shipped = [demos, vec!["web".to_owned()]].concat();
    fs::write(folder.join("THIRD-PARTY.txt"), licences::notices(&root, &shipped)?)?;

    // Linux, macOS and Windows all come with tar.
    let archive = format!("{name}.tar.gz");
    process::run(
        program("tar")?
            .current_dir(staging.path())
            .args(["-czf", &archive, &name]),
    )?;
    staging.replace(&out.join(&archive), &fs::read(staging.path().join(&archive))?)?;
    println!("The archive is at {}", out.join(archive).display());
    Ok(())
}

/// A reader gets a book whose words may be out of date, but nobody publishes one.
fn ensure_reviewed(site: &Path) -> Result<()> {
    let mut unreviewed = Vec::new();
    for entry in fs::read_dir(site).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if let Some(page) = name.strip_suffix(".html").filter(|it| *it != "print")
            && fs::read_to_string(entry.path())?
                .contains(&format!("<span {UNREVIEWED}"))
        {
            unreviewed.push(format!("{page}.md"));
        }
    }
    unreviewed.sort();
    ensure!(
        unreviewed.is_empty(),
        "a lesson has changed under {}: run `cargo xtask review`, and build the book again",
        unreviewed.join(", ")
    );
    Ok(())
}

/// Builds these packages for release, and returns their programs.
fn build(packages: &[String]) -> Result<Vec<PathBuf>> {
    let mut build =
        cargo(&["build", "--release", "--message-format=json-render-diagnostics"])?;
    build.args(packages.iter().map(|name| format!("--package={name}")));
    let messages = process::output(build.stderr(Stdio::inherit()))?;
    let program = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    };
    let programs: Vec<PathBuf> = messages.lines().filter_map(program).collect();
    ensure!(programs.len() == packages.len(), "each chapter must have one program");
    Ok(programs)
}

/// Copies a file, or a folder and all that is in it.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let cannot = || format!("cannot copy {}", from.display());
    if from.is_dir() {
        for entry in fs::read_dir(from).with_context(cannot)? {
            let entry = entry?;
            copy(&entry.path(), &to.join(entry.file_name()))?;
        }
    } else {
        fs::create_dir_all(to.parent().unwrap_or(to))?;
        fs::copy(from, to).with_context(cannot)?;
    }
    Ok(())
}

#[test]
fn a_site_with_an_unreviewed_page_is_refused() {
    let site = tempfile::tempdir().unwrap();
    fs::write(site.path().join("ch04.html"), "<p>Fine.</p>").unwrap();
    ensure_reviewed(site.path()).unwrap();
    for page in ["ch05.html", "print.html"] {
        fs::write(site.path().join(page), format!("<span {UNREVIEWED}=\"\">")).unwrap();
    }
    let refusal = ensure_reviewed(site.path()).unwrap_err().to_string();
    assert!(refusal.contains("under ch05.md: run `cargo xtask review`"), "{refusal}");
}
