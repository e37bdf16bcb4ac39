//! Marks words and numbers in finished HTML, maths included.

use std::sync::LazyLock;

use regex::Regex;
use similar::{DiffTag, TextDiff};

/// Both, with whatever the other lacks marked.
pub fn differences(before: &str, after: &str) -> [String; 2] {
    let [old, new] = [before, after].map(tokens);
    let mut html = [String::new(), String::new()];
    for op in TextDiff::from_slices(&old, &new).ops() {
        for (html, tokens) in html
            .iter_mut()
            .zip([&old[op.old_range()], &new[op.new_range()]])
        {
            for token in tokens {
                *html +=
                    &marked(token, (op.tag() != DiffTag::Equal).then_some("changed"));
            }
        }
    }
    html
}

/// `after`, with each old word or number struck out in front of its successor. There is no
/// such text if more has changed than one for another.
pub fn corrected(before: &str, after: &str) -> Option<String> {
    let [old, new] = [before, after].map(tokens);
    let correct = |(old, new): (&&str, &&str)| {
        let both = marked(old, Some("gone")) + &marked(new, Some("changed"));
        match [old, new].map(|it| (it.starts_with("<mn>"), it.starts_with('<'))) {
            _ if old == new => Some((*new).to_owned()),
            // A fraction or a power counts its parts.
            [(true, _), (true, _)] => Some(format!("<mrow>{both}</mrow>")),
            [(_, false), (_, false)] => Some(both),
            _ => None,
        }
    };
    (old.len() == new.len()).then(|| old.iter().zip(&new).map(correct).collect())?
}

/// `html` with each of these numbers marked.
pub fn numbers(html: &str, numbers: &[f64]) -> String {
    let is_one = |token: &str| {
        let text = token.trim_start_matches("<mn>").trim_end_matches("</mn>");
        text.parse().is_ok_and(|number| numbers.contains(&number))
    };
    let tokens = tokens(html).into_iter();
    tokens
        .map(|token| marked(token, is_one(token).then_some("typed")))
        .collect()
}

/// Text inside maths comes whole, since no `mark` may stand there.
fn tokens(html: &str) -> Vec<&str> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let leaf = r"<m(?:[nio]|text)\b[^>]*>[^<]*</m\w+>|<mark\b[^>]*>[^<]*</mark>";
        Regex::new(&format!(r"(?s){leaf}|<[^>]*>|&#?\w+;|\d+\.\d+|\w+|.")).unwrap()
    });
    TOKEN.find_iter(html).map(|token| token.as_str()).collect()
}

fn marked(token: &str, class: Option<&str>) -> String {
    match class {
        Some(class) if token.starts_with("<mn>") => {
            format!("<mn class=\"{class}\"{}", &token[3..])
        }
        Some(class) if !token.starts_with('<') && !token.trim().is_empty() => {
            format!("<mark class=\"{class}\">{token}</mark>")
        }
        _ => token.to_owned(),
    }
}

#[test]
fn only_text_is_marked() {
    let html = |n| format!("<a href=\"{n}\">{n} &amp; 7</a><math><mn>{n}</mn></math>");
    assert_eq!(
        differences(&html(2.5), &html(3.5))[1],
        "<a href=\"3.5\"><mark class=\"changed\">3.5</mark> &amp; 7</a>\
         <math><mn class=\"changed\">3.5</mn></math>"
    );
    let merged = corrected(&html(2.5), &html(3.5));
    assert_eq!(merged, None, "the links differ");
    assert_eq!(
        corrected("<p>2 <mn>4</mn>", "<p>3 <mn>5</mn>").unwrap(),
        "<p><mark class=\"gone\">2</mark><mark class=\"changed\">3</mark> \
         <mrow><mn class=\"gone\">4</mn><mn class=\"changed\">5</mn></mrow>"
    );
    assert_eq!(numbers(&html(2.5), &[2.5, 5.0]).matches("typed").count(), 2);
}
