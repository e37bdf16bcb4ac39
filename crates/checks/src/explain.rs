//! Puts the first difference between two runs of a case into words.

use std::fmt::Display;

use pipeline::{Call, ClipVertex, Feature};
use spaces::{Stop, Traced, Transform};

use crate::compare::{CaseResult, missing_vertex, wrong_pixels, wrong_value};
use crate::value::{same_place, shown};
use crate::{Scene, Value};

/// What is first wrong with `yours`, which has been seen to fail.
pub fn first_difference(expected: &CaseResult, yours: &CaseResult) -> String {
    match (expected, yours) {
        (Err(panic), _) => format!("The case cannot be run here: {panic}"),
        (_, Err(panic)) if panic.line.is_some() => {
            format!("Your code stopped: {panic}")
        }
        (_, Err(panic)) => format!("Your answer led to an error: {panic}"),
        (Ok(expected), Ok(yours)) => value_difference(expected, yours)
            .or_else(|| picture_difference(expected, yours))
            .or_else(|| vertex_difference(expected, yours))
            .unwrap_or_else(|| {
                "Your answer gives other results each time it runs.".into()
            }),
    }
}

fn value_difference(expected: &Scene, yours: &Scene) -> Option<String> {
    let (wanted, given) = (expected.values.len(), yours.values.len());
    // Once a result is missing, those after it are no longer beside their own.
    let aligned =
        wrong_value(expected, yours).filter(|[a, b]| wanted == given || a.0 == b.0);
    match aligned {
        Some([(label, Value::Vertex(a)), (_, Value::Vertex(b))]) => {
            Some(wrong_vertex(label, a, b))
        }
        Some([(label, a), (_, b)]) => {
            Some(contrast(&format!("{label} is wrong"), a, b))
        }
        None => (wanted != given)
            .then(|| contrast("the number of results is wrong", wanted, given)),
    }
}

fn wrong_vertex(label: &str, expected: &Traced, yours: &Traced) -> String {
    let [wanted, stops] =
        [expected, yours].map(|it| it.trail().stops().collect::<Vec<_>>());
    let path = |stops: &[Stop]| {
        stops
            .iter()
            .map(|it| it.space)
            .collect::<Vec<_>>()
            .join(" > ")
    };
    // Stops can be compared only if both vertices made the same ones.
    let mut text = if wanted.len() > 1 && path(&wanted) == path(&stops) {
        let pairs = wanted.iter().zip(&stops);
        let last_right = pairs
            .map(|(a, b)| same_place(a.at, b.at))
            .rposition(|same| same);
        let n = last_right.map_or(0, |n| n + 1).min(stops.len() - 1);
        let heading =
            format!("{label} first goes wrong in the space \"{}\"", stops[n].space);
        contrast(&heading, shown(expected, wanted[n].at), shown(yours, stops[n].at))
    } else {
        let space = wanted
            .last()
            .map(|end| format!(" in the space \"{}\"", end.space));
        let heading = format!("{label} is wrong{}", space.unwrap_or_default());
        let mut text = contrast(
            &heading,
            shown(expected, expected.at()),
            shown(yours, yours.at()),
        );
        if wanted.len() > 1 && stops.len() > 1 {
            let heading = "it passes through other spaces than the solution's does";
            text += &format!("\n{}", contrast(heading, path(&wanted), path(&stops)));
        }
        text
    };
    text += &trail_of(yours);
    text
}

fn trail_of(yours: &Traced) -> String {
    match yours.trail().chain.steps().next() {
        Some(_) => format!("\nYours got there like this:\n{}", indented(yours.trail())),
        None => String::new(),
    }
}

fn picture_difference(expected: &Scene, yours: &Scene) -> Option<String> {
    let wrong: Vec<_> = wrong_pixels(expected, yours).collect();
    // The middle of the longest run is well clear of any edge.
    let runs = wrong.chunk_by(|a, b| (a.0 + 1, a.1) == *b);
    let run = runs.max_by_key(|run| run.len())?;
    let (x, y) = run[run.len() / 2];
    let color = |scene: &Scene| {
        let [r, g, b] = scene.image().pixel(x, y);
        format!("red {r}, green {g}, blue {b}")
    };
    let heading = match wrong.len() {
        1 => format!("one pixel is wrong, at ({x}, {y}) from the lower left"),
        count => {
            format!("{count} pixels are wrong, such as ({x}, {y}) from the lower left")
        }
    };
    let pixel = contrast(&heading, color(expected), color(yours));
    Some(match stray_vertex(expected, yours) {
        Some(vertex) => format!("{vertex}\n{pixel}"),
        None if yours.frame.calls().is_empty() => pixel,
        None => format!(
            "{pixel}\nIn your frame:\n{}",
            indented(history(expected, yours, x, y))
        ),
    })
}

/// What happened to a pixel of yours, with no talk of depth unless the solution uses it.
fn history(expected: &Scene, yours: &Scene, x: i32, y: i32) -> String {
    let history = pipeline::history(&yours.frame, x, y).to_string();
    if expected
        .frame
        .calls()
        .contains(&Call::Enable(Feature::DepthTest))
    {
        return history;
    }
    let lines = history
        .lines()
        .filter(|line| line.trim() != "the depth test is off");
    lines
        .flat_map(|line| [line.split(" at depth ").next().unwrap_or(line), "\n"])
        .collect()
}

fn vertex_difference(expected: &Scene, yours: &Scene) -> Option<String> {
    let missing = missing_vertex(expected, yours)?;
    let place = Value::from(Traced::from(missing.position));
    let sentence = format!(
        "The solution draws a vertex at {place} in NDC, and you draw none there."
    );
    Some(stray_vertex(expected, yours).unwrap_or(sentence))
}

/// The first vertex of yours that is where the solution has none. Any order of drawing
/// may be right, so it is set beside one of the solution's only if no other could be meant.
fn stray_vertex(expected: &Scene, yours: &Scene) -> Option<String> {
    let (wanted, drawn) = (expected.frame.vertices(), yours.frame.vertices());
    if wanted.len() != drawn.len() {
        return None;
    }
    let in_step = |n: usize| same_place(wanted[n].position, drawn[n].position);
    let n =
        (0..drawn.len()).find(|&n| !in_step(n) && !expected.has_vertex(&drawn[n]))?;
    let mut shapes = yours.frame.primitives().enumerate();
    let (shape, primitive) = shapes.find(|(_, it)| it.range.contains(&n))?;
    let label =
        format!("vertex {} of shape {}", n - primitive.range.start + 1, shape + 1);

    let stray = traced(yours, n);
    let could_be_meant = |&(k, vertex): &(usize, &ClipVertex)| {
        vertex.color == drawn[n].color
            && same_place(expected.frame.trails()[k].start, stray.trail().start)
            && !yours.has_vertex(vertex)
    };
    let mut meant = wanted.iter().enumerate().filter(could_be_meant);
    Some(match (meant.next(), meant.next()) {
        (Some((k, _)), None) => wrong_vertex(&label, &traced(expected, k), &stray),
        _ => format!(
            "Your {label} lands at {} in NDC, where the solution has none.{}",
            shown(&stray, stray.at()),
            trail_of(&stray)
        ),
    })
}

/// Vertex `n` of a scene's frame, with its trail.
fn traced(scene: &Scene, n: usize) -> Traced {
    let trail = &scene.frame.trails()[n];
    let start = match trail.start.divide().filter(|_| trail.flat) {
        Some(at) => Traced::from(spaces::Vertex { x: at.x, y: at.y }),
        None => Traced::from(trail.start),
    };
    start.follow(&trail.chain)
}

fn contrast(heading: &str, expected: impl Display, yours: impl Display) -> String {
    let mut letters = heading.chars();
    let first = letters.next().unwrap_or(' ').to_uppercase();
    let rest = letters.as_str();
    format!("{first}{rest}:\n    expected  {expected}\n    yours     {yours}")
}

fn indented(text: impl Display) -> String {
    textwrap::indent(text.to_string().trim_end(), "    ")
}
