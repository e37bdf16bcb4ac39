//! Key scripts, such as `w*15,d+i*20,up`.

use std::str::FromStr;

use crate::Key;
use crate::parse::{quote, unwrap_brackets};

const MOST_TICKS: u64 = 1_000_000;

/// Keys to press in turn, each for a number of ticks.
///
/// ```
/// use common::{Key, Script};
///
/// let script: Script = "W*15, d+i*20".parse().unwrap();
/// assert_eq!(script.items(), [(vec![Key::W], 15), (vec![Key::D, Key::I], 20)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    items: Vec<(Vec<Key>, u64)>,
}

impl Script {
    /// The keys of each press, and how many ticks it lasts.
    pub fn items(&self) -> &[(Vec<Key>, u64)] {
        &self.items
    }
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Script, String> {
        let mut script = Script::default();
        let mut total = 0_u64;
        for (n, text) in unwrap_brackets(text).split(',').enumerate() {
            if text.trim().is_empty() {
                continue;
            }
            let at_fault =
                |error| format!("in item {}, {}, {error}", n + 1, quote(text));
            let (keys, ticks) = item(text).map_err(at_fault)?;
            total = total.saturating_add(ticks);
            if total > MOST_TICKS {
                let error =
                    "the script passes the limit of 1,000,000 ticks; shorten it";
                return Err(at_fault(error.into()));
            }
            if ticks > 0 {
                script.items.push((keys, ticks));
            }
        }
        Ok(script)
    }
}

fn item(text: &str) -> Result<(Vec<Key>, u64), String> {
    let (names, count) = text.split_once(['*', '×']).unwrap_or((text, "1"));
    let mut keys = Vec::new();
    for name in unwrap_brackets(names).split('+') {
        if name.trim().is_empty() {
            return Err("a key's name is missing; write w*15 or d+i*20".into());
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
    Ok((keys, count.parse().unwrap_or(u64::MAX)))
}
