//! What fails the build, and what a failure leaves behind.

use xtask::commands::book::Options;

use crate::{Repository, assert_faults, assert_has};

#[test]
fn each_slip_in_a_page_is_one_fault_on_its_line() {
    let slips = [
        (r"$\frac{1}$", "bad TeX"),
        (r"$$\nonsense$$", "bad TeX"),
        (r"$\begin{pmatrix} 1$", "bad TeX"),
        (r"$\operatorname{<b>}$", "bad TeX"),
        ("It costs $5.", "not closed"),
        ("[a](ch06.md)", "has no `ch06.md`"),
        ("[a](index.md#why)", "no anchor `why`"),
        ("[a](#nowhere)", "no anchor `nowhere`"),
        ("[a](../../README.md)", "leaves the book"),
        ("[a](/index.md)", "leaves the book"),
        ("[a][undefined]", "not defined"),
        ("<a href=\"gone.html\">a</a>", "has no `gone.html`"),
        ("![a](gone.png)", "has no `gone.png`"),
        ("![](index.md)", "no alt text"),
        ("```rust,ignore\nlet x;\n```", "run as a test"),
        ("```rs\nlet x;\n```", "run as a test"),
        ("```\nlet x;\n```", "name the language"),
        ("    let x;", "indented block"),
        ("{{#include a.rs}}", "no directive `include`"),
        ("{{#listing}}", "write a name"),
        ("{{#listing a file=\"crates/none.rs\"}}", "`crates/none.rs` is not"),
        ("{{#picture}}", "needs alt"),
        ("{{#demo alt=\" \"}}", "needs alt"),
        ("{{#demo alt=\"a\" project=\"pong\"}}", "cannot run in the page"),
        ("{{#demo alt=\"a\" demo=\"29\"}}", "needs a saved picture"),
        ("{{#demo alt=\"a\" edit=\"lit.frag\"}}", "no shader `lit.frag` to edit"),
        ("{{#figure event-loop}}", "needs alt"),
        ("{{#figure pointless alt=\"a\"}}", "no figure `pointless`"),
        ("{{#figure event-loop alt=\"a\" colour=\"red\"}}", "`colour`"),
        ("{{#picture alt=\"a\" colour=\"red\"}}", "no argument `colour`"),
        ("{{#picture alt=\"a\" alt=\"b\"}}", "given twice"),
        ("{{#picture alt=a}}", "needs quotes"),
        ("{{#picture alt=\"a}}", "no closing"),
        ("{{#picture alt=\"a\"", "expects"),
        ("{{#picture alt=\"a\" keys=\"wobble\"}}", "wobble"),
        ("{{#picture alt=\"a\" size=\"0x5\"}}", "`size`"),
        ("{{#picture alt=\"a\" demo=\"999\"}}", "no chapter 999"),
        ("{{#picture alt=\"a\" status=\"off\"}}", "can only be `no`"),
        ("{{#picture alt=\"a\" zoom=\"0\"}}", "from 1 to"),
        ("{{#picture alt=\"a\" keys=\"w|s|i\" labels=\"a|b\"}}", "has 2 values"),
        ("{{#picture alt=\"a\" file=\"gone.png\"}}", "cannot read"),
        ("{{#picture alt=\"a\" file=\"index.md\"}}", "not a PNG"),
        ("{{#picture alt=\"a\" caption=\"[a](ch07.md)\"}}", "has no `ch07.md`"),
        ("{{#picture alt=\"a\" caption=\"$\\frac{2}$\"}}", "bad TeX"),
        ("See {{#keys}}", "lines to itself"),
        ("{{#keys now}}", "no argument `now`"),
        ("{{#trace object=\"ball\"}}", "no object"),
        ("{{#trace object=\"paddle 1\" corner=\"0\"}}", "from 1 to 4"),
        ("{{#trace part=\"all\"}}", "must be `calls`"),
        ("{{#pixel at=\"500,0\"}}", "`at`"),
        (
            "{{#value object=\"paddle 1\" corner=\"1\" space=\"mars\"}}",
            "never in `mars`",
        ),
    ];
    let mut page = "# Five\n".to_owned();
    let mut places = Vec::new();
    for (slip, _) in slips {
        places.push(format!("book/src/ch05.md:{}", page.lines().count() + 2));
        page += &format!("\n{slip}\n\nProse.\n");
    }
    let expected: Vec<_> = places
        .iter()
        .zip(slips)
        .map(|(at, it)| (&**at, it.1))
        .collect();
    assert_faults(&Repository::new(&page).faults(), &expected);
}

#[test]
fn each_slip_with_a_region_names_its_line() {
    let source = "// doc-region-begin open\n\
                  // doc-region-begin spare\na\n// doc-region-end spare\n\
                  // doc-region-begin spare\n\
                  // doc-region-begin hollow\n\n// doc-region-end hollow\n\
                  // doc-region-end stray\n\
                  // doc-region-start misspelt\n\
                  // doc-region-begin\n";
    let repository =
        Repository::new("{{#listing spar}}").with("crates/demo05/src/lib.rs", source);
    assert_faults(
        &repository.faults(),
        &[
            ("book/src/ch05.md:1", "no region `spar`; it has `spare`"),
            ("crates/demo05/src/lib.rs:1", "never closed"),
            ("crates/demo05/src/lib.rs:2", "unused"),
            ("crates/demo05/src/lib.rs:5", "doubled: it also begins on line 2"),
            ("crates/demo05/src/lib.rs:6", "empty"),
            ("crates/demo05/src/lib.rs:9", "no region `stray` is open"),
            ("crates/demo05/src/lib.rs:10", "`doc-region-start` is neither"),
            ("crates/demo05/src/lib.rs:11", "needs a name"),
        ],
    );
}

#[test]
fn the_contents_and_the_pages_must_agree() {
    let summary =
        "[Start](index.md)\n\n- [Four](ch04.md)\n- [Six](ch06.md)\n\n[Again](index.md)";
    let repository = Repository::new("# Five").with("book/src/SUMMARY.md", summary);
    assert_faults(
        &repository.faults(),
        &[
            ("book/src/SUMMARY.md:4", "missing page"),
            ("book/src/SUMMARY.md:6", "listed twice"),
            ("book/src/ch05.md:1", "not in book/src/SUMMARY.md"),
        ],
    );
    assert!(!repository.0.path().join("book/src/ch06.md").exists());
}

#[test]
fn the_contents_and_the_list_of_chapters_must_agree() {
    for (list, line, cause) in [
        ("04 frame -", 4, "`ch05.md` is numbered, but is not in"),
        ("04 frame -\n04b frame -\n05 frame -", 4, "has 04b here"),
        ("04 frame -\n05 frame -\n06 frame -", 4, "has 06 next, so add `ch06.md`"),
    ] {
        let repository = Repository::new("").with(chapter_list::FILE, list);
        let place = format!("book/src/SUMMARY.md:{line}");
        assert_faults(&repository.faults(), &[(&place, cause)]);
    }
}

#[test]
fn the_contents_must_give_each_chapter_its_own_place_and_title() {
    for (lines, line, cause) in [
        ("- [Five](ch05.md)\n- [Four](ch04.md)", 1, "has 04 here"),
        ("- [Four](ch04.md)\n  - [Five](ch05.md)", 1, "has 05 next"),
        ("- [Four](ch04.md)\n- [Soon]()\n- [Five](ch05.md)", 2, "has 05 here"),
        (
            "- [Four](ch04.md)\n- [Four](ch05.md)",
            2,
            "`Four`, but ch05.md is titled `Five`",
        ),
        ("- [Four](ch04.md)\n- [6. Five](ch05.md)", 2, "says `6. Five`"),
    ] {
        let summary = format!("{lines}\n\n[Start](index.md)\n");
        let repository =
            Repository::new("# Five").with("book/src/SUMMARY.md", &summary);
        let place = format!("book/src/SUMMARY.md:{line}");
        assert_faults(&repository.faults(), &[(&place, cause)]);
        assert!(!repository.0.path().join("target/book").exists());
    }
}

#[test]
fn glossary_faults_name_the_glossary_file() {
    let repository = Repository::new("# Five")
        .with_page("glossary.md", "{{#glossary}}")
        .with("book/glossary/00.md", "## World space\n\nOne.\n")
        .with(
            "book/glossary/05.md",
            "## world  space\n\nTwo.\n\n## bare\n\n## b\n\n$^$ [a](x.md)",
        );
    assert_faults(
        &repository.faults(),
        &[
            ("book/glossary/05.md:1", "also defined at book/glossary/00.md:1"),
            ("book/glossary/05.md:5", "needs a term and a definition"),
            ("book/glossary/05.md:9", "bad TeX"),
            ("book/glossary/05.md:9", "dead link"),
        ],
    );
}

#[test]
fn a_failed_build_keeps_the_last_good_site_and_a_draft_replaces_it() {
    let repository = Repository::new("Good.");
    assert_has(&repository.page("ch05"), &["Good."]);

    let repository = repository.with("book/src/ch05.md", "Bad: {{#oops}}");
    assert_eq!(repository.faults().len(), 1);
    assert_has(&repository.read("target/book/ch05.html"), &["Good."]);

    assert_eq!(
        repository
            .build(Options { draft: true, ..Options::default() })
            .len(),
        1
    );
    assert_has(&repository.read("target/book/ch05.html"), &["Bad:", "no directive"]);
    let target = repository.0.path().join("target");
    let left = std::fs::read_dir(&target).unwrap();
    assert_eq!(left.count(), 3, "only the site, its cache and the locks remain");
    let mut locks = std::fs::read_dir(target.join("scratch")).unwrap();
    assert!(locks.all(|it| it.unwrap().path().extension() == Some("lock".as_ref())));
}

#[test]
fn only_reports_the_faults_of_the_pages_that_it_names() {
    let region = "// doc-region-begin a\na\n// doc-region-end a\n";
    let repository = Repository::new("[a](x.md)")
        .with_chapter("06 frame 05", "[b](y.md)")
        .with("crates/demo05/src/lib.rs", region)
        .with("crates/demo06/src/lib.rs", region);
    let only = Options { draft: true, only: vec!["ch06".into()], ..Options::default() };
    assert_faults(
        &repository.build(only),
        &[("book/src/ch06.md:1", "y.md"), ("crates/demo06/src/lib.rs:1", "unused")],
    );
}

#[test]
fn a_learners_exercise_is_no_business_of_the_book() {
    let repository =
        Repository::new("").with("crates/exercises/a.rs", "// doc-region-end a");
    assert_faults(&repository.faults(), &[]);
}
