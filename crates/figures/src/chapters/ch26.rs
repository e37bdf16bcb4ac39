//! Chapter 26: buffers and shaders.

use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("two-memories", two_memories),
    still!("shader-stages", shader_stages),
    still!("gl-bindings", gl_bindings),
    still!("vertex-layout", vertex_layout),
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

fn shader_stages() -> Drawn {
    let mut figure = Figure::new("The pipeline, with its two shaders.");
    let stages = [
        ("read the buffer", "", MUTED),
        ("vertex shader", "once a vertex:\nchapters 5 to 19", ACCENT),
        ("clip, divide, viewport", "chapters 20 to 23", MUTED),
        ("rasterise, interpolate", "chapter 24", MUTED),
        ("fragment shader", "once a fragment", ACCENT),
        ("depth test, blend", "chapters 24 and 25", MUTED),
    ];
    let mut panel = Panel::pixels(340.0, 330.0);
    for (n, (stage, note, style)) in stages.into_iter().enumerate() {
        let y = 310.0 - 58.0 * n as f64;
        cell(&mut panel, [4.0, 184.0, y - 17.0, y + 17.0], stage, style);
        if n > 0 {
            panel.label((188.0, y), LabelSide::Right, note, style);
            panel.arrow((94.0, y + 40.0), (94.0, y + 18.0), INK);
        }
    }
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

fn vertex_layout() -> Drawn {
    let mut figure = Figure::new("Two vertices as bytes in a buffer.");
    let mut panel = Panel::pixels(350.0, 170.0);
    let x = |float: usize| 15.0 + 32.0 * float as f64;
    for n in 0..10 {
        let name = ["$x$", "$y$", "$r$", "$g$", "$b$"][n % 5];
        let style = if n % 5 < 2 { ACCENT } else { SECOND };
        cell(&mut panel, [x(n), x(n + 1), 82.0, 116.0], name, style);
    }
    for n in [0, 2, 5, 7, 10] {
        panel.text((x(n), 70.0), &(4 * n).to_string(), MUTED);
    }
    panel.brace((x(0), 122.0), (x(5), 122.0), "vertex 0", INK);
    panel.brace((x(5), 122.0), (x(10), 122.0), "vertex 1", INK);
    panel.arrow((x(0), 44.0), (x(2), 44.0), SECOND);
    panel.text((x(1), 26.0), "offset 8", SECOND);
    panel.arrow((x(2), 44.0), (x(7), 44.0), INK);
    panel.text((x(2) + 80.0, 26.0), "stride 20", INK);
    figure.panel(panel);
    Ok(figure)
}
