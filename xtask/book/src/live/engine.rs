//! A page's own WebAssembly: a crate of a few lines names the page's lessons and figures,
//! and the linker leaves out the rest.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;
use chapter_list::{Chapter, ChapterId};
use xtask::process::run;

use super::libraries::{Libraries, runs_in_a_page};
use super::pack;
use crate::cache;
use crate::site::Site;

/// Where each page's script is kept between builds.
const FOLDER: &str = "target/book-engines";

/// What one page must be able to run.
#[derive(Debug, Default)]
pub struct Engine {
    /// The chapters that its demos and live figures run.
    pub chapters: BTreeSet<ChapterId>,
    /// The names of its live figures.
    pub figures: BTreeSet<String>,
    /// The text of each source file that those print from, by its path.
    pub sources: BTreeMap<String, String>,
}

impl Engine {
    /// Its path in the site, unless the page named `page` has nothing live.
    pub fn file(&self, page: &str) -> Option<String> {
        let is_needed = !self.chapters.is_empty() || !self.figures.is_empty();
        is_needed.then(|| format!("engines/{}.js", page.trim_end_matches(".md")))
    }

    /// The text of that file. An edit to a lesson links again only the pages that run
    /// it, and a module that comes out as it was is not packed again.
    pub(super) fn script(
        &self,
        page: &str,
        site: &Site,
        libraries: &Libraries,
    ) -> Result<Vec<u8>> {
        let lessons = site.chapters.iter();
        let lessons =
            lessons.filter(|it| self.chapters.contains(&it.id) && runs_in_a_page(it));
        let lessons: Vec<&Chapter> = lessons.collect();
        let source = self.source(&lessons);
        let packages = lessons.iter().map(|chapter| chapter.id.package());
        let crates: Vec<String> = packages.chain(["web".to_owned()]).collect();
        let mut rustc = libraries.rustc(&crates)?;

        // Cargo writes a library again whenever anything that it depends on changes.
        let mut written = Vec::new();
        for name in &crates {
            written.push(libraries.file(name)?.metadata()?.modified()?);
        }
        let packer = include_str!("pack.rs");
        let inputs = (&source, format!("{rustc:?}"), written, packer);
        let kept = site.root.join(FOLDER).join(page);
        cache::latest(site.scratch, &kept.with_extension("linked"), &inputs, || {
            let scratch = tempfile::tempdir_in(site.scratch.path())?;
            fs::write(scratch.path().join("page.rs"), &source)?;
            run(rustc.current_dir(&scratch).arg("page.rs"))?;
            let wasm = fs::read(scratch.path().join("page.wasm"))?;
            let module = (&wasm, packer);
            cache::latest(site.scratch, &kept.with_extension("packed"), &module, || {
                pack::script(wasm.clone())
            })
        })
    }

    fn source(&self, lessons: &[&Chapter]) -> String {
        let lesson = |it: &&Chapter| format!("(\"{}\", {}),", it.id, it.constructor());
        let figure = |name: &String| format!("FigureSpec::named({name:?}).unwrap(),");
        format!(
            "use web::*;\n\
             const LESSONS: &[InstalledLesson] = &[{}];\n\
             const FIGURES: &[FigureSpec] = &[{}];\n\
             const SOURCES: &[InstalledSource] = &{:?};\n\
             #[unsafe(no_mangle)]\n\
             extern \"C\" fn install() {{ web::install(LESSONS, FIGURES, SOURCES) }}\n",
            lessons.iter().map(lesson).collect::<String>(),
            self.figures.iter().map(figure).collect::<String>(),
            Vec::from_iter(&self.sources),
        )
    }
}
