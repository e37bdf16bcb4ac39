//! What a page's computed values were at the last review. This is kept only to be shown:
//! no build or test depends on it.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use book::document::Document;
use book::record::state::checksum;
use book::record::{FOLDER, page_name};
use book::site::Site;
use book::summary::chapter_of;
use chapter_list::ChapterId;

/// A file of prose, line by line.
pub struct ValueRecord {
    /// The page that it is, or whose terms it defines.
    pub page: String,
    /// The file itself.
    pub file: String,
    pub chapter: Option<ChapterId>,
    pub lines: Vec<ProseLine>,
    /// Where the record is.
    record: String,
    recorded: String,
}

pub struct ProseLine {
    /// As written.
    pub source: String,
    /// With the values of the last review, unless it has been edited since.
    pub before: Option<String>,
    /// With its values filled in.
    pub after: String,
    /// What could not be worked out.
    pub faults: Vec<String>,
    /// Its line of the record, if it has values: a checksum of its source, then each value.
    entry: String,
}

impl ValueRecord {
    /// Those of a page and, if it has one, its glossary file.
    pub fn all_of(site: &Site, page: &str) -> Result<Vec<Self>> {
        let name = page_name(page).trim_end_matches(".md");
        let mut all = vec![Self::new(site, page, page, name)?];
        if let Some(id) = all[0].chapter {
            let glossary = format!("book/glossary/{id}.md");
            if site.root.join(&glossary).exists() {
                all.push(Self::new(site, page, &glossary, &format!("glossary-{id}"))?);
            }
        }
        Ok(all)
    }

    fn new(site: &Site, page: &str, file: &str, name: &str) -> Result<Self> {
        let record = format!("{FOLDER}/values/{name}.txt");
        let recorded = Document::read(site.root, &record);
        let recorded = recorded.map_or(String::new(), |it| it.text().to_owned());
        let earlier: HashMap<_, _> = recorded
            .lines()
            .filter_map(|line| line.split_once('\t'))
            .collect();

        let chapter = chapter_of(page_name(page));
        let document = Document::read(site.root, file)?;
        let filled = values::fill(site.root, chapter, document.text());
        let mut times_seen: HashMap<&str, usize> = HashMap::new();
        let mut offset = 0;
        let pairs = document.text().lines().zip(filled.markdown.lines());
        let lines = pairs.zip(1..).map(|((source, after), number)| {
            let line = offset..offset + source.len();
            offset = line.end + 1;
            // A line of `{{#let}}` is replaced by nothing.
            let is_here = |it: &&(Range<usize>, _)| {
                !after.is_empty() && line.contains(&it.0.start)
            };
            let (ranges, values): (Vec<_>, Vec<_>) =
                (filled.replacements.iter().filter(is_here))
                    .map(|(range, text)| {
                        (range.start - line.start..range.end - line.start, &**text)
                    })
                    .unzip();
            let (mut before, mut entry) = (Some(after.to_owned()), String::new());
            if !values.is_empty() {
                let times = times_seen.entry(source).or_default();
                *times += 1;
                let key = checksum(format!("{times} {source}"));
                before = earlier.get(&*key).map(|it| with_values(source, ranges, it));
                entry = format!("{key}\t{}\n", values.join("\t"));
            }
            let faults = filled.faults.iter().filter(|fault| fault.line == number);
            ProseLine {
                source: source.to_owned(),
                before,
                after: after.to_owned(),
                faults: faults.map(|fault| fault.message.clone()).collect(),
                entry,
            }
        });
        let lines = lines.collect();
        let (page, file) = (page.to_owned(), file.to_owned());
        Ok(Self { page, file, chapter, lines, record, recorded })
    }

    /// The record's file and its new text, if that has changed.
    pub fn update(&self) -> Option<(String, Vec<u8>)> {
        let text: String = self.lines.iter().map(|line| &*line.entry).collect();
        (text != self.recorded).then(|| (self.record.clone(), text.into_bytes()))
    }
}

/// `source`, with the values of a line of the record in these places.
fn with_values(source: &str, ranges: Vec<Range<usize>>, values: &str) -> String {
    let mut text = source.to_owned();
    let pairs: Vec<_> = ranges.into_iter().zip(values.split('\t')).collect();
    for (range, value) in pairs.into_iter().rev() {
        text.replace_range(range, value);
    }
    text
}
