//! Finds the first difference between two runs of a case, and puts it into words.

use std::fmt::Display;

use pipeline::{Call, ClipVertex, Feature};
use spaces::{Stop, Traced, Transform};

use crate::picture::ROUNDING;
use crate::value::{same_place, shown};
use crate::{Scene, Value};

/// A finished scene, or what the answer said as it panicked.
pub type Outcome = Result<Scene, String>;

/// Whether nothing that counts differs.
pub fn agree(a: &Outcome, b: &Outcome) -> bool {
    match (a, b) {
        (Ok(a), Ok(b)) => {
            wrong_value(a, b).is_none()
                && !(a.picture_counts
                    && ROUNDING.differences(a.image(), b.image()).next().is_some())
        }
        // The same slip may be made on any line.
        (Err(a), Err(b)) => a.split(" (line").next() == b.split(" (line").next(),
        _ => false,
    }
}

/// What is first wrong with `yours`, if anything is.
pub fn first_fault(expected: &Outcome, yours: &Outcome) -> Option<String> {
    match (expected, yours) {
        (Err(fault), _) => Some(format!("The case cannot be run here: {fault}")),
        (_, Err(panic)) => Some(format!("Your code stopped: {panic}")),
        (Ok(expected), Ok(yours)) => {
            wrong_value(expected, yours).or_else(|| wrong_picture(expected, yours))
        }
    }
}

fn wrong_value(expected: &Scene, yours: &Scene) -> Option<String> {
    let mut pairs = expected.values.iter().zip(&yours.values);
    match pairs.find(|(a, b)| !a.1.agrees(&b.1)) {
        Some(((label, Value::Vertex(a)), (_, Value::Vertex(b)))) => {
            Some(wrong_vertex(label, a, b))
        }
        Some(((label, a), (_, b))) => {
            Some(contrast(&format!("{label} is wrong"), a, b))
        }
        None => {
            let (a, b) = (expected.values.len(), yours.values.len());
            (a != b).then(|| contrast("the number of results is wrong", a, b))
        }
    }
}

fn wrong_vertex(label: &str, expected: &Traced, yours: &Traced) -> String {
    let stops: Vec<Stop> = yours.trail().stops().collect();
    let wanted: Vec<Stop> = expected.trail().stops().collect();
    // Where both took the same path, the fault lies before the first stop that differs.
    let on_the_way = (wanted.iter().zip(&stops))
        .take_while(|(a, b)| a.space == b.space && wanted.len() == stops.len())
        .find(|(a, b)| !same_place(a.at, b.at))
        .map(|(a, b)| (*a, b.at));
    let end = wanted.last().map(|stop| (*stop, yours.at()));
    let Some((Stop { space, at }, actual)) = on_the_way.or(end) else {
        let [a, b] = [expected, yours].map(|vertex| shown(vertex, vertex.at()));
        return contrast(&format!("{label} is wrong"), a, b);
    };
    let mut text = contrast(
        &format!("{label} first goes wrong in the space \"{space}\""),
        shown(expected, at),
        shown(yours, actual),
    );
    if yours.trail().chain.steps().next().is_some() {
        text += &format!("\nYours got there like this:\n{}", indented(yours.trail()));
    }
    text
}

fn wrong_picture(expected: &Scene, yours: &Scene) -> Option<String> {
    if !expected.picture_counts {
        return None;
    }
    let wrong: Vec<_> = ROUNDING
        .differences(expected.image(), yours.image())
        .collect();
    // The middle of the longest run is well clear of any edge.
    let runs = wrong.chunk_by(|a, b| (a.0 + 1, a.1) == *b);
    let run = runs.max_by_key(|run| run.len())?;
    let (x, y) = run[run.len() / 2];
    let color = |scene: &Scene| {
        let [r, g, b] = scene.image().pixel(x, y);
        format!("red {r}, green {g}, blue {b}")
    };
    let count = wrong.len();
    let heading =
        format!("{count} pixels are wrong, such as ({x}, {y}) from the lower left");
    let pixel = contrast(&heading, color(expected), color(yours));
    let history = history(expected, yours, x, y);
    Some(match stray_vertex(expected, yours) {
        Some(vertex) => format!("{vertex}\n{pixel}"),
        None if yours.frame.calls().is_empty() => pixel,
        None => format!("{pixel}\nIn your frame:\n{}", indented(history)),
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

/// The first vertex that differs from the solution's, if the solution has none there at
/// all. Any order of drawing may be right, so this only explains a wrong picture.
fn stray_vertex(expected: &Scene, yours: &Scene) -> Option<String> {
    let (wanted, drawn) = (expected.frame.vertices(), yours.frame.vertices());
    let same = |a: &ClipVertex, b: &ClipVertex| same_place(a.position, b.position);
    let n = wanted.iter().zip(drawn).position(|(a, b)| !same(a, b))?;
    if wanted.len() != drawn.len() || wanted.iter().any(|it| same(it, &drawn[n])) {
        return None;
    }
    let traced = |scene: &Scene| {
        let trail = &scene.frame.trails()[n];
        let start = match trail.start.divide().filter(|_| trail.flat) {
            Some(at) => Traced::from(spaces::Vertex { x: at.x, y: at.y }),
            None => Traced::from(trail.start),
        };
        start.follow(&trail.chain)
    };
    let mut shapes = yours.frame.primitives().enumerate();
    let (shape, primitive) = shapes.find(|(_, it)| it.range.contains(&n))?;
    let label =
        format!("vertex {} of shape {}", n - primitive.range.start + 1, shape + 1);
    Some(wrong_vertex(&label, &traced(expected), &traced(yours)))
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
