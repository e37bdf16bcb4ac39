//! A figure as a page holds it, driven as the page's script drives it.

use std::path::Path;
use std::sync::LazyLock;

use figures::Request;
use html_escape::decode_html_entities;
use pipeline::Frame;
use regex::Regex;

use tests::fixture;

/// For a `static` regular expression.
macro_rules! pattern {
    ($text:literal) => {
        std::sync::LazyLock::new(|| regex::Regex::new($text).unwrap())
    };
}
pub(super) use pattern;

static TAG: LazyLock<Regex> = pattern!("<[^>]*>");

/// What tells each kind of shape from the others, for [`Shown::shapes`].
pub const PADDLE1: &str = "#9933ff";
pub const PADDLE2: &str = "#ffcc00";
pub const SQUARE: &str = "#0000ff";
pub const TRACING: &str = "c-second faint";

#[derive(Clone)]
pub struct Shown {
    name: String,
    pub html: String,
}

fn draw(name: &str, request: Request) -> Result<String, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let read = |file: &str| std::fs::read_to_string(root.join(file)).ok();
    let request = &request
        .with_chapters(None, &fixture::start)
        .with_sources(&read);
    match name {
        "point" => super::point::POINT.draw(request),
        _ => figures::draw(name, request),
    }
}

pub fn try_show(name: &str, arguments: &[(&str, &str)]) -> Result<Shown, String> {
    let html = draw(name, Request::new(arguments.iter().copied()))?;
    Ok(Shown { name: name.to_owned(), html })
}

#[track_caller]
pub fn show(name: &str, arguments: &[(&str, &str)]) -> Shown {
    try_show(name, arguments).unwrap_or_else(|fault| panic!("{arguments:?}: {fault}"))
}

#[track_caller]
pub fn refusal(name: &str, arguments: &[(&str, &str)]) -> String {
    try_show(name, arguments)
        .err()
        .expect("the figure was drawn")
}

impl Shown {
    /// Some HTML that no figure drew.
    pub fn of(html: &str) -> Shown {
        Shown { name: String::new(), html: html.to_owned() }
    }

    /// The values of an attribute, in order.
    pub fn attributes(&self, name: &str) -> Vec<String> {
        let value =
            |rest: &str| decode_html_entities(rest.split('"').next().unwrap()).into();
        let start = format!(" {name}=\"");
        self.html.split(&start).skip(1).map(value).collect()
    }

    /// Its name and arguments, for a message.
    pub fn state(&self) -> String {
        format!("{} {}", self.name, self.attributes("data-args").concat())
    }

    /// The first group of each match, as plain text.
    pub fn all(&self, pattern: &str) -> Vec<String> {
        let pattern = Regex::new(pattern).unwrap();
        pattern
            .captures_iter(&self.html)
            .map(|found| plain(&found[1]))
            .collect()
    }

    #[track_caller]
    pub fn first(&self, pattern: &str) -> String {
        self.all(pattern)
            .into_iter()
            .next()
            .unwrap_or_else(|| panic!("no {pattern} in {}", self.html))
    }

    /// The path of each shape of one kind.
    pub fn shapes(&self, kind: &str) -> Vec<String> {
        self.all(&format!(r#"class="shape [^>]*{kind}[^>]* d="([^"]*)""#))
    }

    /// The centre's x and y, the width and the height of a kind's last shape, in pixels.
    #[track_caller]
    pub fn extent(&self, kind: &str) -> [f64; 4] {
        let path = self.shapes(kind).pop().expect("such a shape");
        let number = Regex::new(r"-?[0-9.]+").unwrap();
        let numbers: Vec<f64> = number
            .find_iter(&path)
            .map(|n| n.as_str().parse().unwrap())
            .collect();
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            [f64::min, f64::max].map(|pick| {
                numbers[axis..]
                    .iter()
                    .copied()
                    .step_by(2)
                    .reduce(pick)
                    .unwrap()
            })
        });
        [(left + right) / 2.0, (top + bottom) / 2.0, right - left, bottom - top]
    }

    /// What can be read in it.
    pub fn text(&self) -> String {
        plain(&self.html)
    }

    #[track_caller]
    pub fn says(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in {:?}", self.text());
    }

    #[track_caller]
    pub fn send(&mut self, event: &str) {
        self.send_with(event, None);
    }

    /// With the frame that the page's demo shows, if the reader has changed it.
    #[track_caller]
    pub fn send_with(&mut self, event: &str, live: Option<Frame>) {
        let arguments = self.attributes("data-args").pop().expect("a live figure");
        let live = |_| live.clone();
        let request = Request::resume(&arguments, event)
            .unwrap()
            .with_live_frames(&live);
        self.html = draw(&self.name, request)
            .unwrap_or_else(|fault| panic!("{event} on {arguments}: {fault}"));
    }

    /// Presses the control with this text or label.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let changes = self.first(&format!(
            r#"data-set="([^"]*)"[^>]*(?:>{label}<|-label="{label}")"#
        ));
        self.send(&format!("set {changes}"));
    }

    /// Presses a control, and waits for whatever that starts.
    #[track_caller]
    pub fn run(&mut self, label: &str) {
        self.press(label);
        self.send("tick 1e9");
        assert!(!self.is_playing());
    }

    pub fn is_playing(&self) -> bool {
        self.html.contains(" data-playing")
    }
}

pub fn plain(html: &str) -> String {
    decode_html_entities(&TAG.replace_all(html, "")).into_owned()
}
