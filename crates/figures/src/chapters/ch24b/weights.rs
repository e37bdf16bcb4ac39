//! A point's three weights, on the screen and in the scene.

use pipeline::Color;
use pipeline::raster::{Edge, Footprint, center};

use crate::prelude::*;
use crate::shared::pixel_grid::{
    COLUMNS, CORNERS, ROWS, cells, corners, covers, empty_grid, handles, rule,
};
use crate::shared::windows::vertex;

const NAMES: [&str; 3] = ["a", "b", "c"];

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

state! {
    pub(super) struct CorrectedWeightsArgs { w_a: f64 = 3.0, w_b: f64 = 7.0, w_c: f64 = 4.0 }
}

pub(super) fn corrected_weights(args: &CorrectedWeightsArgs) -> Drawn {
    let mut figure = Figure::new("An evenly ruled triangle, seen at a slant.");
    let w = vec3(
        figure.slider(&args.w_a, "$w_a$", 1.0..=9.0, 0.5)?,
        figure.slider(&args.w_b, "$w_b$", 1.0..=9.0, 0.5)?,
        figure.slider(&args.w_c, "$w_c$", 1.0..=9.0, 0.5)?,
    );
    let (corners, p, styles) = (CORNERS.map(vertex), center(3, 2), [X, Y, Z]);
    let others = |n: usize| ((n + 1) % 3, (n + 2) % 3);
    let whole = Edge { from: corners[0], to: corners[1] }.function(corners[2]);
    let on_screen = [0, 1, 2].map(others).map(|(from, to)| {
        Edge { from: corners[from], to: corners[to] }.function(p) / whole
    });
    let divided = [0, 1, 2].map(|n| on_screen[n] / w[n]);
    let sum: f64 = divided.iter().sum();

    let mut panel = Panel::sized(320.0, [0.3, 7.7, 0.3, 5.7]);
    // Where the point that is `t` of the way along a real edge is seen.
    let seen = |from: usize, to: usize, t: f64| {
        let (near, far) = ((1.0 - t) * w[from], t * w[to]);
        (corners[from].at() * near + corners[to].at() * far) / (near + far)
    };
    let mut table = Table::new(&["", "Screen", "Over $w$", "Scene"]);
    for n in 0..3 {
        let (one, other) = others(n);
        let fifths = [0.2, 0.4, 0.6, 0.8].map(|t| [seen(one, n, t), seen(other, n, t)]);
        panel.rules(fifths, styles[n].thin());
        let outwards = LabelSide::towards(corners[n].at() - p.at());
        panel.point(corners[n], outwards, &format!("${}$", NAMES[n]), styles[n]);
        let [screen, over, scene] =
            [on_screen[n], divided[n], divided[n] / sum].map(|it| rounded(it, 3));
        table.styled_row(&[format!("${}$", NAMES[n]), screen, over, scene], styles[n]);
    }
    panel.polygon(corners, INK.hollow());
    panel.point(p, LabelSide::Auto, "$p$", INK.large());
    figure.panel(panel);
    figure.table(table);
    Ok(figure)
}
