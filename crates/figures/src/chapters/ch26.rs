//! Chapter 26: buffers and shaders.

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("two-memories", two_memories),
    still!("memory-address", memory_address),
    still!("gl-bindings", gl_bindings),
    live!("vertex-layout", vertex_layout),
];

/// A box with text in the middle.
pub(super) fn cell(panel: &mut Panel, edges: [f64; 4], text: &str, style: Style) {
    let [left, right, bottom, top] = edges;
    panel.rect(edges, style.thin());
    panel.text(((left + right) / 2.0, (bottom + top) / 2.0), text, INK);
}

fn two_memories() -> Drawn {
    let mut figure = Figure::new("Vertices sent each frame, and sent once.");
    let ways = [
        ("With begin and end", [("every vertex", true); 3]),
        (
            "With a buffer",
            [("every vertex", true), ("“again”", false), ("“again”", false)],
        ),
    ];
    for (title, frames) in ways {
        let mut panel = Panel::pixels(320.0, 170.0);
        panel.title(title);
        cell(&mut panel, [2.0, 76.0, 4.0, 166.0], "our\nprogram", MUTED);
        cell(&mut panel, [244.0, 318.0, 4.0, 166.0], "the\nGPU", SECOND);
        for (n, (cargo, heavy)) in frames.into_iter().enumerate() {
            let y = 128.0 - 52.0 * n as f64;
            let style = if heavy { ACCENT.thick() } else { INK.thin() };
            panel.arrow((82.0, y), (238.0, y), style);
            panel.text((160.0, y + 16.0), &format!("frame {}: {cargo}", n + 1), INK);
        }
        figure.panel(panel);
    }
    Ok(figure)
}

fn memory_address() -> Drawn {
    let mut figure = Figure::new("An array in memory, and a pointer to it.");
    let mut panel = Panel::pixels(350.0, 190.0);
    let x = |float: usize| 25.0 + 60.0 * float as f64;
    for (n, number) in ["?", "2.5", "7", "−1", "?"].into_iter().enumerate() {
        let style = if number == "?" { MUTED } else { SECOND };
        cell(&mut panel, [x(n), x(n + 1), 72.0, 106.0], number, style);
        panel.text((x(n), 60.0), &(996 + 4 * n).to_string(), MUTED);
    }
    cell(&mut panel, [x(1) - 30.0, x(1) + 30.0, 152.0, 184.0], "1000", ACCENT);
    panel.label(
        (x(1) + 34.0, 168.0),
        LabelSide::Right,
        "a pointer to the array",
        ACCENT,
    );
    panel.arrow((x(1), 151.0), (x(1), 108.0), ACCENT);
    panel.brace(
        (x(4), 48.0),
        (x(1), 48.0),
        "an array of three `f32`s: 12 bytes",
        SECOND,
    );
    figure.panel(panel);
    Ok(figure)
}

fn gl_bindings() -> Drawn {
    let mut figure = Figure::new("A call reaches a buffer through a target.");
    let mut panel = Panel::pixels(340.0, 200.0);
    panel.text((170.0, 186.0), "`BufferData(ARRAY_BUFFER, …)`", INK);
    panel.arrow((170.0, 174.0), (170.0, 140.0), INK);
    cell(&mut panel, [100.0, 240.0, 104.0, 138.0], "`ARRAY_BUFFER`", ACCENT);
    panel.arrow((170.0, 103.0), (170.0, 46.0), ACCENT);
    panel.label((174.0, 76.0), LabelSide::Right, "set by `BindBuffer`", ACCENT);
    for (n, style) in [MUTED, SECOND, MUTED].into_iter().enumerate() {
        let left = 15.0 + 110.0 * n as f64;
        let name = format!("buffer {}", n + 1);
        cell(&mut panel, [left, left + 90.0, 6.0, 44.0], &name, style);
    }
    figure.panel(panel);
    Ok(figure)
}

state! { struct VertexLayoutArgs { offset: f64 = 8.0, stride: f64 = 20.0 } }

fn vertex_layout(args: &VertexLayoutArgs) -> Drawn {
    const NAMES: [&str; 5] = ["$x$", "$y$", "$r$", "$g$", "$b$"];
    let mut figure = Figure::new("The bytes that are read as each vertex's colour.");
    let offset = figure.slider(&args.offset, "Offset", 0.0..=12.0, 4.0)?;
    let stride = figure.slider(&args.stride, "Stride", 4.0..=24.0, 4.0)?;
    let mut panel = Panel::pixels(358.0, 170.0);
    let x = |float: usize| 8.0 + 19.0 * float as f64;
    for n in 0..18 {
        let style = if n % 5 < 2 { MUTED } else { SECOND };
        cell(&mut panel, [x(n), x(n + 1), 100.0, 130.0], NAMES[n % 5], style);
    }
    let mut table = Table::new(&["Colour of", "starts at byte", "and gets"]);
    for vertex in 0..3 {
        let (left, right) = (x(5 * vertex), x(5 * vertex + 5));
        panel.brace((left, 132.0), (right, 132.0), &format!("vertex {vertex}"), INK);
        panel.text((right, 88.0), &(20 * vertex + 20).to_string(), MUTED);

        let byte = offset + stride * vertex as f64;
        let (first, top) = ((byte / 4.0) as usize, 76.0 - 25.0 * vertex as f64);
        let style = if first == 5 * vertex + 2 { GOOD } else { BAD };
        let name = format!("colour {vertex}");
        cell(&mut panel, [x(first), x(first + 3), top - 22.0, top], &name, style);
        let sum = format!("{} + {vertex} × {}", num(offset), num(stride));
        let read = [0, 1, 2].map(|n| NAMES[(first + n) % 5]).join(", ");
        table.styled_row(
            &[format!("vertex {vertex}"), equation(&sum, byte), read],
            style,
        );
    }
    panel.text((x(0), 88.0), "0", MUTED);
    figure.panel(panel);
    figure.table(table);
    Ok(figure)
}
