//! Doc regions: the named parts of a source file that the book prints.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::document::Document;
use crate::fault::{Fault, Place};

/// A line of code.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Its real number in the file, counted from 1.
    pub number: usize,
    /// Without the line break.
    pub text: String,
}

/// The lines between a pair of markers.
#[derive(Clone, Debug, PartialEq)]
pub struct Region {
    /// The opening marker.
    pub place: Place,
    /// Indices into [`RegionFile::lines`], with no blank line at either end.
    pub lines: Range<usize>,
}

/// A source file with its markers taken out.
///
/// ```
/// use book::{document::Document, region::RegionFile};
///
/// let text = "// doc-region-begin sum\n1 + 2\n// doc-region-end sum\n";
/// let (source, faults) = RegionFile::parse(&Document::new("sum.rs", text));
///
/// assert!(faults.is_empty());
/// assert_eq!(source.lines[source.regions["sum"].lines.start].number, 2);
/// ```
#[derive(Clone, Debug, Default)]
pub struct RegionFile {
    /// Every line that is not a marker.
    pub lines: Vec<Line>,
    /// The regions, by name.
    pub regions: BTreeMap<String, Region>,
}

impl RegionFile {
    /// Finds the regions of `document`, and all that is wrong with its markers.
    pub fn parse(document: &Document) -> (Self, Vec<Fault>) {
        let mut source = Self::default();
        let mut open = BTreeMap::new();
        let mut faults = Vec::new();
        for (text, number) in document.text().lines().zip(1..) {
            let (code, marker) = split(text);
            source
                .lines
                .extend(code.map(|text| Line { number, text: text.to_owned() }));
            if let Some(marker) = marker {
                let place = Place::new(&document.file, number);
                faults.extend(source.mark(marker, place, &mut open).err());
            }
        }
        for (name, Region { place, .. }) in open {
            faults.push(place.fault(format!(
                "region `{name}` is never closed: add `doc-region-end {name}`"
            )));
        }
        (source, faults)
    }

    fn mark(
        &mut self,
        marker: &str,
        place: Place,
        open: &mut BTreeMap<String, Region>,
    ) -> Result<(), Fault> {
        let mut words = marker.split_whitespace();
        let keyword = words.next().unwrap_or_default();
        let name = words.collect::<Vec<_>>().join(" ");
        let here = self.lines.len();
        match keyword {
            "doc-region-begin" | "doc-region-end" if name.is_empty() => {
                Err(place.fault(format!("`{keyword}` needs a name")))
            }
            "doc-region-begin" => {
                if let Some(first) = open.get(&name).or(self.regions.get(&name)) {
                    let line = first.place.line;
                    return Err(place.fault(format!(
                        "region `{name}` is doubled: it also begins on line {line}"
                    )));
                }
                open.insert(name, Region { place, lines: here..here });
                Ok(())
            }
            "doc-region-end" => {
                let Some(mut region) = open.remove(&name) else {
                    return Err(place.fault(format!("no region `{name}` is open here")));
                };
                let filled = |&index: &usize| !self.lines[index].text.trim().is_empty();
                let mut inside = (region.lines.start..here).filter(filled);
                let Some(first) = inside.next() else {
                    return Err(region
                        .place
                        .fault(format!("region `{name}` is empty")));
                };
                region.lines = first..inside.next_back().unwrap_or(first) + 1;
                self.regions.insert(name, region);
                Ok(())
            }
            _ => Err(place.fault(format!(
                "`{keyword}` is neither `doc-region-begin` nor `doc-region-end`"
            ))),
        }
    }
}

/// The code on a line and its marker, well spelt or not.
fn split(line: &str) -> (Option<&str>, Option<&str>) {
    let trimmed = line.trim();
    if let Some(comment) = trimmed.strip_prefix("//").or(trimmed.strip_prefix('#')) {
        if comment.trim().starts_with("doc-region") {
            return (None, Some(comment));
        }
    } else if let Some(at) = line.find(" // doc-region-") {
        // rustfmt pulls a comment after the last arm of a match up beside it.
        if line[..at].matches('"').count().is_multiple_of(2) {
            return (Some(&line[..at]), Some(&line[at + " //".len()..]));
        }
    }
    (Some(line), None)
}
