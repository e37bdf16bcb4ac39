//! Where a figure's labels and shapes lie, read from its SVG.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::shown::{Shown, pattern, plain};

static PANEL: LazyLock<Regex> = pattern!(r#"<svg[^>]* viewBox="0 0 (\S+) ([^"]+)""#);
static TEXT: LazyLock<Regex> =
    pattern!(r#"^class="([^"]*)"[^>]* x="(\S+)" y="([^"]+)">"#);

/// In pixels, with y down.
pub struct SvgPanel {
    pub size: [f64; 2],
    pub texts: Vec<SvgText>,
    pub paths: Vec<SvgPath>,
}

/// One line of a label, and the least room that it takes in any usual typeface.
pub struct SvgText {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

pub struct SvgPath {
    pub class: String,
    pub points: Vec<[f64; 2]>,
}

impl Shown {
    pub fn panels(&self) -> Vec<SvgPanel> {
        let panel = |svg: &str| {
            let size = PANEL.captures(svg)?;
            Some(SvgPanel {
                size: [1, 2].map(|n| number(&size, n)),
                texts: svg.split("<text ").skip(1).map(text).collect(),
                paths: svg.split("<path ").skip(1).map(path).collect(),
            })
        };
        self.html.split("</svg>").filter_map(panel).collect()
    }
}

fn number(found: &Captures, group: usize) -> f64 {
    found[group].parse().unwrap()
}

fn text(svg: &str) -> SvgText {
    let tag = TEXT.captures(svg).expect("a label's class and place");
    let text = plain(svg[tag[0].len()..].split("</text>").next().unwrap());
    let pixels = |letter| {
        if " ,.()':′/ijlftr".contains(letter) {
            3.3
        } else {
            6.5
        }
    };
    let width: f64 = text.chars().map(pixels).sum();
    let anchors = ["start", "middle", "end"].map(|it| tag[1].starts_with(it));
    let halves = anchors.iter().position(|&it| it).expect("an anchor");
    let (left, bottom) =
        (number(&tag, 2) - width * halves as f64 / 2.0, number(&tag, 3));
    SvgText { text, left, right: left + width, top: bottom - 9.0, bottom }
}

fn path(svg: &str) -> SvgPath {
    let attribute = |name| {
        let value = svg.split('>').next()?.split(name).nth(1)?;
        value.split('"').next()
    };
    let words = attribute(" d=\"")
        .expect("a path's points")
        .split(|c: char| c.is_alphabetic() || c == ' ');
    let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
    let points = numbers.chunks_exact(2).map(|it| [it[0], it[1]]).collect();
    SvgPath {
        class: attribute("class=\"").unwrap_or_default().to_owned(),
        points,
    }
}
