//! Chapter 28: textures.

use pipeline::Color;

use super::ch26::cell;
use crate::prelude::*;
use crate::shared::screen::paint;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("uv-mapping", uv_mapping),
    still!("row-alignment", row_alignment),
    still!("texel-filter", texel_filter),
    still!("wrap-modes", wrap_modes),
    still!("mipmap-levels", mipmap_levels),
    still!("srgb-curve", srgb_curve),
];

/// A letter F, which looks different however it is turned over.
const LETTER: [(f64, f64); 10] = [
    (0.2, 0.1),
    (0.4, 0.1),
    (0.4, 0.4),
    (0.65, 0.4),
    (0.65, 0.55),
    (0.4, 0.55),
    (0.4, 0.72),
    (0.8, 0.72),
    (0.8, 0.9),
    (0.2, 0.9),
];
const UNIT: [(f64, f64); 4] = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];

fn gray(level: f64) -> Style {
    paint(Color::rgb(level as f32, level as f32, level as f32))
}

fn uv_mapping() -> Drawn {
    let mut figure = Figure::new("A picture, and a quad that it is pinned to.");
    let sheets = [
        ("Texture space", vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0)),
        ("The window", vec2(-0.1, 0.2), vec2(0.95, -0.2), vec2(0.3, 0.8)),
    ];
    for (title, origin, across, up) in sheets {
        let at = |(u, v): (f64, f64)| origin + across * u + up * v;
        let mut panel = Panel::sized(280.0, [-0.45, 1.5, -0.25, 1.25]);
        panel.title(title);
        panel.polygon(UNIT.map(at), MUTED);
        panel.polygon(LETTER.map(at), SECOND);
        panel.line(at(UNIT[0]), at(UNIT[2]), MUTED.dashed().thin());
        for (u, v) in UNIT {
            let side = if v == 0.0 {
                LabelSide::Below
            } else {
                LabelSide::Above
            };
            panel.point(at((u, v)), side, &pair((u, v)), INK);
        }
        panel.point(at((0.75, 0.25)), LabelSide::Below, "(0.75, 0.25)", ACCENT);
        figure.panel(panel);
    }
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

fn texel_filter() -> Drawn {
    let mut figure = Figure::new("A point among four texels, read two ways.");
    let texels = [0.0, 200.0, 100.0, 240.0];
    let (s, t) = (0.25, 0.4);
    let mix = |a: f64, b: f64, part: f64| a + (b - a) * part;
    let (below, above) = (mix(texels[0], texels[1], s), mix(texels[2], texels[3], s));
    for (title, linear) in [("Nearest", false), ("Linear", true)] {
        let mut panel = Panel::sized(240.0, [-0.55, 1.55, -0.55, 1.55]);
        panel.title(title);
        for (n, level) in texels.into_iter().enumerate() {
            let (x, y) = ((n % 2) as f64, (n / 2) as f64);
            let style = if linear || n == 0 {
                SECOND
            } else {
                MUTED.hollow()
            };
            panel.rect([x - 0.5, x + 0.5, y - 0.5, y + 0.5], style.thin());
            let side = LabelSide::towards((x - 0.5, y - 0.5));
            panel.point((x, y), side, &num(level), INK);
        }
        let mut result = texels[0];
        if linear {
            result = mix(below, above, t);
            panel.line((s, 0.0), (s, 1.0), ACCENT.dashed());
            for (y, level, side) in
                [(0.0, below, LabelSide::Below), (1.0, above, LabelSide::Above)]
            {
                panel.line((0.0, y), (1.0, y), INK.thin());
                panel.point((s, y), side, &num(level), INK);
            }
        } else {
            panel.arrow((0.0, 0.0), (s * 0.9, t * 0.9), ACCENT.thin());
        }
        panel.point((s, t), LabelSide::Right, &num(result), ACCENT.large());
        figure.panel(panel);
    }
    Ok(figure)
}

fn wrap_modes() -> Drawn {
    let mut figure = Figure::new("A row of four texels, wrapped three ways.");
    let colors = [[235, 30, 20], [255, 204, 0], [0, 150, 140], [90, 160, 235]];
    let mut panel = Panel::pixels(340.0, 220.0);
    let x = |texel: i32| 122.0 + 24.0 * f64::from(texel);
    for (row, name) in ["`REPEAT`", "`MIRRORED_REPEAT`", "`CLAMP_TO_EDGE`"]
        .into_iter()
        .enumerate()
    {
        let y = 164.0 - 66.0 * row as f64;
        panel.text((170.0, y + 42.0), name, INK);
        for n in -4..8_i32 {
            let mirrored = n.rem_euclid(8).min(7 - n.rem_euclid(8));
            let texel = [n.rem_euclid(4), mirrored, n.clamp(0, 3)][row];
            let color = Color::from_bytes(colors[texel as usize]);
            panel.rect([x(n), x(n + 1), y, y + 26.0], paint(color));
        }
        panel.rect([x(0), x(4), y, y + 26.0], INK.hollow().thick());
    }
    for u in -1..=2 {
        panel.text((x(4 * u), 16.0), &format!("$u$ = {}", num(u.into())), MUTED);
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

fn srgb_curve() -> Drawn {
    let mut figure = Figure::new("The light that each byte stands for.");
    let light = |byte: f64| match byte / 255.0 {
        level if level <= 0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    let mut panel = Panel::stretched(340.0, 260.0, [-45.0, 290.0, -0.14, 1.16]);
    panel.axes("byte", "light");
    panel.line((0.0, 0.0), (255.0, 1.0), MUTED.dashed().thin());
    let bytes = (0..=51).map(|n| f64::from(n) * 5.0);
    panel.polyline(bytes.map(|byte| (byte, light(byte))), ACCENT.thick());
    for byte in [128.0, 188.0, 255.0] {
        let y = light(byte);
        panel.polyline([(byte, 0.0), (byte, y), (0.0, y)], MUTED.dotted());
        panel.dot((byte, y), ACCENT);
        panel.tick((byte, 0.0), LabelSide::Below, &num(byte));
        panel.tick((0.0, y), LabelSide::Left, &rounded(y, 2));
    }
    figure.panel(panel);
    Ok(figure)
}
