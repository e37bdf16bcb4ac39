//! Chapter 27: matrices on the GPU.

use cgmath::Matrix4;

use super::ch26::cell;
use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("shader-inputs", shader_inputs),
    still!("matrix-memory", matrix_memory),
    still!("shared-corners", shared_corners),
];

const CORNERS: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

fn shader_inputs() -> Drawn {
    let mut figure = Figure::new("Four runs of a shader share one uniform.");
    let mut panel = Panel::pixels(350.0, 250.0);
    cell(&mut panel, [110.0, 220.0, 212.0, 246.0], "$T$(5, 0)", ACCENT);
    panel.label((224.0, 229.0), LabelSide::Right, "uniform", ACCENT);
    panel.text((42.0, 196.0), "attribute", SECOND);
    panel.text((296.0, 196.0), "result", MUTED);
    panel.line((118.0, 212.0), (118.0, 40.0), ACCENT);
    for (n, (x, y)) in CORNERS.into_iter().enumerate() {
        let at = 164.0 - 46.0 * n as f64;
        let row = |left, right| [left, right, at - 16.0, at + 16.0];
        cell(&mut panel, row(4.0, 80.0), &pair((x, y)), SECOND);
        panel.arrow((82.0, at - 4.0), (144.0, at - 4.0), SECOND);
        panel.arrow((118.0, at + 14.0), (144.0, at + 6.0), ACCENT);
        cell(&mut panel, row(146.0, 220.0), "shader", MUTED);
        panel.arrow((222.0, at), (262.0, at), INK);
        panel.text((296.0, at), &pair((x + 5.0, y)), INK);
    }
    figure.panel(panel);
    Ok(figure)
}

fn matrix_memory() -> Drawn {
    let mut figure = Figure::new("A matrix, and its numbers in memory.");
    let matrix = Matrix4::from_translation(vec3(5.0, 6.0, 7.0));
    let numbers: &[f64; 16] = matrix.as_ref();
    let mut panel = Panel::pixels(350.0, 220.0);
    for (n, &number) in numbers.iter().enumerate() {
        let (style, text) = ([X, Y, Z, ACCENT][n / 4], num(number));
        let (left, top) =
            (111.0 + 32.0 * (n / 4) as f64, 216.0 - 28.0 * (n % 4) as f64);
        cell(&mut panel, [left, left + 32.0, top - 28.0, top], &text, style);
        let left = 7.0 + 21.0 * n as f64;
        cell(&mut panel, [left, left + 21.0, 28.0, 56.0], &text, style);
        if n % 4 == 0 {
            let column = 127.0 + 8.0 * n as f64;
            panel.arrow((column, 100.0), (left + 42.0, 60.0), style);
            panel.text((left + 10.5, 14.0), &n.to_string(), MUTED);
        }
    }
    figure.panel(panel);
    Ok(figure)
}

fn shared_corners() -> Drawn {
    let mut figure = Figure::new("Two triangles made from four corners.");
    let triangles = [([0, 1, 2], ACCENT), ([0, 2, 3], SECOND)];
    let mut quad = Panel::sized(200.0, [-1.5, 1.5, -1.5, 1.5]);
    for (triangle, style) in triangles {
        quad.polygon(triangle.map(|n| CORNERS[n]), style);
    }
    let mut lists = Panel::pixels(320.0, 200.0);
    let x = |n: usize| 4.0 + 78.0 * n as f64;
    for (n, corner) in CORNERS.into_iter().enumerate() {
        quad.point(corner, LabelSide::towards(corner), &n.to_string(), INK);
        cell(&mut lists, [x(n), x(n + 1), 30.0, 64.0], &pair(corner), MUTED);
    }
    let indices = triangles
        .iter()
        .flat_map(|(all, style)| all.map(|n| (n, *style)));
    for (place, (index, style)) in indices.enumerate() {
        let left = 52.0 + 36.0 * place as f64;
        cell(&mut lists, [left, left + 36.0, 138.0, 170.0], &index.to_string(), style);
        let beside = if place < 3 { 30.0 } else { 48.0 };
        lists.arrow((left + 18.0, 137.0), (x(index) + beside, 66.0), style.thin());
    }
    lists.text((160.0, 186.0), "index buffer", INK);
    lists.text((160.0, 14.0), "vertex buffer", INK);
    figure.panel(quad);
    figure.panel(lists);
    Ok(figure)
}
