//! Markdown, maths and links, and the promise that text stays text.

use crate::{Repository, assert_has, between, html};

#[test]
fn markdown_does_not_mangle_maths() {
    let page = html(
        "$a_1 * b_2 * c$, then\n\n$$\nx\n- y\n$$\n\n\
         | h |\n|---|\n| $|z|$ |\n\n> $p +\n> q$\n",
    );
    assert_eq!(page.matches("<math").count(), 4);
    assert_has(&page, &["</math>,</span>", "display=\"block\"", "<mi>z</mi>"]);
    for mangled in ["<em>", "<li>", "&gt;", "data-sealed"] {
        assert!(!page.contains(mangled), "{mangled} in {page}");
    }
}

#[test]
fn code_comments_and_escapes_are_left_alone() {
    let page =
        html("`$a {{#b}}` \\$5\n\n```sh\n$ echo {{#c}}\n```\n\n<!-- $ {{#d}} -->\n");
    assert_has(&page, &["<code>$a {{#b}}</code> $5", "$ echo {{#c}}"]);
}

#[test]
fn crlf_and_a_byte_order_mark_change_nothing() {
    let page = "# Five\n\n$$\nx\n$$\n\n{{#listing\n  a}}\n";
    let source = "// doc-region-begin a\nlet x;\n// doc-region-end a\n";
    let build = |save: fn(&str) -> String| {
        let repository = Repository::new(&save(page));
        repository
            .with("crates/demo05/src/lib.rs", &save(source))
            .page("ch05")
    };
    assert_eq!(
        build(|it| format!("\u{feff}{}", it.replace('\n', "\r\n"))),
        build(str::to_owned)
    );
}

#[test]
fn good_links_pass_and_point_at_html() {
    let page = html(
        "# Five\n\n## Turning by $x$\n\n[a](index.md#why-bother) [b](#turning-by-x) \
         [c](#five) [d](#figure-5-1) [e](https://example.org/) [not a link]\n\n\
         {{#picture alt=\"a\" size=\"8x8\" caption=\"[f](index.md)\"}}\n",
    );
    assert_has(&page, &["href=\"index.html#why-bother\"", "href=\"index.html\">f"]);
}

#[test]
fn search_finds_prose_and_captions_but_not_diagrams() {
    let repository = Repository::new(
        "# Five\n\nAardvark.\n\n{{#figure event-loop alt=\"a\" caption=\"Zebra.\"}}",
    );
    assert_has(&repository.page("ch05"), &["<svg"]);
    assert_has(
        &repository.read("target/book/print.html"),
        &["data-figure=\"event-loop\""],
    );
    let index = repository.read("target/book/searchindex.js");
    assert_eq!(
        between(&index, "\"body\":\"Aardvark.", "\"").trim(),
        "Figure 5.1 Zebra."
    );
}

#[test]
fn text_stays_text() {
    let nasty =
        "</code><blink a=\"b\">&amp; $x$ *y* {{#keys}} <span data-sealed=\"0\"></span>";
    let source =
        format!("// doc-region-begin <blink>\n{nasty}\n// doc-region-end <blink>\n");
    let page = Repository::new(
        "{{#listing <blink>}}\n\n\
         {{#picture size=\"8x8\" alt='\"><blink>'}}\n\n\
         {{#figure event-loop alt='\"><blink>'}}\n\n\
         $\\text{<blink>} a<blink>b \\mathrm{<blink>}$",
    )
    .with("crates/demo04/src/lib.rs", nasty)
    .with("crates/demo05/src/lib.rs", &source)
    .page("ch05");
    assert!(!page.contains("<blink"), "{page}");
    let line = between(&page, "data-line=\"2\">", "\n</span>");
    assert_eq!(html_escape::decode_html_entities(line), nasty);
    assert_has(&page, &["alt=\"&quot;&gt;&lt;blink&gt;\"", "<mo>&lt;</mo>"]);
}

#[test]
fn the_printed_book_starts_with_contents_that_link_to_its_pages() {
    let print = Repository::new("# Start").page("print");
    assert_has(
        between(&print, "<nav class=\"contents\"", "</nav>"),
        &["href=\"#start\"", "href=\"#start-1\" data-page=\"\"><span>5.</span> Start"],
    );
    assert_has(&print, &["<h1 id=\"start-1\"", "Chapter 5"]);
}

#[test]
fn a_lettered_chapter_is_numbered_and_compared_as_the_list_says() {
    let picture = "{{#picture demo=\"05\" size=\"8x8\" alt=\"a\"}}";
    let repository = Repository::new("# Five")
        .with_chapter("05b frame 05", &format!("# Between\n\n{picture}"))
        .with_page("glossary.md", "{{#glossary}}")
        .with_chapter("06 frame 05", "# Six")
        .with("book/glossary/05b.md", "## term\n\nIts meaning.")
        .with("crates/demo05/src/lib.rs", "five")
        .with("crates/demo05b/src/lib.rs", "five\nand a half")
        .with("crates/demo06/src/lib.rs", "five\nand one");
    assert_has(
        &repository.page("ch05b"),
        &["Chapter 5b ", "id=\"figure-5b-1\"", "Figure 5b.1", "since chapter 5:"],
    );
    assert_has(&repository.page("ch06"), &["since chapter 5:"]);
    assert_has(&repository.page("glossary"), &["href=\"ch05b.html\">Chapter"]);
    assert_has(&repository.page("print"), &["<span>5b.</span>", "<span>6.</span>"]);
    for sidebar in ["toc.js", "toc.html"] {
        let html = repository.read(&format!("target/book/{sidebar}"));
        let numbers = html.split("<strong aria-hidden=\"true\">").skip(1);
        let numbers: Vec<_> = numbers.map(|rest| between(rest, "", "<")).collect();
        assert_eq!(numbers, ["4.", "5.", "5b.", "5b.1.", "6."]);
    }
}

#[test]
fn spaces_in_maths_are_spaces() {
    let mathml = book::maths::mathml(r"a\ b~c \text{ d }", false).unwrap();
    assert_eq!(book::maths::symbols(&mathml).replace('\u{a0}', " "), "a b c d ");
}
