//! Checks links against the site as it was really written.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use percent_encoding::percent_decode_str;

use crate::fault::{Fault, Place};

/// A link or image in a page.
#[derive(Clone, Debug)]
pub struct Hyperlink {
    /// Where it was written.
    pub place: Place,
    /// Its address, as written.
    pub to: String,
}

/// The anchors of a site's pages, each read when first needed.
pub struct Anchors<'a> {
    site: &'a Path,
    pages: HashMap<String, HashSet<String>>,
}

impl<'a> Anchors<'a> {
    /// For the site in this folder.
    pub fn new(site: &'a Path) -> Self {
        Self { site, pages: HashMap::new() }
    }

    /// What is wrong with `link`, which stands in `page`. Other hosts are not asked.
    pub fn check(&mut self, page: &str, link: &Hyperlink) -> Option<Fault> {
        let to = percent_decode_str(&link.to).decode_utf8_lossy();
        if ["https://", "http://", "mailto:"]
            .iter()
            .any(|s| to.starts_with(s))
        {
            return None;
        }
        let dead =
            |why: String| Some(link.place.fault(format!("dead link `{to}`: {why}")));
        let (file, anchor) = to.split_once('#').unwrap_or((&to, ""));
        let file = if file.is_empty() && !to.is_empty() {
            page
        } else {
            file
        };
        if file.starts_with('/') || file.split('/').any(|part| part == "..") {
            return dead("it leaves the book, which must work from any folder".into());
        }
        let built = html_name(file);
        if !self.site.join(&built).is_file() {
            return dead(format!("the book has no `{file}`"));
        }
        if !anchor.is_empty() && !self.of(built).contains(anchor) {
            return dead(format!("`{file}` has no anchor `{anchor}`"));
        }
        None
    }

    fn of(&mut self, page: String) -> &HashSet<String> {
        self.pages.entry(page).or_insert_with_key(|page| {
            let html = fs::read_to_string(self.site.join(page)).unwrap_or_default();
            let ids = html.split(" id=\"").skip(1);
            ids.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned()))
                .collect()
        })
    }
}

/// The name that a file of `book/src` has in the site.
pub fn html_name(file: &str) -> String {
    match file.strip_suffix(".md") {
        Some(stem) => format!("{stem}.html"),
        None => file.to_owned(),
    }
}
