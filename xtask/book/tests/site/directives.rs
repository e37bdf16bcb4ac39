//! What each directive puts in the page.

use std::fs;

use pipeline::Size;

use crate::{Repository, assert_has, between, html};

const OLD: &str = "fn draw() {\n    begin();\n    old();\n    end();\n}\n";
const NEW: &str = "\
fn draw() {
    // doc-region-begin draw
    begin();
    // doc-region-begin draw paddle
    if new {
        end();
    } // doc-region-end draw paddle

    // doc-region-end draw
}
";

fn lessons(page: &str, old: &str) -> String {
    Repository::new(page)
        .with("crates/demo04/src/lib.rs", old)
        .with("crates/demo05/src/lib.rs", NEW)
        .page("ch05")
}

#[test]
fn a_listing_is_dedented_numbered_and_marked() {
    let page = lessons("{{#listing draw}}\n{{#listing draw paddle}}", OLD);
    assert_has(
        between(&page, "data-region=\"draw\"", "</figure>"),
        &[
            "<code>crates/demo05/src/lib.rs</code>, lines 3–7",
            "<span class=\"line\" data-line=\"3\">begin();\n</span>\
             <ins class=\"line\" data-line=\"5\">if new {\n</ins>\
             <span class=\"line\" data-line=\"6\">    end();\n</span>",
        ],
    );
    assert_has(
        between(&page, "data-region=\"draw paddle\"", "</figure>"),
        &["lines 5–7"],
    );
    assert!(!page.contains("doc-region"));
    assert_has(
        between(&page, "<details", "</details>"),
        &[
            "since chapter 4",
            "<del class=\"line\">    old();\n</del>",
            "    if new {\n</ins>",
        ],
    );
}

#[test]
fn a_lesson_that_starts_afresh_is_shown_whole_with_no_marks() {
    let page =
        lessons("{{#listing draw}}\n{{#listing draw paddle}}", "fn other() {\n}\n");
    assert_has(&page, &["The whole lesson", "fn draw() {"]);
    assert!(!page.contains("<ins") && !page.contains("<del"));
}

fn marked(marks: &str) -> Repository {
    Repository::new(&format!("{{{{#listing a file=\"crates/x/a.rs\" {marks}}}}}"))
        .with("crates/x/a.rs", "// doc-region-begin a\nfn a() {}\n// doc-region-end a")
        .with("tests/x.rs", "#[test]\nfn same() {}\n#[test]\nfn twice() {}\n")
        .with("tests/y.rs", "#[test]\nfn twice() {}\nfn helper() {}\n")
}

#[test]
fn a_listing_that_is_not_run_says_so_and_names_its_test() {
    let test = "The test <code>same</code>, in <code>tests/x.rs</code>";
    assert_has(&marked("simplified='same'").page("ch05"), &["a simplified form", test]);
    assert_has(&marked("extra='same'").page("ch05"), &["no need of this code", test]);
    assert!(!marked("").page("ch05").contains("not-run"));
}

#[test]
fn a_listings_mark_must_name_one_test() {
    for (marks, phrase) in [
        ("simplified='gone'", "has `#[test] fn gone`"),
        ("simplified='helper'", "has `#[test] fn helper`"),
        ("extra='twice'", "is in `tests/x.rs`, `tests/y.rs`"),
        ("simplified='same' extra='same'", "not both"),
    ] {
        let faults = marked(marks).faults();
        assert_has(&faults.join("\n"), &["book/src/ch05.md:1: ", phrase]);
    }
}

#[test]
fn listings_come_from_glsl_and_toml_too() {
    let page = Repository::new(
        "{{#listing a file=\"crates/x/a.vert\"}}\n{{#listing b file=\"Cargo.toml\"}}",
    )
    .with("crates/x/a.vert", "// doc-region-begin a\n#version 330\n// doc-region-end a")
    .with("Cargo.toml", "# doc-region-begin b\n[b]\n# doc-region-end b")
    .page("ch05");
    assert_has(&page, &["language-glsl", "#version 330", "language-toml", ", line 2<"]);
}

/// The PNGs of chapter 5, in order.
fn pictures(repository: &Repository) -> Vec<Vec<u8>> {
    let page = repository.page("ch05");
    let site = repository.0.path().join("target/book");
    let read = |rest: &str| fs::read(site.join(between(rest, "src=\"", "\""))).unwrap();
    page.split("<img").skip(1).map(read).collect()
}

#[test]
fn a_picture_is_the_chapters_own_at_twice_the_size() {
    let drawn = |chapter, keys: &str, side| {
        let mut player = course::start(chapter).unwrap();
        player.play(&keys.parse().unwrap());
        let frame = player.frame(Size { width: side, height: side });
        common::png::encode(&pipeline::render(&frame))
    };
    let repository = Repository::new(
        "{{#picture alt=\"a\" size=\"50x50\" demo=\"05|07\" keys=\"w*15|d*9\"}}\n\
         {{#picture alt=\"a\" size=\"50x50\" zoom=\"4\"}}",
    );
    let expected = [drawn(5, "w*15", 100), drawn(7, "d*9", 100), drawn(5, "", 50)];
    assert!(pictures(&repository) == expected);
    assert!(pictures(&repository) == expected, "the cache gives the same");
    assert_has(
        &repository.page("ch05"),
        &["width=\"50\"", "width=\"200\"", "Figure 5.2"],
    );
}

#[test]
fn values_reach_sentences_maths_arguments_and_the_glossary() {
    let repository = Repository::new(
        "{{#let\nhalf = REACH / 2\n}}\n\nGo @{half}, or $1 - @{half}$.\n\n\
         {{#figure cayley edges=\"a > b: add @{half}\"\n\
         alt=\"An arrow of @{half}.\" caption=\"By @{half:.1}.\"}}\n\n{{#glossary}}\n",
    )
    .with("crates/demo05/src/lib.rs", "const REACH: f64 = -14.0;")
    .with("book/glossary/05.md", "## reach\n\nAll of @{REACH}.\n");
    let page = repository.page("ch05");
    assert_has(&page, &["An arrow of -7."]);
    assert_has(
        &book::maths::symbols(&page),
        &["Go -7, or 1−(−7).", "add -7", "By -7.0.", "All of -14."],
    );

    let repository = repository
        .with_line("book/src/ch05.md", "\n$@{whole}$ {{#nothing}}")
        .with_line("book/glossary/05.md", "Or @{half}.");
    crate::assert_faults(
        &repository.faults(),
        &[
            ("book/glossary/05.md:4", "names `half`"),
            ("book/src/ch05.md:12", "names `whole`"),
            ("book/src/ch05.md:12", "no directive `nothing`"),
        ],
    );
}

#[test]
fn numbers_come_from_running_the_chapter() {
    let page = html(
        "At {{#value object=\"paddle 1\" corner=\"2\" space=\"world\" demo=\"06\" keys=\"w*5\"}}.\n\n\
         {{#trace demo=\"11\" object=\"square\" corner=\"1\"}}\n\
         {{#trace part=\"calls\" size=\"800x500\"}}\n\
         {{#pixel at=\"10,250\"}}\n",
    );
    let traced = |chapter, keys: &str| {
        let mut player = course::start(chapter).unwrap();
        player.play(&keys.parse().unwrap());
        player.traced_frame(common::DEFAULT_SIZE)
    };
    let corner = |frame, object, n: usize, space| {
        let mut stops =
            common::trace::object(&frame, object).unwrap().trails[n].stops();
        let at = stops.find(|stop| stop.space == space).unwrap().at;
        [at.x, at.y]
    };
    let maths = between(&page, "<math", "</math>")
        .split_once('>')
        .unwrap()
        .1;
    let shown = common::parse::list(&book::maths::symbols(maths)).unwrap();
    let expected = corner(traced(6, "w*5"), "paddle 1", 1, "world");
    assert_eq!(shown.len(), 2);
    assert!(
        shown
            .iter()
            .zip(expected)
            .all(|(a, b)| (a - b).abs() < 1e-4),
        "{shown:?}"
    );
    let [x, y] = corner(traced(11, ""), "square", 0, "paddle 1");
    let [r, g, b] = pipeline::render(&traced(5, "")).pixel(10, 250);
    assert_has(
        &page,
        &[
            &format!("paddle 1 ({x:.4}, {y:.4})"),
            "viewport(150, 0, 500, 500)",
            &format!("({r}, {g}, {b})"),
        ],
    );
}

#[test]
fn the_key_table_marks_new_keys() {
    let page = html("{{#keys demo=\"12\"}}");
    assert_has(between(&page, "<kbd>q</kbd>", "</div>"), &["class=\"new\""]);
    assert_eq!(page.matches("class=\"new\"").count(), 1);
    assert_has(&page, &["<kbd>w</kbd></dt><dd>paddle 1 up", "<kbd>escape</kbd>"]);
}

#[test]
fn a_block_stays_in_its_list_item_or_quote() {
    let page =
        html("1. a\n\n   {{#keys}}\n2. *b*\n\n> {{#trace\n> part=\"calls\"}}\n> *c*\n");
    assert_has(between(&page, "<li>", "</li>"), &["<kbd>w</kbd>"]);
    assert_has(
        between(&page, "<blockquote>", "</blockquote>"),
        &["begin(", "<em>c</em>"],
    );
    assert_has(&page, &["<em>b</em>"]);
}

#[test]
fn the_glossary_is_merged_in_order_and_links_back() {
    let page =
        Repository::new("[a](glossary.md#world-space) [b](glossary.md#z-fighting)")
            .with_page("glossary.md", "# Glossary\n\n{{#glossary}}")
            .with("book/glossary/00.md", "## z-fighting\n\nLast.\n\n## NDC\nMiddle.\n")
            .with(
                "book/glossary/05.md",
                "## World space\n\nLater.\n\n## axis\n\nFirst.\n",
            )
            .page("glossary");
    let places =
        ["First.", "Middle.", "Later.", "Last."].map(|it| page.find(it).unwrap());
    assert!(places.is_sorted());
    assert_has(between(&page, "First.", "</p>"), &["href=\"ch05.html\""]);
    assert_has(between(&page, "Last.", "</p>"), &["href=\"index.html\""]);
}
