//! The HTML for each thing that the review shows.

use book::record::state::{self, snapshot_body};
use book::site::Site;
use html_escape::encode_text;

use crate::difference::FirstDifference;
use crate::marks;
use crate::passage::Passage;
use crate::test_run::{FailedTest, Proposal};

pub fn card(heading: &str, note: &str, body: &str) -> String {
    format!(
        "<article><header><span>{}</span><span class=\"note\">{note}</span></header>{body}</article>",
        encode_text(heading)
    )
}

pub fn code(text: &str) -> String {
    format!("<code>{}</code>", encode_text(text))
}

fn side_by_side(before: &str, after: &str) -> String {
    format!(
        "<div class=\"pair\"><div class=\"before\"><h3>Before</h3>{before}</div>\
         <div class=\"after\"><h3>After</h3>{after}</div></div>"
    )
}

pub fn failure(failure: &FailedTest) -> String {
    card(
        &failure.test,
        "",
        &format!("<pre class=\"message\">{}</pre>", encode_text(&failure.message)),
    )
}

pub fn passage(passage: &Passage) -> String {
    let Passage { place, figure, before, after, typed, faults } = passage;
    let typed: Vec<_> = typed.iter().map(f64::to_string).collect();
    let note = match typed.is_empty() {
        true => String::new(),
        false => format!("mentions {}", typed.join(", ")),
    };
    let faults = faults
        .iter()
        .map(|it| format!("<p class=\"fault\">{}</p>", encode_text(it)));
    let words = match before {
        Some(before) => side_by_side(before, after),
        None => format!("<div class=\"words\">{after}</div>"),
    };
    let figure = figure.as_deref().unwrap_or_default();
    card(place, &note, &(faults.collect::<String>() + figure + &words))
}

pub fn picture_pair(
    site: &Site,
    title: &str,
    before: Option<&[u8]>,
    after: &[u8],
) -> String {
    let image = |png: &[u8], alt: &str| {
        let file = format!("compared/{}.png", state::checksum(png));
        site.add_file(&file, png.to_vec());
        format!("<img src=\"{file}\" alt=\"{alt}\">")
    };
    let cell = |title: &str, images: String| {
        format!("<div><h3>{title}</h3><div class=\"stack\">{images}</div></div>")
    };
    let now = cell("After", image(after, "The picture now"));
    let decoded = |png| common::png::decode(png).ok();
    let (note, cells) = match before {
        None => ("new", now),
        Some(before) if decoded(before) == decoded(after) => {
            ("the same as before", now)
        }
        Some(before) => {
            let both =
                image(before, "") + &image(after, "Bright wherever the two differ");
            let then = cell("Before", image(before, "The picture at the last review"));
            ("", then + &now + &cell("Difference", both))
        }
    };
    card(title, note, &format!("<div class=\"compared\">{cells}</div>"))
}

pub fn snapshot(Proposal { file, before, after }: &Proposal) -> Option<String> {
    step(file, before.as_deref().map(snapshot_body).as_deref(), &snapshot_body(after))
}

pub fn step(file: &str, before: Option<&str>, after: &str) -> Option<String> {
    let Some(before) = before else {
        let whole = format!(
            "<details><summary>All of it</summary><pre>{}</pre></details>",
            encode_text(after)
        );
        return Some(card(file, "new", &whole));
    };
    let first = FirstDifference::new(before, after)?;
    let (old, new) = (code(&first.before), code(&first.after));
    let what = match (first.before.is_empty(), first.after.is_empty()) {
        (true, _) => format!("{new} is new"),
        (_, true) => format!("{old} has gone"),
        _ => format!("{old} is now {new}"),
    };
    let place = match first.place.as_str() {
        "" => String::new(),
        place => format!("<b>{}</b>: ", encode_text(place)),
    };
    let [before, after] = first
        .excerpts
        .map(|it| format!("<pre>{}</pre>", encode_text(&it)));
    let [before, after] = marks::differences(&before, &after);
    let note = match first.count {
        1 => "1 line differs".to_owned(),
        count => format!("{count} lines differ"),
    };
    let body = format!(
        "<p class=\"step\">{place}{what}.</p>{}",
        side_by_side(&before, &after)
    );
    Some(card(file, &note, &body))
}
