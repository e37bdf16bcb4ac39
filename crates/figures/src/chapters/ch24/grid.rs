//! Lines and triangles over magnified pixels. The pipeline says which are covered.

use pipeline::raster::{Edge, Footprint, center, snap};
use spaces::Vertex;

use super::vertex;
use crate::prelude::*;
use crate::shared::pixel_grid::{
    COLUMNS, CORNERS, ROWS, cells, corners, covers, empty_grid, handles, rule, square,
};

state! { pub(super) struct StaircaseArgs { angle: f64 = 0.4 } }

pub(super) fn staircase(args: &StaircaseArgs) -> Drawn {
    const SIZE: [i32; 2] = [20, 16];
    let mut figure = Figure::new("A turned paddle, and the pixels that stand for it.");
    let angle = figure.slider(&args.angle, "turn", 0.0..=1.6, 0.02)?;
    let paddle @ [a, b, c, d] = [(-2.2, -6.6), (2.2, -6.6), (2.2, 6.6), (-2.2, 6.6)]
        .map(|at| {
            let Vertex { x, y } = vertex(at).rotate(angle).translate(vec2(10.0, 8.0));
            Vertex { x: snap(x as f32).into(), y: snap(y as f32).into() }
        });
    let halves = [[a, b, c], [a, c, d]].map(Footprint::triangle);
    let lit = cells(SIZE[0], SIZE[1])
        .filter(|&it| halves.iter().any(|half| covers(half, it)));

    let bounds = [0, SIZE[0], 0, SIZE[1]].map(f64::from);
    let mut panel = Panel::new(bounds);
    panel.frame();
    panel.rects(&lit.map(square).collect::<Vec<_>>(), PADDLE1.solid().borderless());
    panel.grid_over(bounds, 1.0, MUTED.thin().faint());
    panel.polygon(paddle, ACCENT.hollow().thick());
    figure.panel(panel);
    Ok(figure)
}

state! {
    pub(super) struct LinePixelsArgs { a: Point = vec2(1.0, 1.0), b: Point = vec2(7.0, 4.0) }
}

pub(super) fn line_pixels(args: &LinePixelsArgs) -> Drawn {
    let mut figure = Figure::new("A line, and one pixel for each column or row.");
    let [a, b, _] = corners([&args.a, &args.b, &args.b]).map(At::at);
    let is_steep = (b.y - a.y).abs() > (b.x - a.x).abs();
    let (axis, count) = if is_steep { (1, ROWS) } else { (0, COLUMNS) };
    let middles = (0..count).map(|n| f64::from(n) + 0.5);
    let crossings: Vec<Point> = middles
        .filter(|it| (a[axis].min(b[axis])..a[axis].max(b[axis])).contains(it))
        .map(|it| a + (b - a) * ((it - a[axis]) / (b[axis] - a[axis])))
        .collect();
    let lit: Vec<_> = crossings
        .iter()
        .map(|at| (at.x as i32, at.y as i32))
        .collect();

    let mut panel = empty_grid();
    panel.rects(&lit.iter().copied().map(square).collect::<Vec<_>>(), ACCENT.thin());
    rule(&mut panel, |_| false);
    panel.line(a, b, INK);
    panel.specks(crossings, 0.09, ACCENT);
    for (arg, end, other) in [(&args.a, a, b), (&args.b, b, a)] {
        panel.handle(arg, &format!("end {}", arg.name()), end, 0.25, INK);
        let side = LabelSide::towards((0.0, if end.y < other.y { -1.0 } else { 1.0 }));
        panel.label(end, side, &format!("${}$", arg.name()), INK);
    }
    let each = if is_steep { "row" } else { "column" };
    panel.caption(&format!("One pixel in each {each}: {} in all.", lit.len()));
    figure.panel(panel);
    figure.hint("Drag the ends");
    Ok(figure)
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
