//! The trace that `--trace` prints and the snapshots hold.

use pipeline::{Call, ClipVertex, Color, Frame, PixelRect, Primitive};
use spaces::Trail;
use spaces::format::{coordinates, list};

use super::window_position;

/// The frame's calls, with each vertex in each space. The frame must be traced.
pub fn text(frame: &Frame) -> String {
    print(frame, |primitive| vertices(frame, primitive))
}

/// The frame's calls, with the vertices only counted.
pub fn calls(frame: &Frame) -> String {
    print(frame, |primitive| format!("    {} vertices\n", primitive.range.len()))
}

fn print(frame: &Frame, body: impl Fn(&Primitive) -> String) -> String {
    let rect =
        |PixelRect { x, y, width, height }| format!("({x}, {y}, {width}, {height})");
    let line = |call: &Call| match call {
        Call::ClearColor(color) => format!("clear_color{}\n", amounts(*color)),
        Call::Clear(buffer) => format!("clear({buffer:?})\n"),
        Call::Viewport(area) => format!("viewport{}\n", rect(*area)),
        Call::Scissor(area) => format!("scissor{}\n", rect(*area)),
        Call::Enable(feature) => format!("enable({feature:?})\n"),
        Call::Disable(feature) => format!("disable({feature:?})\n"),
        Call::DepthFunc(func) => format!("depth_func({func:?})\n"),
        Call::DepthMask(writable) => format!("depth_mask({writable})\n"),
        Call::BlendFunc(src, dst) => format!("blend_func({src:?}, {dst:?})\n"),
        Call::Draw(draw) => format!("begin({:?})\n{}end()\n", draw.mode, body(draw)),
    };
    frame.calls().iter().map(line).collect()
}

fn vertices(frame: &Frame, primitive: &Primitive) -> String {
    let mut text = String::new();
    for (n, index) in primitive.range.clone().enumerate() {
        let (vertex, trail) = (&frame.vertices()[index], &frame.trails()[index]);
        text += &format!("  vertex {}, color{}\n", n + 1, amounts(vertex.color));
        for line in vertex_text(trail, vertex, primitive.viewport).lines() {
            text.extend(["    ", line, "\n"]);
        }
    }
    text
}

/// One vertex's part of [`text`]: each space, and where it lands in the window.
pub fn vertex_text(trail: &Trail, vertex: &ClipVertex, viewport: PixelRect) -> String {
    let mut text = trail.to_string();
    if let Some(at) = window_position(vertex, viewport) {
        let shown = if trail.flat { &at[..2] } else { &at };
        text += &format!("lands at {} in the window\n", coordinates(shown));
    }
    text
}

fn amounts(color: Color) -> String {
    let amounts = <[f32; 4]>::from(color).map(f64::from);
    list(if color.a == 1.0 {
        &amounts[..3]
    } else {
        &amounts
    })
}
