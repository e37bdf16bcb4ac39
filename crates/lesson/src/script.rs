//! Key scripts, such as `w*15,d+i*20,wait*30,click(0.5,0)`.

use std::str::FromStr;

use spaces::Vertex;

use crate::Key;
use crate::parse::{numbers, quote, unwrap_brackets};

const MOST_TICKS: u64 = 1_000_000;

/// Keys to press and things to do with the pointer, in turn, each for a number of ticks.
///
/// ```
/// use common::{Key, Script};
///
/// let script: Script = "W*15, d+i*20".parse().unwrap();
/// assert_eq!(script.items(), [(vec![Key::W], 15), (vec![Key::D, Key::I], 20)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    items: Vec<(Vec<Key>, u64)>,
    /// One for each item.
    gestures: Vec<Option<Gesture>>,
}

// Its numbers are all finite.
impl Eq for Script {}

/// What a script does with the pointer. Places are in the NDC of the square viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Click(Vertex),
    RightClick(Vertex),
    Move(Vertex),
    Drag(Vertex),
    Scroll(f64),
    Look(f64, f64),
}

impl Gesture {
    /// Where it leaves the pointer, if it moves it.
    pub fn destination(self) -> Option<Vertex> {
        use Gesture::{Click, Drag, Look, Move, RightClick, Scroll};
        match self {
            Click(to) | RightClick(to) | Move(to) | Drag(to) => Some(to),
            Scroll(_) | Look(..) => None,
        }
    }

    /// `None` if `text` does not start with the name of one.
    fn parse(text: &str) -> Option<Result<Gesture, String>> {
        let (name, rest) = text.split_once('(').unwrap_or((text, ""));
        let name = name
            .trim()
            .to_ascii_lowercase()
            .replace([' ', '_', '-'], "");
        let inside = |form: &str| {
            let inside = rest.trim_end().strip_suffix(')');
            inside.ok_or_else(|| format!("write it as {name}({form})"))
        };
        let two = |form| inside(form).and_then(|text| numbers::<2>(text, form));
        let place = || two("X,Y").map(|[x, y]| Vertex { x, y });
        Some(match name.as_str() {
            "click" => place().map(Gesture::Click),
            "rightclick" => place().map(Gesture::RightClick),
            "move" => place().map(Gesture::Move),
            "drag" => place().map(Gesture::Drag),
            "look" => two("RIGHT,UP").map(|[right, up]| Gesture::Look(right, up)),
            "scroll" => inside("NOTCHES")
                .and_then(|text| numbers(text, "NOTCHES"))
                .map(|[notches]| Gesture::Scroll(notches)),
            _ => return None,
        })
    }
}

impl Script {
    /// The keys of each press, and how many ticks it lasts. A wait has no keys.
    pub fn items(&self) -> &[(Vec<Key>, u64)] {
        &self.items
    }

    /// How many ticks it lasts.
    pub fn ticks(&self) -> u64 {
        self.items.iter().map(|(_, ticks)| ticks).sum()
    }

    pub(crate) fn gestures(&self) -> &[Option<Gesture>] {
        &self.gestures
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Script, String> {
        let mut script = Script::default();
        let mut total = 0_u64;
        for (n, text) in split(unwrap_brackets(text), ',').enumerate() {
            if text.trim().is_empty() {
                continue;
            }
            let at_fault =
                |error| format!("in item {}, {}, {error}", n + 1, quote(text));
            let (keys, gesture, ticks) = item(text).map_err(at_fault)?;
            total = total.saturating_add(ticks);
            if total > MOST_TICKS {
                let error =
                    "the script passes the limit of 1,000,000 ticks; shorten it";
                return Err(at_fault(error.into()));
            }
            if ticks > 0 {
                script.items.push((keys, ticks));
                script.gestures.push(gesture);
            }
        }
        Ok(script)
    }
}

/// Splits at `separator`, except in the brackets that follow a word.
fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut after_word, mut inside) = (false, false);
    text.split(move |c: char| {
        inside = (inside || (c == '(' && after_word)) && c != ')';
        after_word = c.is_alphabetic() || (after_word && c.is_whitespace());
        c == separator && !inside
    })
}

fn item(text: &str) -> Result<(Vec<Key>, Option<Gesture>, u64), String> {
    let (names, count) = text.split_once(['*', '×']).unwrap_or((text, "1"));
    let (mut keys, mut gesture) = (Vec::new(), None);
    for name in split(unwrap_brackets(names), '+') {
        if name.trim().is_empty() {
            return Err("a key's name is missing; write w*15 or d+i*20".into());
        }
        if name.trim().eq_ignore_ascii_case("wait") {
            continue;
        }
        if let Some(parsed) = Gesture::parse(name) {
            if gesture.replace(parsed?).is_some() {
                return Err(
                    "the pointer does one thing at a time; put a comma between them"
                        .into(),
                );
            }
            continue;
        }
        let key = name.parse()?;
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let count = count.trim();
    if count.is_empty() || !count.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("a whole number of ticks must follow the *, as in w*15".into());
    }
    // Digits fail to parse only by being too many.
    Ok((keys, gesture, count.parse().unwrap_or(u64::MAX)))
}
