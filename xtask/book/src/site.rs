//! Builds the whole site, and puts it in place only if nothing is wrong with it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;
use std::{fs, panic, thread};

use anyhow::{Context, Result, ensure};
use chapter_list::Chapter;
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use rayon::prelude::*;
use xtask::Scratch;
use xtask::commands::book::Options;

use crate::cache::Cache;
use crate::document::{Document, files_under};
use crate::fault::Fault;
use crate::inline_code::keep_words_whole;
use crate::links::Anchors;
use crate::live;
use crate::page::Page;
use crate::paper;
use crate::sealed::Sealed;
use crate::sources::Sources;
use crate::summary::{self, PAGES};

/// What all the pages of one build share.
pub struct Site<'a> {
    /// The root of the repository.
    pub root: &'a Path,
    /// What the author asked for.
    pub options: &'a Options,
    /// The list of chapters.
    pub chapters: Vec<Chapter>,
    /// The code that listings print.
    pub sources: Sources,
    /// Pictures and figures from earlier builds.
    pub cache: Cache<'a>,
    /// For temporary files.
    pub scratch: &'a Scratch,
    /// HTML that mdBook must not touch.
    pub sealed: Sealed,
    files: Mutex<BTreeMap<String, Vec<u8>>>,
}

impl Site<'_> {
    /// Adds a file to the site, at `path` from its top.
    pub fn add_file(&self, path: &str, bytes: Vec<u8>) {
        let mut files = self
            .files
            .lock()
            .expect("nothing panics with the lock held");
        files.insert(path.to_owned(), bytes);
    }
}

/// Builds the book of the repository at `root` into `target/book`, and returns its
/// faults in order. Unless this is a draft, one fault leaves the old site as it was.
pub fn build(root: &Path, options: &Options) -> Result<Vec<Fault>> {
    let mut faults = Vec::new();
    let scratch = &Scratch::new(&root.join("target"))?;
    let site = Site {
        root,
        options,
        chapters: xtask::chapters(root)?,
        sources: Sources::read(root, &mut faults),
        cache: Cache::open(&root.join("target/book-cache"), scratch)?,
        scratch,
        sealed: Sealed::default(),
        files: Mutex::default(),
    };
    site.add_file("figures.css", figures::CSS.into());

    let staged = scratch.path().join("new");
    let mut config = Config::from_disk(root.join("book/book.toml"))?;
    config.build.build_dir = staged.clone();
    let contents = summary::read(root, &site.chapters, &mut faults)?;
    let mut book =
        MDBook::load_with_config_and_summary(root.join("book"), config, contents)?;

    let (libraries, pages) =
        alongside(|| live::compile(&site), || expand(&site, &mut book))?;
    alongside(|| live::add_scripts(&site, &pages, libraries), || book.build())?;
    summary::renumber_sidebar(&site.chapters, &staged)?;
    paper::add_front_matter(&book, &site.chapters, &staged)?;
    finish(&site, &staged)?;

    faults.extend(site.sources.unused());
    faults.retain(|fault| concerns(options, &fault.place.file));
    let mut anchors = Anchors::new(&staged);
    for page in pages {
        let dead = page
            .links
            .iter()
            .filter_map(|link| anchors.check(&page.name, link));
        let found = dead.chain(page.faults);
        faults.extend(found.filter(|fault| concerns(options, &fault.place.file)));
    }
    faults.sort();
    faults.dedup();
    if faults.is_empty() || options.draft {
        swap(&staged, &root.join(xtask::SITE), &scratch.path().join("old"))?;
    }
    Ok(faults)
}

/// Does two jobs at once. mdBook's cannot leave this thread, as `rayon::join` would need.
fn alongside<A: Send, B>(
    elsewhere: impl FnOnce() -> Result<A> + Send,
    here: impl FnOnce() -> Result<B>,
) -> Result<(A, B)> {
    thread::scope(|scope| {
        let other = scope.spawn(elsewhere);
        let second = here()?;
        let first = other.join().unwrap_or_else(|it| panic::resume_unwind(it))?;
        Ok((first, second))
    })
}

/// Replaces the text of each page with Markdown that mdBook can render.
fn expand<'a>(site: &'a Site, book: &mut MDBook) -> Result<Vec<Page<'a>>> {
    let paths = book
        .book
        .chapters()
        .filter_map(|chapter| chapter.path.as_ref());
    let names: Vec<_> = paths
        .filter_map(|path| path.file_name()?.to_str())
        .collect();
    for only in &site.options.only {
        let listed = names.contains(&format!("{only}.md").as_str());
        ensure!(listed, "--only names `{only}`, but SUMMARY.md has no page {only}.md");
    }
    let build = |name: &&str| {
        let document = Document::read(site.root, &format!("{PAGES}/{name}"))?;
        let mut page = Page::new(site, name);
        Ok((page.build(&document), page))
    };
    let built: Vec<_> = names.par_iter().map(build).collect::<Result<_>>()?;
    let (markdown, pages): (Vec<String>, Vec<Page>) = built.into_iter().unzip();
    let mut markdown: BTreeMap<_, _> =
        pages.iter().map(|p| &p.name).zip(markdown).collect();
    book.book.for_each_chapter_mut(|chapter| {
        let name = chapter
            .path
            .as_ref()
            .and_then(|path| path.file_name()?.to_str());
        if let Some(text) = name.and_then(|name| markdown.remove(&name.to_owned())) {
            chapter.content = text;
        }
    });
    Ok(pages)
}

/// Adds to what mdBook wrote: the sealed HTML, the pictures and the fonts.
fn finish(site: &Site, staged: &Path) -> Result<()> {
    for page in files_under(staged, "")
        .iter()
        .filter(|file| file.ends_with(".html"))
    {
        let path = staged.join(page);
        let html = site.sealed.open(&fs::read_to_string(&path)?);
        fs::write(&path, keep_words_whole(&html))?;
    }
    for font in files_under(&site.root.join("book"), "theme/type") {
        site.add_file(&font, fs::read(site.root.join("book").join(&font))?);
    }
    let files = site
        .files
        .lock()
        .expect("nothing panics with the lock held");
    for (file, bytes) in files.iter() {
        let path = staged.join(file);
        fs::create_dir_all(path.parent().unwrap_or(staged))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Whether a fault in `file` is the business of a build with these options. A page
/// such as `ch11` brings its lesson and its glossary entries with it.
fn concerns(options: &Options, file: &str) -> bool {
    let belongs = |page: &String| {
        let id = page.strip_prefix("ch").unwrap_or(page);
        file == format!("{PAGES}/{page}.md")
            || file == format!("book/glossary/{id}.md")
            || file.starts_with(&format!("crates/demo{id}/"))
    };
    options.only.is_empty() || options.only.iter().any(belongs)
}

fn swap(new: &Path, site: &Path, old: &Path) -> Result<()> {
    let cannot = || format!("cannot replace {}", site.display());
    if site.exists() {
        ensure!(site.is_dir(), "{}: it is not a folder", cannot());
        fs::rename(site, old).with_context(cannot)?;
    }
    let placed = fs::rename(new, site).with_context(cannot);
    placed.inspect_err(|_| _ = fs::rename(old, site))
}
