//! The clipper's steps, written out.

use spaces::Vertex;

use super::{border, crossing_in, point_in, rect};
use crate::{Outcode, Rect, cohen_sutherland};

/// Each outcode, test and chop in clipping the line between `ends`.
pub fn line(window: Rect, mut ends: [Vertex; 2]) -> String {
    let result = cohen_sutherland(window, ends);
    let point = |at| point_in(at, window);
    let describe = |n: usize, end: Vertex| {
        let code = Outcode::of(end, window);
        format!("P{n} = {} has outcode {code}: {}", point(end), code.in_words())
    };
    let test = |ends: [Vertex; 2]| {
        let [p, q] = ends.map(|end| Outcode::of(end, window));
        let (either, both) = (Outcode(p.0 | q.0), Outcode(p.0 & q.0));
        let verdict = match (either.0, both.0) {
            (0, _) => "both ends are inside, so accept".to_owned(),
            (_, 0) => "neither accept nor reject".to_owned(),
            _ => format!("both ends share \"{}\", so reject", both.in_words()),
        };
        format!("OR is {either} and AND is {both}: {verdict}.\n")
    };

    let mut lines = vec![
        format!("World window: {}", rect(window)),
        "An outcode's bits are left, above, right, below.\n".to_owned(),
        describe(0, ends[0]),
        describe(1, ends[1]),
        test(ends),
    ];
    for chop in &result.chops {
        let (n, cut) = (chop.end, chop.after[chop.end]);
        lines.push(format!("Chop P{n} at {}:", border(chop.border)));
        let sums = crossing_in(window, chop.border, [ends[n], ends[1 - n]], cut);
        lines.extend(sums.map(|sum| format!("    {sum}")));
        ends = chop.after;
        lines.extend([describe(n, cut), test(ends)]);
    }
    lines.push(match result.clipped {
        Some([p, q]) => {
            format!("The clipped line runs from {} to {}.", point(p), point(q))
        }
        None => "Nothing is left of the line.".to_owned(),
    });
    lines.join("\n")
}

/// One line about the clipping after `step` chops, or about its result.
pub fn line_status(window: Rect, line: [Vertex; 2], step: Option<usize>) -> String {
    let result = cohen_sutherland(window, line);
    let point = |at| point_in(at, window);
    let coded = |ends: [Vertex; 2]| {
        ends.map(|end| format!("{} {}", point(end), Outcode::of(end, window)))
            .join(" to ")
    };
    let start = coded(line);
    match (step, result.clipped) {
        (Some(step), _) => match result.last_chop(step) {
            Some(chop) => {
                format!("chop at {}: {}", border(chop.border), coded(chop.after))
            }
            None => format!("start: {start}"),
        },
        (None, Some([p, q])) => format!("{start}: accept {} to {}", point(p), point(q)),
        (None, None) => format!("{start}: reject"),
    }
}
