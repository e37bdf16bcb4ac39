//! The nine regions, and what outcodes can settle without arithmetic.

use pipeline::plane::{Outcode, clip_line};

use super::{VIEW, WINDOW};
use crate::prelude::*;
use crate::shared::windows::{number_borders, vertex, with_borders};

pub fn lines_and_a_window() -> Drawn {
    let mut figure = Figure::new("Five lines, and their parts inside a window.");
    let mut panel = Panel::new(VIEW);
    panel.frame();
    panel.rect(WINDOW.into(), SECOND.thin().faint());
    panel.rect(WINDOW.into(), SECOND.hollow());
    for (name, ends) in [
        ("$a$", [(5.0, 5.6), (6.8, 7.2)]),
        ("$b$", [(12.6, 9.5), (11.2, 6.0)]),
        ("$c$", [(6.0, 2.0), (7.5, 5.5)]),
        ("$d$", [(6.2, 10.0), (11.8, 3.0)]),
        ("$e$", [(1.0, 5.0), (5.0, 1.0)]),
    ] {
        let ends = ends.map(vertex);
        panel.polyline(ends, MUTED.dashed());
        panel.point(ends[0], LabelSide::Left, name, INK);
        panel.dot(ends[1], INK);
        panel.polyline(
            clip_line(WINDOW, ends)?.clipped.into_iter().flatten(),
            GOOD.thick(),
        );
    }
    figure.panel(panel);
    Ok(figure)
}

state! { pub(super) struct OutcodesArgs { p: Point = vec2(2.5, 9.0) } }

pub(super) fn outcodes(args: &OutcodesArgs) -> Drawn {
    let mut figure = Figure::new("The nine regions round a window.");
    let p = vertex(*args.p);
    let code = Outcode::of(p, WINDOW);
    let mut panel = with_borders(340.0, VIEW, WINDOW);
    number_borders(&mut panel, WINDOW);
    let (xs, ys) = ([VIEW[0], 4.0, 10.0, VIEW[1]], [VIEW[2], 4.0, 8.0, VIEW[3]]);
    for (x, y) in xs
        .windows(2)
        .flat_map(|x| ys.windows(2).map(move |y| (x, y)))
    {
        let middle = vertex((x[0].midpoint(x[1]), y[0].midpoint(y[1]) + 0.3));
        let region = Outcode::of(middle, WINDOW);
        if region == code {
            panel.rect([x[0], x[1], y[0], y[1]], ACCENT.borderless());
        }
        let style = if region == code { ACCENT.thick() } else { INK };
        panel.text(middle, &format!("`{region}`"), style.large().borderless());
    }
    panel.handle(&args.p, "the point", p, 0.5, ACCENT);
    figure.panel(panel);

    let mut table = Table::new(&["Is it…", "Test", "Bit"]);
    let questions = [("left?", '<'), ("above?", '>'), ("right?", '>'), ("below?", '<')];
    for (border, (question, sign)) in WINDOW.borders().into_iter().zip(questions) {
        let value = if border.side.is_vertical() { p.x } else { p.y };
        let test = format!("{} {sign} {}", num(value), num(border.at));
        match code.has(border.side) {
            true => table.styled_row(&[question, &test, "`1`"], ACCENT.solid()),
            false => table.row(&[question, &test, "`0`"]),
        }
    }
    figure.table(table);
    figure.note(&format!("{} has outcode `{code}`: {}.", pair(p), code.in_words()));
    figure.hint("Drag the point.");
    Ok(figure)
}

pub fn accept_or_reject() -> Drawn {
    let mut figure = Figure::new("Lines accepted, rejected and undecided.");
    let cases: [(_, _, _, &[_]); 3] = [
        ("Accept", "OR is `0000`", GOOD, &[[(5.8, 5.7), (8.2, 6.4)]]),
        ("Reject", "AND is `0100`: both are above", BAD, &[[(2.0, 9.0), (12.0, 9.6)]]),
        (
            "Undecided",
            "The same codes, but one line hits and one misses",
            ACCENT,
            &[[(2.0, 7.4), (9.0, 2.8)], [(1.5, 5.0), (5.0, 2.0)]],
        ),
    ];
    for (title, caption, style, lines) in cases {
        let mut panel = with_borders(215.0, VIEW, WINDOW);
        panel.title(title);
        panel.caption(caption);
        for ends in lines {
            panel.polyline(*ends, style.thick());
            let sides = match title {
                "Accept" => [LabelSide::Below, LabelSide::Above],
                "Reject" => [LabelSide::Above; 2],
                _ => [LabelSide::Above, LabelSide::Below],
            };
            for (&end, side) in ends.iter().zip(sides) {
                let code = Outcode::of(vertex(end), WINDOW);
                panel.point(end, side, &format!("`{code}`"), style);
            }
        }
        figure.panel(panel);
    }
    Ok(figure)
}
