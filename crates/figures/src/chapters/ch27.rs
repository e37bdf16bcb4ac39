//! Chapter 27: matrices on the GPU.

use std::cmp::Ordering;

use cgmath::Matrix4;

use super::ch26::cell;
use crate::prelude::*;

pub(crate) const FIGURES: &[FigureSpec] = &[
    live!("shader-inputs", shader_inputs),
    still!("matrix-memory", matrix_memory),
    live!("shared-corners", shared_corners),
    live!("cube-indices", cube_indices),
];

const CORNERS: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

state! { struct ShaderInputsArgs { slide: f64 = 5.0 } }

fn shader_inputs(args: &ShaderInputsArgs) -> Drawn {
    let mut figure = Figure::new("Four runs of a shader share one uniform.");
    let slide = figure.slider(&args.slide, "The uniform", -9.0..=9.0, 1.0)?;
    let mut panel = Panel::pixels(350.0, 250.0);
    let uniform = format!("$T${}", pair((slide, 0.0)));
    cell(&mut panel, [110.0, 220.0, 212.0, 246.0], &uniform, ACCENT);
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
        panel.text((296.0, at), &pair((x + slide, y)), INK);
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

state! { struct SharedCornersArgs { corner: Point = vec2(1.0, 1.0) } }

fn shared_corners(args: &SharedCornersArgs) -> Drawn {
    let mut figure = Figure::new("Two triangles made from four corners.");
    let triangles = [([0, 1, 2], ACCENT), ([0, 2, 3], SECOND)];
    let mut corners = CORNERS;
    corners[2] = (*args.corner).into();
    let mut quad = Panel::sized(200.0, [-1.7, 1.7, -1.7, 1.7]);
    quad.handle(&args.corner, "corner 2", *args.corner, 0.5, INK);
    for (triangle, style) in triangles {
        quad.polygon(triangle.map(|n| corners[n]), style);
    }
    let mut lists = Panel::pixels(320.0, 200.0);
    let x = |n: usize| 4.0 + 78.0 * n as f64;
    for (n, corner) in corners.into_iter().enumerate() {
        quad.point(corner, LabelSide::towards(CORNERS[n]), &n.to_string(), INK);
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

state! {
    struct CubeIndicesArgs {
        indices: Option<[f64; 36]> = None,
        triangles: f64 = 3.0,
        view: View = View::default(),
    }
}

/// Corners 0 to 3 are the quad's, at the front, and 4 to 7 are behind them.
fn cube_indices(args: &CubeIndicesArgs) -> Drawn {
    let indices = args.indices.ok_or("give the lesson's `indices`")?;
    if indices.iter().any(|index| !(0.0..8.0).contains(index)) {
        return Err("each of `indices` must be from 0 to 7".into());
    }
    let mut figure = Figure::new("A cube, built a triangle at a time.");
    let count = figure.slider(&args.triangles, "Triangles", 1.0..=12.0, 1.0)? as usize;
    figure.hint("Drag the cube to turn it.");
    let corner = |n: usize| {
        vec3(CORNERS[n % 4].0, CORNERS[n % 4].1, if n < 4 { 1.0 } else { -1.0 })
    };
    let view = *args.view;
    let mut panel = Panel::sized(260.0, [-2.1, 2.1, -2.1, 2.1]);
    panel.orbit(&args.view);
    let faces = [[0, 1, 2, 3], [4, 5, 6, 7]].map(|face| face.map(corner));
    view.cage(&mut panel, faces, MUTED.thin().dotted());

    let mut list = Panel::pixels(220.0, 260.0);
    list.text((110.0, 246.0), "index buffer", INK);
    for (n, triangle) in indices.as_chunks::<3>().0.iter().enumerate() {
        let style = match count.cmp(&(n + 1)) {
            Ordering::Greater => SECOND,
            Ordering::Equal => ACCENT,
            Ordering::Less => MUTED.hollow(),
        };
        let (left, top) = (8.0 + 106.0 * (n % 2) as f64, 228.0 - 36.0 * (n / 2) as f64);
        let text = triangle.map(num).join(", ");
        cell(&mut list, [left, left + 98.0, top - 30.0, top], &text, style);
        let [a, b, c] = triangle.map(|index| view.at(corner(index as usize)));
        if n + 1 == count {
            panel.polygon([a, b, c], style.borderless());
            for (from, to) in [(a, b), (b, c), (c, a)] {
                panel.arrow(from, to, style.thick());
            }
        } else if n < count {
            let is_front = (b - a).perp_dot(c - a) > 0.0;
            panel.polygon([a, b, c], if is_front { style } else { style.ruled() });
        }
    }
    for n in 0..8 {
        let at = view.at(corner(n));
        panel.dot(at, INK);
        panel.label_near(at, LabelSide::towards(at), &n.to_string(), INK);
    }
    figure.panel(panel);
    figure.panel(list);
    Ok(figure)
}
