//! What the theme's scripts need to know of other pages. A page opened from a file can
//! fetch nothing, so each table is a script.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use regex::Regex;

use crate::page::Page;

/// Writes `question-ids.js`: the questions of each page, for the sidebar to count.
pub fn write_question_ids(pages: &[Page], site: &Path) -> Result<()> {
    let asking = pages.iter().filter(|page| !page.questions.is_empty());
    let ids: BTreeMap<_, _> = asking
        .map(|page| (page.name.trim_end_matches(".md"), &page.questions))
        .collect();
    let script = format!("window.questionIds = {};\n", serde_json::to_string(&ids)?);
    Ok(fs::write(site.join("question-ids.js"), script)?)
}

/// Writes `definitions.js`: each term's name and definition, as the finished glossary in
/// `site` has them.
pub fn write_definitions(site: &Path) -> Result<()> {
    let glossary = fs::read_to_string(site.join("glossary.html")).unwrap_or_default();
    let entry = Regex::new(
        r#"(?s)<h3 id="([^"]+)" class="term"><a[^>]*>(.*?)</a></h3>(.*?<span class="origin">.*?</p>)"#,
    )?;
    let entries = entry.captures_iter(&glossary).map(|found| {
        let (_, [anchor, term, definition]) = found.extract();
        (anchor, [term, definition.trim()])
    });
    let definitions = serde_json::to_string(&entries.collect::<BTreeMap<_, _>>())?;
    let script = format!("window.definitions = {definitions};\n");
    Ok(fs::write(site.join("definitions.js"), script)?)
}
