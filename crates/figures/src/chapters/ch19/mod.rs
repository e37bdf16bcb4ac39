//! Chapter 19: what a matrix is, and the matrices of the scene.

mod plane;
mod printed;
mod products;

use spaces::Step;

use super::solid::{ground, triple, vertex};
use crate::kit::*;
use crate::trace::Scene;
use printed::Line;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::still("row-times-column", products::row_times_column),
    FigureSpec::live("matrix-columns", plane::matrix_columns),
    FigureSpec::live("matrix-product", products::matrix_product),
    FigureSpec::still("product-order", plane::product_order),
    FigureSpec::still("sliding-w", plane::sliding_w),
    FigureSpec::still("camera-axes", camera_axes),
    FigureSpec::still("path-matrices", path_matrices),
];

/// The matrix of each stretch between the spaces of `path=`, the last one leftmost.
fn path_matrices<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "The matrices along a path, in the order written.");
    let scene = Scene::of(&request.frame()?)?;
    let path = scene.spaces(request, "path")?;
    if path.len() < 2 {
        return Err("`path` needs two spaces or more, such as `world, camera`".into());
    }
    for ends in path.windows(2).rev() {
        let mut line = Line::default();
        line.matrix(
            4,
            &Step::Matrix(scene.matrix(ends[0], ends[1])).numbers(),
            &|_, _| INK,
        );
        let mut panel = line.finish();
        panel.title(&format!("{} to {}", scene.name(ends[0]), scene.name(ends[1])));
        figure.panel(panel);
    }
    Ok(figure)
}

fn camera_axes<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure =
        Figure::new(request, "A camera's right, up and back, as the world sees them.");
    let (view, position) = (View { yaw: 0.7, pitch: 0.2 }, vec3(4.0, 1.0, 2.0));
    let aimed = |x, y, z| {
        vertex(x, y, z)
            .rotate_x(0.6_f64.asin())
            .rotate_y(std::f64::consts::FRAC_PI_2)
            .at3()
    };
    let mut panel = Panel::new([-1.1, 4.9, -1.3, 1.8]);
    panel.frame();
    let eye = view.at(position);
    ground(&mut panel, view, 5, 1.0);
    view.axes(&mut panel, 1.0);
    panel.line(eye, view.at((position.x, 0.0, position.z)), MUTED.dotted());
    let sight = view.at(position + aimed(0.0, 0.0, -1.7));
    panel.arrow(eye, sight, MUTED.dashed());
    panel.label(sight, Side::Above, "looking", MUTED);
    for (name, axis, side, style) in [
        ("right", aimed(1.0, 0.0, 0.0), Side::Right, X),
        ("up", aimed(0.0, 1.0, 0.0), Side::AboveRight, Y),
        ("back", aimed(0.0, 0.0, 1.0), Side::Right, Z),
    ] {
        let tip = view.at(position + axis);
        panel.arrow(eye, tip, style.thick());
        panel.label(tip, side, &format!("{name} {}", triple(axis)), style);
    }
    panel.point(eye, Side::BelowLeft, &triple(position), INK);
    figure.panel(panel);
    Ok(figure)
}
