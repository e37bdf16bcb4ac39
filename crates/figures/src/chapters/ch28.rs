//! Chapter 28: textures.

use std::ops::Range;

use pipeline::Color;

use super::ch26::cell;
use crate::prelude::*;
use crate::shared::screen::paint;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("uv-mapping", uv_mapping),
    still!("row-alignment", row_alignment),
    live!("texel-filter", texel_filter),
    live!("wrap-modes", wrap_modes),
    still!("mipmap-levels", mipmap_levels),
];

/// A letter F, which looks different however it is turned over. Top row first.
const LETTER: [&[u8; 10]; 10] = [
    b"0000000000",
    b"0122222210",
    b"0122222210",
    b"0122111110",
    b"0122222110",
    b"0122222110",
    b"0122111110",
    b"0122111110",
    b"0122111110",
    b"0000000000",
];
const PALETTE: [[u8; 3]; 3] = [[0, 130, 140], [250, 235, 200], [235, 90, 40]];

pub(super) fn gray(level: f64) -> Style {
    paint(Color::rgb(level as f32, level as f32, level as f32))
}

/// The place in `PALETTE` of a texel, with the letter repeated each way.
fn letter_at(column: i32, row: i32) -> usize {
    let [column, row] = [column, row].map(|n| n.rem_euclid(10) as usize);
    usize::from(LETTER[9 - row][column] - b'0')
}

/// Paints a square of cells `size` wide, as one shape for each colour.
fn paint_cells(
    panel: &mut Panel,
    cells: Range<i32>,
    size: f64,
    manner: fn(Style) -> Style,
    color_at: impl Fn(i32, i32) -> Option<usize>,
) {
    let mut runs = PALETTE.map(|_| Vec::new());
    for y in cells.clone() {
        let row: Vec<_> = cells.clone().map(|x| color_at(x, y)).collect();
        let mut left = cells.start;
        for run in row.chunk_by(|a, b| a == b) {
            let right = left + run.len() as i32;
            if let Some(color) = run[0] {
                runs[color].push([left, right, y, y + 1].map(|n| f64::from(n) * size));
            }
            left = right;
        }
    }
    for (runs, color) in runs.iter().zip(PALETTE) {
        panel.rects(runs, manner(paint(Color::from_bytes(color))));
    }
}

state! {
    struct UvMappingArgs {
        a: Point = vec2(0.0, 0.0),
        b: Point = vec2(1.0, 0.0),
        c: Point = vec2(1.0, 1.0),
        d: Point = vec2(0.0, 1.0),
        fragment: Point = vec2(26.1, 33.8),
    }
}

fn uv_mapping(args: &UvMappingArgs) -> Drawn {
    let mut figure = Figure::new("A picture, and a quad that it is pinned to.");
    figure.hint("Drag the pins over the texture, or the fragment over the quad.");
    let (origin, across, up) = (vec2(4.0, 12.0), vec2(40.0, -8.0), vec2(10.0, 36.0));
    let in_quad = |at: Point| {
        vec2((at - origin).perp_dot(up), across.perp_dot(at - origin))
            / across.perp_dot(up)
    };
    let pins = [&args.a, &args.b, &args.c, &args.d];
    let [a, b, c, d] = pins.map(|pin| **pin);
    // Each of the quad's two triangles interpolates its own three corners.
    let uv_at = |Point { x, y }: Point| match x >= y {
        true => a + (b - a) * x + (c - b) * y,
        false => a + (c - d) * x + (d - a) * y,
    };

    let mut texture = Panel::sized(320.0, [-0.5, 1.5, -0.5, 1.5]);
    texture.title("The texture");
    paint_cells(&mut texture, -5..15, 0.1, Style::ruled, |x, y| Some(letter_at(x, y)));
    paint_cells(&mut texture, 0..10, 0.1, |it| it, |x, y| Some(letter_at(x, y)));
    texture.grid_over([0.0, 1.0, 0.0, 1.0], 0.1, INK.ruled());
    texture.polygon([a, b, c, d], INK.hollow());
    texture.line(a, c, INK.dashed().thin());

    let mut window = Panel::sized(320.0, [-3.0, 61.0, -6.0, 58.0]);
    window.title("The window");
    paint_cells(
        &mut window,
        0..56,
        1.0,
        |it| it,
        |x, y| {
            let place = in_quad(vec2(f64::from(x) + 0.5, f64::from(y) + 0.5));
            let texel = (uv_at(place) * 10.0).map(|n| n.floor() as i32);
            let is_inside = [place.x, place.y].iter().all(|n| (0.0..=1.0).contains(n));
            is_inside.then(|| letter_at(texel.x, texel.y))
        },
    );
    let corners = [origin, origin + across, origin + across + up, origin + up];
    window.line(corners[0], corners[2], INK.dashed().thin());
    for (n, name) in ["A", "B", "C", "D"].into_iter().enumerate() {
        let side = if n < 2 {
            LabelSide::Below
        } else {
            LabelSide::Above
        };
        texture.handle(pins[n], &format!("pin {name}"), **pins[n], 0.1, INK);
        texture.label_near(**pins[n], side, name, INK);
        window.point(corners[n], side, &format!("{name} {}", pair(**pins[n])), INK);
    }

    let place = in_quad(*args.fragment).map(|n| n.clamp(0.0, 1.0));
    let at = origin + across * place.x + up * place.y;
    let uv = uv_at(place).map(|n| as_printed(n, 2));
    window.handle(&args.fragment, "the fragment", at, 0.0, PADDLE1);
    texture.dot(uv, PADDLE1.large());
    figure.panel(texture);
    figure.panel(window);
    let texels = (uv * 10.0).map(|n| as_printed(n, 1));
    figure.note(&format!(
        "The purple fragment receives {0}. In texels, that is 10 × {0} = {1}.",
        pair(uv),
        pair(texels)
    ));
    Ok(figure)
}

fn row_alignment() -> Drawn {
    let mut figure = Figure::new("Rows of nine bytes, read in two ways.");
    let mut panel = Panel::pixels(350.0, 150.0);
    let x = |byte: usize| 7.0 + 16.0 * byte as f64;
    for byte in 0..21 {
        let (letter, style) = [("r", X), ("g", Y), ("b", Z)][byte % 3];
        cell(&mut panel, [x(byte), x(byte + 1), 62.0, 88.0], letter, style);
    }
    panel.brace((x(0), 94.0), (x(9), 94.0), "our row 0", INK);
    panel.brace((x(9), 94.0), (x(18), 94.0), "our row 1", INK);
    panel.brace((x(9), 56.0), (x(0), 56.0), "OpenGL’s row 0", INK);
    panel.brace((x(21), 56.0), (x(12), 56.0), "OpenGL’s row 1", BAD);
    figure.panel(panel);
    Ok(figure)
}

state! { struct TexelFilterArgs { point: Point = vec2(0.3, 0.4) } }

fn texel_filter(args: &TexelFilterArgs) -> Drawn {
    const TEXELS: [f64; 4] = [0.0, 200.0, 100.0, 250.0];
    let mut figure = Figure::new("A point among four texels, read two ways.");
    figure.hint("Drag the point.");
    let point = args.point.map(|n| as_printed(n.clamp(0.0, 1.0), 1));
    let mut table = Table::new(&[]);
    let mut mix = |name: &str, a: f64, b: f64, part: f64| {
        let sum =
            format!("{} × {} + {} × {}", num(1.0 - part), num(a), num(part), num(b));
        let value = a + (b - a) * part;
        table.row(&[name, &equation(&sum, value)]);
        value
    };
    let below = mix("below", TEXELS[0], TEXELS[1], point.x);
    let above = mix("above", TEXELS[2], TEXELS[3], point.x);
    let mixed = mix("between", below, above, point.y);
    let nearest = point.map(f64::round);

    for (title, linear) in [("`NEAREST`", false), ("`LINEAR`", true)] {
        let mut panel = Panel::sized(220.0, [-0.52, 1.52, -0.52, 1.52]);
        panel.title(title);
        for (n, level) in TEXELS.into_iter().enumerate() {
            let (x, y) = ((n % 2) as f64, (n / 2) as f64);
            panel.rect([x - 0.5, x + 0.5, y - 0.5, y + 0.5], gray(level / 255.0));
            panel.circle((x, y), 0.035, PADDLE2.solid());
            panel.node(vec2(x, y) * 1.56 - vec2(0.28, 0.28), &num(level), MUTED);
        }
        panel.rect([-0.5, 1.5, -0.5, 1.5], MUTED.hollow().thin());
        let result = if linear {
            for y in [0.0, 1.0] {
                panel.line((0.0, y), (1.0, y), ACCENT);
                panel.dot((point.x, y), ACCENT);
            }
            panel.line((point.x, 0.0), (point.x, 1.0), ACCENT.thick());
            mixed
        } else {
            panel.line(point, nearest, ACCENT.thick());
            TEXELS[(nearest.x + 2.0 * nearest.y) as usize]
        };
        panel.circle(point, 0.17, gray(result / 255.0));
        panel.circle(point, 0.17, ACCENT.hollow());
        panel.handle(&args.point, "the point", point, 0.1, ACCENT);
        panel.caption(&format!("gives {}", num(result)));
        figure.panel(panel);
    }
    figure.table(table);
    Ok(figure)
}

state! { struct WrapModesArgs { u: f64 = 1.3 } }

fn wrap_modes(args: &WrapModesArgs) -> Drawn {
    let mut figure = Figure::new("A row of four texels, wrapped three ways.");
    let u = figure.slider(&args.u, "$u$", -0.95..=1.95, 0.05)?;
    let colors = [[235, 30, 20], [255, 204, 0], [0, 150, 140], [90, 160, 235]];
    let repeat: fn(f64) -> f64 = |u| u - u.floor();
    let modes = [
        ("`REPEAT`", repeat),
        ("`MIRRORED_REPEAT`", |u| 1.0 - (u.rem_euclid(2.0) - 1.0).abs()),
        ("`CLAMP_TO_EDGE`", |u| u.clamp(0.0, 1.0)),
    ];
    let mut panel = Panel::pixels(340.0, 250.0);
    let x = |u: f64| 122.0 + 96.0 * u;
    for (row, (name, wrap)) in modes.into_iter().enumerate() {
        let y = 194.0 - 78.0 * row as f64;
        panel.text((170.0, y + 42.0), &format!("{name} reads {}", num(wrap(u))), INK);
        for n in -4..8 {
            let left = f64::from(n) / 4.0;
            let texel = (4.0 * wrap(left + 0.125)).min(3.0) as usize;
            let color = Color::from_bytes(colors[texel]);
            panel.rect([x(left), x(left + 0.25), y, y + 26.0], paint(color));
        }
        panel.rect([x(0.0), x(1.0), y, y + 26.0], INK.hollow().thick());
        let under = [(u, y), (u, y - 14.0), (wrap(u), y - 14.0), (wrap(u), y - 1.0)];
        panel.arrow_along(under.map(|(u, y)| (x(u), y)), ACCENT);
        panel.dot((x(u), y + 13.0), INK.large());
    }
    for u in [-1.0, 0.0, 1.0, 2.0] {
        panel.text((x(u), 10.0), &format!("$u$ = {}", num(u)), MUTED);
    }
    figure.panel(panel);
    Ok(figure)
}

fn mipmap_levels() -> Drawn {
    let mut figure = Figure::new("A picture, halved again and again.");
    let rows = [0x00, 0x7e, 0x60, 0x7c, 0x60, 0x60, 0x60, 0x00_u8];
    let texel = |x: usize, y: usize| f64::from(rows[7 - y] >> (7 - x) & 1);
    for level in 0..4 {
        let (block, side) = (1 << level, 8 >> level);
        let mut panel = Panel::sized(130.0, [0.0, side as f64, 0.0, side as f64]);
        panel.title(&format!("Level {level}"));
        for (x, y) in (0..side * side).map(|n| (n % side, n / side)) {
            let within = (0..block * block).map(|n| (n % block, n / block));
            let sum: f64 = within
                .map(|(i, j)| texel(x * block + i, y * block + j))
                .sum();
            let (x, y) = (x as f64, y as f64);
            let level = 0.15 + 0.8 * sum / (block * block) as f64;
            panel.rect([x, x + 1.0, y, y + 1.0], gray(level));
        }
        panel.grid_over(panel.bounds(), 1.0, MUTED.thin());
        panel.caption(&format!("{side} × {side}"));
        figure.panel(panel);
    }
    Ok(figure)
}
