//! Triangles over magnified pixels. The pipeline says which are covered.

use pipeline::Color;
use pipeline::raster::{Edge, Footprint, center, snap};
use spaces::Vertex;

use super::vertex;
use crate::prelude::*;

const COLUMNS: i32 = 8;
const ROWS: i32 = 6;
const NAMES: [&str; 3] = ["a", "b", "c"];
const CORNERS: [(f64, f64); 3] = [(1.0, 1.0), (7.0, 3.0), (3.0, 5.0)];

/// The corners that the reader has dragged, on the grid and snapped as the pipeline does.
fn corners(args: [&Arg<Point>; 3]) -> [Vertex; 3] {
    let within =
        |n: f64, limit: i32| f64::from(snap(n.clamp(0.0, limit.into()) as f32));
    args.map(|at| Vertex { x: within(at.x, COLUMNS), y: within(at.y, ROWS) })
}

fn cells(columns: i32, rows: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

fn covers(footprint: &Footprint, (x, y): (i32, i32)) -> bool {
    footprint.rows().contains(&y) && footprint.span(y).contains(&x)
}

fn square((x, y): (i32, i32)) -> [f64; 4] {
    [x, x + 1, y, y + 1].map(f64::from)
}

fn empty_grid() -> Panel {
    Panel::new([-0.7, 8.4, -0.7, 6.4])
}

/// The pixels' borders and centres, with numbers along two sides.
fn rule(panel: &mut Panel, is_lit: impl Fn((i32, i32)) -> bool) {
    let bounds = [0, COLUMNS, 0, ROWS].map(f64::from);
    panel.grid_over(bounds, 1.0, MUTED.thin().faint());
    for n in 0..=COLUMNS {
        panel.text((f64::from(n), -0.4), &n.to_string(), MUTED);
        if n <= ROWS {
            panel.text((-0.4, f64::from(n)), &n.to_string(), MUTED);
        }
    }
    for (lit, radius, style) in [(false, 0.04, MUTED), (true, 0.07, INK)] {
        let cells = cells(COLUMNS, ROWS).filter(|&cell| is_lit(cell) == lit);
        panel.specks(cells.map(|(x, y)| center(x, y)), radius, style);
    }
}

fn handles(panel: &mut Panel, args: [&Arg<Point>; 3], styles: [Style; 3]) {
    let corners = corners(args);
    let middle = corners.iter().map(|corner| corner.at()).sum::<Point>() / 3.0;
    for ((arg, corner), style) in args.into_iter().zip(corners).zip(styles) {
        let name = arg.name();
        panel.handle(arg, &format!("corner {name}"), corner, 0.25, style);
        let outwards = corner.at() - middle;
        // Clear of the ring that a handle has when it is live.
        let at = corner.at() + outwards * (0.15 / outwards.magnitude().max(0.01));
        panel.label(at, LabelSide::towards(outwards), &format!("${name}$"), style);
    }
}

state! {
    pub(super) struct CoveredPixelsArgs {
        a: Point = CORNERS[0].into(),
        b: Point = CORNERS[1].into(),
        c: Point = CORNERS[2].into(),
    }
}

pub(super) fn covered_pixels(args: &CoveredPixelsArgs) -> Drawn {
    let mut figure = Figure::new("A triangle, and the pixels that it covers.");
    let dragged = [&args.a, &args.b, &args.c];
    let corners = corners(dragged);
    let footprint = Footprint::triangle(corners);
    let lit = cells(COLUMNS, ROWS).filter(|&cell| covers(&footprint, cell));
    let lit: Vec<_> = lit.collect();

    let mut panel = empty_grid();
    let squares: Vec<_> = lit.iter().copied().map(square).collect();
    panel.rects(&squares, ACCENT.thin());
    rule(&mut panel, |cell| lit.contains(&cell));
    panel.polygon(corners, INK.hollow());
    handles(&mut panel, dragged, [INK; 3]);
    let area = Edge { from: corners[0], to: corners[1] }.function(corners[2]) / 2.0;
    panel.caption(&format!(
        "Area: {}. Pixels covered: {}.",
        num(area.abs()),
        lit.len()
    ));
    figure.panel(panel);
    figure.hint("Drag the corners");
    Ok(figure)
}

state! {
    pub(super) struct CornerWeightsArgs {
        a: Point = CORNERS[0].into(),
        b: Point = CORNERS[1].into(),
        c: Point = CORNERS[2].into(),
        p: Point = vec2(3.5, 2.5),
    }
}

pub(super) fn corner_weights(args: &CornerWeightsArgs) -> Drawn {
    let mut figure = Figure::new("A point cuts a triangle into three.");
    let dragged = [&args.a, &args.b, &args.c];
    let corners @ [a, b, c] = corners(dragged);
    let p = vertex(*args.p);
    let (styles, footprint) = ([X, Y, Z], Footprint::triangle(corners));
    let whole = Edge { from: a, to: b }.function(c);

    let mut parts = empty_grid();
    let mut table = Table::new(&["Corner", "Edge", "$E(p)$", "Weight"]);
    let mut row = |corner: &str, edge: &str, value: f64, style| {
        let weight = match whole {
            0.0 => "none".to_owned(),
            _ => equation(
                &[value, whole].map(|it| term(it, 4)).join(" / "),
                value / whole,
            ),
        };
        table.styled_row(&[corner, edge, &rounded(value, 4), &weight], style);
    };
    rule(&mut parts, |_| false);
    for n in 0..3 {
        let (from, to) = ((n + 1) % 3, (n + 2) % 3);
        let value = Edge { from: corners[from], to: corners[to] }.function(p);
        parts.polygon([corners[from], corners[to], p], styles[n].thin());
        let edge = format!("${}$ to ${}$", NAMES[from], NAMES[to]);
        row(&format!("${}$", NAMES[n]), &edge, value, styles[n]);
    }
    row("Sum", "", whole, INK);
    handles(&mut parts, dragged, styles);
    parts.handle(&args.p, "the point", p, 0.5, INK);
    parts.label(p, LabelSide::Auto, "$p$", INK);

    let mut shaded = empty_grid();
    let covered = cells(COLUMNS, ROWS).filter(|&cell| covers(&footprint, cell));
    shaded.cells(covered.map(|(x, y)| {
        let [g, b] = footprint.weights(center(x, y));
        ([x, y].map(f64::from), Color::rgb(1.0 - g - b, g, b).to_bytes())
    }));
    rule(&mut shaded, |_| false);
    shaded.polygon(corners, INK.hollow().thin());

    figure.panel(parts);
    figure.panel(shaded);
    figure.new_row();
    figure.table(table);
    figure.hint("Drag the point or a corner");
    Ok(figure)
}

pub fn row_span() -> Drawn {
    let mut figure = Figure::new("One row of a triangle's pixels.");
    let corners @ [a, b, c] = CORNERS.map(vertex);
    let (row, footprint) = (2, Footprint::triangle(corners));
    let (span, y) = (footprint.span(row), center(0, row).y);

    let mut panel = empty_grid();
    for x in span.clone() {
        panel.rect(square((x, row)), ACCENT.thin());
    }
    rule(&mut panel, |(x, y)| y == row && span.contains(&x));
    panel.polygon(corners, INK.hollow());
    panel.line((0.0, y), (COLUMNS.into(), y), SECOND.dashed());
    for (from, to, side) in [
        (c, a, LabelSide::towards((-1.0, 1.0))),
        (a, b, LabelSide::towards((1.0, -1.0))),
    ] {
        let x = Edge { from, to }.crossing(y);
        panel.point((x, y), side, &num(x), SECOND);
    }
    figure.panel(panel);
    Ok(figure)
}

pub fn fill_rule() -> Drawn {
    let mut figure = Figure::new("Three ways to treat centres on a shared edge.");
    let halves =
        [[(0.0, 0.0), (4.0, 0.0), (0.0, 4.0)], [(4.0, 0.0), (4.0, 4.0), (0.0, 4.0)]];
    let halves = halves.map(|half| half.map(vertex));
    let least = |[a, b, c]: [Vertex; 3], (x, y)| {
        let values = [(a, b), (b, c), (c, a)]
            .map(|(from, to)| Edge { from, to }.function(center(x, y)));
        values.into_iter().fold(f64::MAX, f64::min)
    };
    let ways: [(_, &dyn Fn(_, _) -> bool); 3] = [
        ("Ties are inside", &|half, cell| least(half, cell) >= 0.0),
        ("Ties are outside", &|half, cell| least(half, cell) > 0.0),
        ("The fill rule", &|half, cell| covers(&Footprint::triangle(half), cell)),
    ];
    for (title, inside) in ways {
        let mut panel = Panel::sized(165.0, [-0.1, 4.1, -0.1, 4.1]);
        panel.title(title);
        let mut hits = 0;
        for cell @ (x, y) in cells(4, 4) {
            let (count, style) = match halves.map(|half| inside(half, cell)) {
                [true, true] => (2, BAD.thick()),
                [true, false] => (1, ACCENT.thin()),
                [false, true] => (1, SECOND.thin()),
                [false, false] => (0, BAD.thick().hollow()),
            };
            panel.rect(square(cell), style);
            let ink = if count == 1 { MUTED } else { BAD.thick() };
            panel.text(center(x, y), &count.to_string(), ink);
            hits += count;
        }
        panel.line((4.0, 0.0), (0.0, 4.0), INK.thin().faint());
        panel.caption(&format!("{hits} fragments"));
        figure.panel(panel);
    }
    Ok(figure)
}
