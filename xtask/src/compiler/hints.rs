//! A plain sentence for each of the compiler's errors that a newcomer meets most.

use serde_json::Value;

const FRACTIONS: [&str; 3] = ["f64", "f32", "{float}"];
const WHOLE: [&str; 7] = ["i32", "u32", "usize", "u8", "i64", "u64", "isize"];

/// The sentence for one of rustc's JSON diagnostics, if it is an error that we know.
pub fn hint(diagnostic: &Value) -> Option<String> {
    (diagnostic["level"] == "error").then_some(())?;
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let spans = diagnostic["spans"].as_array()?;
    let span = spans.iter().find(|span| span["is_primary"] == true)?;
    let (message, label) = (text(&diagnostic["message"]), text(&span["label"]));
    let (before, marked, after) = line_at(span);
    let children = diagnostic["children"].as_array().into_iter().flatten();
    let help: String = children.map(|child| text(&child["message"])).collect();
    let names = quoted(&message);
    let name = names.first().copied().unwrap_or_default();

    Some(match diagnostic["code"]["code"].as_str().unwrap_or_default() {
        "E0277" if message.contains("cannot be indexed") => {
            "A place in a list must be a `usize`: write `as usize` after it.".into()
        }
        "E0277" if message.contains(": Clone`") => {
            "Write `#[derive(Clone)]` above that struct, so that it can be copied.".into()
        }
        "E0277" if message.starts_with("cannot ") || message.starts_with("can't compare") => {
            // "Add `A` to `B`" names the right-hand side first.
            let is_reversed = message.contains("` to `") || message.contains("` from `");
            let near = if names.get(usize::from(is_reversed)) == Some(&"{integer}") {
                before.trim_end().rsplit(ends_number).next()
            } else {
                after.trim_start().trim_start_matches('-').split(ends_number).next()
            };
            two_types(name, names.get(1)?, near.unwrap_or_default())?
        }
        "E0308" if help.contains("remove this semicolon") || spans.iter().any(blames_semicolon) => {
            "Take the `;` off the last line, so that its value is the result.".into()
        }
        "E0308" => mismatch(&label, &marked)?,
        "E0369" if name.contains("Option<") || message.contains("`Option<") => MAYBE.into(),
        "E0369" if message.contains("`&str`") => JOIN.into(),
        "E0384" => format!("Write `let mut {name}` to make a variable that can change."),
        "E0594" | "E0596" if message.contains("not declared as mutable") => {
            let variable = names.last()?.split(['.', '[']).next()?;
            format!("Write `mut` before `{variable}` where it's made, so that it can change.")
        }
        "E0594" | "E0596" if name.trim_start_matches('*').starts_with("self") => {
            "`&self` may only look: write `&mut self`, or move the change from `draw` to `tick`.".into()
        }
        "E0594" | "E0596" => "A `&` may only look: write `&mut` to change what it leads to.".into(),
        "E0382" => format!("`{name}` was handed over earlier: lend it there with `&`, or give a `.clone()`."),
        "E0499" | "E0502" | "E0506" => {
            "This can't be changed while it's borrowed, as it is by a loop over it: work on a `.clone()`, or change it afterwards.".into()
        }
        "E0063" => format!("Every field needs a value: give `{name}` one here."),
        "E0425" => unknown_name(name, &message, &help)?,
        "E0614" if before.ends_with('*') => "Rust has no `**`: write `x.powi(2)` or `x.powf(0.5)`.".into(),
        "E0689" => "Say which kind of number this is where it's made, as in `let x: f64 = 2.0`.".into(),
        "E0133" => "Put this inside `unsafe { ... }`, as every call of OpenGL must be.".into(),
        "" if message.starts_with("expected `;`") => "A statement ends with `;`, and one is missing here.".into(),
        "" if message.contains("character literal") => {
            "Text goes in double quotes; single ones hold one character.".into()
        }
        "" if marked.starts_with('#') || before.trim_end().ends_with('#') => {
            "A comment starts with `//`.".into()
        }
        "" if before.trim_end().ends_with("elif") => {
            "Write `else if` in place of `elif`.".into()
        }
        _ => return None,
    })
}

const MAYBE: &str = "An `Option` may hold nothing: open it with `if let Some(x) = ...` or `.unwrap_or(...)`.";
const JOIN: &str = "To put values into text, write `format!(\"Score: {score}\")`.";

/// The line of source that a span starts on: before, in and after it.
fn line_at(span: &Value) -> (String, String, String) {
    let line = &span["text"][0];
    let letters: Vec<char> =
        line["text"].as_str().unwrap_or_default().chars().collect();
    let column = |name| {
        (line[name].as_u64().unwrap_or(1) as usize)
            .saturating_sub(1)
            .min(letters.len())
    };
    let start = column("highlight_start");
    let end = column("highlight_end").max(start);
    let part = |letters: &[char]| letters.iter().collect();
    (part(&letters[..start]), part(&letters[start..end]), part(&letters[end..]))
}

fn quoted(text: &str) -> Vec<&str> {
    text.split('`').skip(1).step_by(2).collect()
}

fn ends_number(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_' && letter != '.'
}

fn blames_semicolon(span: &Value) -> bool {
    span["label"]
        .as_str()
        .is_some_and(|label| label.contains("remove this semicolon"))
}

/// For arithmetic on two kinds of number. `near` may be the whole number at fault.
fn two_types(left: &str, right: &str, near: &str) -> Option<String> {
    let types = [left, right].map(|name| name.trim_start_matches('&'));
    let fraction = types.into_iter().find(|name| FRACTIONS.contains(name))?;
    let other = types.into_iter().find(|name| *name != fraction)?;
    let fraction = fraction.replace("{float}", "f64");
    let digits = near.trim_start_matches('-');
    if other == "{integer}"
        && !digits.is_empty()
        && digits.bytes().all(|it| it.is_ascii_digit())
    {
        Some(format!(
            "Write {near}.0 in place of {near}: Rust won't mix whole numbers with fractions."
        ))
    } else if other == "{integer}" {
        Some(format!(
            "Rust won't mix whole numbers with fractions: write 2.0 for 2, or `n as {fraction}` for a variable."
        ))
    } else if WHOLE.contains(&other) || FRACTIONS.contains(&other) {
        Some(format!(
            "Rust won't mix kinds of number: write `as {fraction}` after the `{other}`."
        ))
    } else {
        other.starts_with("Option<").then(|| MAYBE.into())
    }
}

/// For "expected one type, found another".
fn mismatch(label: &str, marked: &str) -> Option<String> {
    let (expected, found) = label.strip_prefix("expected ")?.split_once(", found ")?;
    let [expected, found] = [expected, found].map(|name| match name {
        "integer" => "{integer}",
        "floating-point number" => "{float}",
        name => name.trim_matches('`'),
    });
    let is_number = |name| FRACTIONS.contains(&name) || WHOLE.contains(&name);
    let is_any_number = |name| is_number(name) || name == "{integer}";
    Some(match (expected, found) {
        (_, "{integer}") if FRACTIONS.contains(&expected) => {
            two_types(expected, found, marked)?
        }
        ("{integer}", _) if FRACTIONS.contains(&found) => {
            "This started as a whole number: start it as a fraction, such as 0.0."
                .into()
        }
        _ if is_number(expected) && is_number(found) => {
            let expected = expected.replace("{float}", "f64");
            format!(
                "Rust won't mix kinds of number: write `(...) as {expected}` to convert this one."
            )
        }
        ("bool", _) if is_any_number(found) => {
            "A condition must be true or false: compare it, as in `n != 0`.".into()
        }
        ("&str", "String") => "Put `&` before a `String` to use it as a `&str`.".into(),
        ("String", "&str") => {
            "Write `.to_owned()` after this text to make it a `String`.".into()
        }
        ("&str", _) if is_any_number(found) => JOIN.into(),
        _ if found.starts_with("Option<") && !expected.starts_with("Option<") => {
            MAYBE.into()
        }
        _ => return None,
    })
}

fn unknown_name(name: &str, message: &str, help: &str) -> Option<String> {
    const METHODS: [&str; 11] = [
        "sin", "cos", "tan", "sqrt", "abs", "min", "max", "floor", "round", "atan2",
        "len",
    ];
    Some(match name {
        _ if help.contains("available field") => {
            format!("A field is reached through `self`: write `self.{name}`.")
        }
        "True" | "False" => format!("Write `{}`, in lower case.", name.to_lowercase()),
        "null" | "undefined" => {
            "Rust has no such value: use an `Option`, which may be `None`.".into()
        }
        "this" => "Write `self` in place of `this`.".into(),
        "Math" | "math" => "Maths comes after the number, as in `x.sqrt()`.".into(),
        "console" => "To print, write `println!(\"{x}\")`.".into(),
        "range" => "Write `0..n` in place of `range(n)`.".into(),
        _ if METHODS.contains(&name) && message.contains("function") => {
            format!("`{name}` comes after its value, with a dot: `x.{name}(...)`.")
        }
        _ if help.contains("introduce a new binding") => {
            format!("A new variable needs `let`: write `let {name} = ...`.")
        }
        _ => return None,
    })
}
