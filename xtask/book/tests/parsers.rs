//! Seeded property tests of the parsers that read regions, directives and maths.

use book::directive::Directive;
use book::document::Document;
use book::region::RegionFile;
use book::{maths, prose, scan};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;

/// Random runs of `tokens` reach far more of a parser than random characters do.
fn soup(tokens: &'static [&'static str]) -> impl Strategy<Value = String> {
    let token = prop_oneof![9 => select(tokens).prop_map(String::from), 1 => ".{0,3}"];
    vec(token, 0..30).prop_map(|tokens| tokens.concat())
}

const SOURCE: &[&str] = &[
    "// doc-region-begin a\n",
    "// doc-region-end a\n",
    "// doc-region-begin a b\r\n",
    "# doc-region-end a b\n",
    " // doc-region-",
    "code();\n",
    "\n",
    "\"",
    "\u{feff}",
    "é",
];
const PAGE: &[&str] = &[
    "{{#", "}}", "{", "keys", " ", "a=", "\"", "'", "=", "|", "$", "$$", "\\", "`",
    "```", "\n", "\n\n", "\r\n", "> ", "- ", "    ", "<!--", "-->", "![", "](", ")",
    "−", "é",
];
const TEX: &[&str] = &[
    "\\frac",
    "\\left(",
    "\\right)",
    "\\begin{pmatrix}",
    "\\end{pmatrix}",
    "\\text",
    "\\operatorname",
    "\\not",
    "\\\\",
    "\\begin{aligned}",
    "\\end{aligned}",
    "&",
    "{",
    "}",
    "^",
    "_",
    "x",
    "1",
    "'",
    "<b>",
    "é",
];

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn any_source_gives_sound_regions_and_faults_on_marker_lines(text in soup(SOURCE)) {
        let document = Document::new("a.rs", &text);
        let lines: Vec<&str> = document.text().lines().collect();
        let (source, faults) = RegionFile::parse(&document);
        for fault in faults {
            prop_assert_eq!(&fault.place.file, "a.rs");
            prop_assert!(lines[fault.place.line - 1].contains("doc-region"));
        }
        for line in &source.lines {
            prop_assert!(lines[line.number - 1].starts_with(&line.text));
        }
        for region in source.regions.values() {
            let inside = &source.lines[region.lines.clone()];
            prop_assert!(inside[0].number > region.place.line);
            prop_assert!(!inside[0].text.trim().is_empty());
        }
    }

    #[test]
    fn regions_hold_their_lines_however_they_nest_or_overlap(
        spans in btree_map("[a-c]( [a-c])?", (0..20_usize, 1..10_usize), 0..6),
    ) {
        let mut text = String::new();
        for line in 0..30 {
            for (name, &(start, length)) in &spans {
                if line == start {
                    text += &format!("  // doc-region-begin {name}\n");
                } else if line == start + length {
                    text += &format!("//doc-region-end  {name} \n");
                }
            }
            text += &format!("line {line}\n");
        }
        let (source, faults) = RegionFile::parse(&Document::new("a.rs", &text));
        prop_assert_eq!(faults, []);
        prop_assert_eq!(source.lines.len(), 30);
        for (name, (start, length)) in spans {
            prop_assert_eq!(source.regions[&name].lines.clone(), start..start + length);
        }
    }

    #[test]
    fn a_directive_reads_back_as_written(
        arguments in btree_map("[a-z]{1,6}", "([{}$'=|\\\\é−a-z#]{1,4}( [a-z}]{1,3})?)?", 0..5),
        gap in "( |\n|\t|\n  )",
        after in soup(PAGE),
    ) {
        let written = arguments.iter().map(|(key, value)| format!("{gap}{key}=\"{value}\""));
        let text = format!("{{{{#name two words{}}}}}", written.collect::<String>());
        let (mut directive, length) = Directive::parse(&(text.clone() + &after)).unwrap();
        prop_assert_eq!(length, text.len());
        prop_assert_eq!(directive.word().unwrap(), "two words");
        prop_assert_eq!(directive.take_rest(), Vec::from_iter(arguments));
    }

    #[test]
    fn any_page_splits_into_pieces_in_order(text in soup(PAGE)) {
        let document = Document::new("a.md", &text);
        let text = document.text();
        let ranges: Vec<_> = scan::pieces(&document).into_iter().map(|it| it.0).collect();
        let mut done = 0;
        for range in &ranges {
            let piece = &text[range.clone()];
            prop_assert!(range.start >= done);
            prop_assert!(piece.starts_with('$') || piece.starts_with("{{#"));
            let breaks = text[..range.start].matches('\n').count();
            prop_assert_eq!(document.place(range.start).line, breaks + 1);
            done = range.end;
        }
        for fault in prose::read(&document, &ranges).1 {
            prop_assert!(fault.place.line <= text.lines().count());
        }
    }

    #[test]
    fn any_tex_is_clean_mathml_or_a_one_line_error(tex in soup(TEX)) {
        match maths::mathml(&tex, true) {
            Ok(mathml) => prop_assert!(!mathml.contains("<merror") && !mathml.contains("<b>")),
            Err(error) => prop_assert!(!error.to_string().contains('\n')),
        }
    }
}
