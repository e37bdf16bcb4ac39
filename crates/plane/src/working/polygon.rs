//! What each stage does with each edge, written out.

use spaces::Vertex;

use super::{border, crossing_in, number, point_in, rect};
use crate::{Border, EdgeKind, Polygon, Rect, area, edges, pieces};

/// Each edge at each stage in clipping the polygon with the corners `given`.
pub fn polygon(window: Rect, given: &[Vertex]) -> String {
    let corners = |corners: &[Vertex]| corners_in(corners, window);
    let mut lines = vec![
        format!("World window: {}", rect(window)),
        format!("The polygon has {}", corners(given)),
    ];
    let mut polygon = Polygon::new(given);
    for (n, at) in window.borders().into_iter().enumerate() {
        lines.push(format!("\nStage {}, {}:", n + 1, border(at)));
        let kept = polygon.clip([at]);
        if kept == polygon {
            lines.push("    No corner is outside, so nothing changes.".to_owned());
            continue;
        }
        for (edge, cut) in edges(&polygon.corners()).zip(polygon.crossings(at)) {
            lines.extend(one_edge(window, at, edge, cut));
        }
        lines.push(format!("    That leaves {}", corners(&kept.corners())));
        polygon = kept;
    }
    let clipped = &polygon.corners();
    if clipped.len() < 3 {
        return lines.join("\n") + "\n\nNothing is left of the polygon.";
    }
    lines.push(format!("\nThe clipped polygon has {}", corners(clipped)));
    lines.push(format!("Its area is {}.", number(area(clipped).abs())));
    let distinct = edges(clipped).filter(|[start, end]| start != end).count();
    match &pieces(window, clipped)[..] {
        [] => lines.push("It has no inside: nothing is really left.".to_owned()),
        [only] if only.len() == distinct => {}
        pieces => {
            lines.push("Without its spurious edges it is:".to_owned());
            lines.extend(
                pieces
                    .iter()
                    .map(|it| format!("    a piece with {}", corners(it))),
            );
        }
    }
    lines.join("\n")
}

/// One line that counts the corners after each of the first `stages`.
pub fn polygon_status(window: Rect, given: &[Vertex], stages: usize) -> String {
    let mut polygon = Polygon::new(given);
    let (mut when, mut counts) =
        ("before clipping".to_owned(), given.len().to_string());
    for &at in &window.borders()[..stages] {
        polygon = polygon.clip([at]);
        when = format!("after {}", border(at));
        counts += &format!(" → {}", polygon.corners().len());
    }
    format!("{when}: {counts} corners")
}

fn one_edge(
    window: Rect,
    border: Border,
    edge: [Vertex; 2],
    cut: Option<Vertex>,
) -> Vec<String> {
    let point = |at| point_in(at, window);
    let kept: Vec<String> = border
        .keeps_of(cut, edge[1])
        .into_iter()
        .map(point)
        .collect();
    let kept = if kept.is_empty() {
        "nothing".to_owned()
    } else {
        kept.join(" and ")
    };
    let (kind, [start, end]) = (EdgeKind::of(edge, border).name(), edge);
    let mut lines =
        vec![format!("    {} to {} is {kind}: keep {kept}", point(start), point(end))];
    if let Some(cut) = cut {
        lines.push(format!(
            "        {}",
            crossing_in(window, border, edge, cut).join(",  ")
        ));
    }
    lines
}

fn corners_in(corners: &[Vertex], window: Rect) -> String {
    let points: Vec<String> = corners.iter().map(|&at| point_in(at, window)).collect();
    match &points[..] {
        [] => "no corners".to_owned(),
        [only] => format!("1 corner: {only}"),
        all => format!("{} corners: {}", all.len(), all.join(", ")),
    }
}
