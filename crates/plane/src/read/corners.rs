//! A list of corners, in whichever of its three forms it was written.

use numerals::parse::{list, quote};
use spaces::Vertex;

use super::table;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

pub fn corners(text: &str) -> Result<Vec<Vertex>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (titles, body) = text.split_at(start_of_body(&text));
    let first_row = body.lines().next().unwrap_or_default();
    if !opens_a_bracket(first_row) && !holds_a_point(first_row) {
        unbracketed(&text)
    } else if innermost_brackets(body).nth(1).is_none()
        && opens_a_bracket(body)
        && body.trim_end().ends_with(CLOSING)
    {
        // One pair of brackets round everything.
        unbracketed(&(titles.to_owned() + &body.replace(is_bracket, " ")))
    } else {
        bracketed(body, titles.lines().count() + 1)
    }
}

/// Where the first row is that may hold a corner.
fn start_of_body(text: &str) -> usize {
    let is_title = |row: &&str| {
        !opens_a_bracket(row) && !holds_a_point(row) && !table::starts_with_number(row)
    };
    text.split_inclusive('\n')
        .take_while(is_title)
        .map(str::len)
        .sum()
}

fn opens_a_bracket(row: &str) -> bool {
    row.trim_start()
        .trim_start_matches('"')
        .starts_with(OPENING)
}

/// As `A = (1, 2)` does, which must not be lost as a title.
fn holds_a_point(row: &str) -> bool {
    innermost_brackets(row)
        .any(|inside| list(inside).is_ok_and(|numbers| numbers.len() == 2))
}

fn is_bracket(c: char) -> bool {
    OPENING.contains(&c) || CLOSING.contains(&c)
}

fn unbracketed(text: &str) -> Result<Vec<Vertex>, String> {
    match table::rows(text).take(2).collect::<Vec<_>>()[..] {
        [(_, line)] => one_line(line),
        _ => table::corners(text),
    }
}

/// `x,y,x,y,...`
fn one_line(line: &str) -> Result<Vec<Vertex>, String> {
    let numbers = list(line)?;
    let groups = |separators: &[char]| {
        let sizes = line
            .split(separators)
            .map(|group| list(group).map_or(0, |it| it.len()));
        sizes.filter(|size| *size > 0).collect::<Vec<usize>>()
    };
    let all_of = |size: usize, groups: &[usize]| groups.iter().all(|it| *it == size);
    let parts = groups(&[';']);
    for groups in [&parts, &groups(&[',']), &groups(&[' ', '\t'])] {
        if groups.len() > 1 && all_of(3, groups) {
            return Err(
                "the numbers come in threes, but a corner is an x and a y".into()
            );
        }
    }
    if parts.len() > 1 && !all_of(1, &parts) && !all_of(2, &parts) {
        return Err(
            "its commas may part numbers or be decimal marks; put each corner in \
                    brackets, as (1.5, 2) or (1,5; 2)"
                .into(),
        );
    }
    match numbers.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[x, y]| Vertex { x, y }).collect()),
        _ => Err(format!(
            "expected an even count of numbers (an x and a y for each corner), but got {}",
            numbers.len()
        )),
    }
}

/// The text between each two brackets, and whether it is inside a pair that holds no other.
fn stretches(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut opened = false;
    text.split_inclusive(is_bracket).map(move |stretch| {
        let after_opening = std::mem::replace(&mut opened, stretch.ends_with(OPENING));
        (
            stretch.trim_end_matches(is_bracket),
            after_opening && stretch.ends_with(CLOSING),
        )
    })
}

fn innermost_brackets(text: &str) -> impl Iterator<Item = &str> {
    stretches(text).filter_map(|(stretch, is_inside)| is_inside.then_some(stretch))
}

/// `(x, y), (x, y), ...`, starting on this row of the input.
fn bracketed(text: &str, mut row: usize) -> Result<Vec<Vertex>, String> {
    let mut corners = Vec::new();
    for (stretch, is_inside) in stretches(text) {
        let place = || format!("row {row}, corner {}", corners.len() + 1);
        if is_inside {
            // Where the comma is the decimal mark, a point is written (1,5; 2).
            let numbers = match stretch.contains(';') {
                true => list(&stretch.replace(',', ".")),
                false => list(stretch),
            };
            match numbers.map_err(|error| format!("in {}, {error}", place()))?[..] {
                [x, y] => corners.push(Vertex { x, y }),
                ref all => {
                    return Err(format!(
                        "in {}, the brackets should hold 2 numbers, an x and a y, but hold {}",
                        place(),
                        all.len(),
                    ));
                }
            }
        } else {
            let stray = stretch
                .trim_matches(|c: char| c.is_whitespace() || ",;\"`".contains(c));
            if !stray.is_empty() {
                return Err(format!(
                    "before {}, {} is not in brackets of its own; write each corner as (x, y)",
                    place(),
                    quote(stray)
                ));
            }
        }
        row += stretch.matches('\n').count();
    }
    Ok(corners)
}
