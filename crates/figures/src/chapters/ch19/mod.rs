//! Chapter 19: what a matrix is, and the matrices of the scene.

mod plane;
mod printed;
mod products;

use spaces::Step;

use crate::prelude::*;
use crate::shared::solid::{ground, triple, vertex};
use printed::MatrixLine;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("row-times-column", products::row_times_column),
    live!("matrix-columns", plane::matrix_columns),
    live!("matrix-product", products::matrix_product),
    still!("product-order", plane::product_order),
    still!("sliding-w", plane::sliding_w),
    still!("camera-axes", camera_axes),
    still!("path-matrices", path_matrices),
];

state! { struct PathMatricesArgs { path: String = String::new() } }

/// The matrix of each stretch between the spaces of `path=`, the last one leftmost.
fn path_matrices(args: &PathMatricesArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The matrices along a path, in the order written.");
    let graph = playback.scene()?;
    let path = graph.spaces(&args.path)?;
    if path.len() < 2 {
        return Err("`path` needs two spaces or more, such as `world, camera`".into());
    }
    for ends in path.windows(2).rev() {
        let mut line = MatrixLine::default();
        line.matrix(
            4,
            &Step::Matrix(graph.matrix(ends[0], ends[1])).numbers(),
            &|_, _| INK,
        );
        let mut panel = line.finish();
        panel.title(&format!("{} to {}", graph.name(ends[0]), graph.name(ends[1])));
        figure.panel(panel);
    }
    Ok(figure)
}

fn camera_axes() -> Drawn {
    let mut figure =
        Figure::new("A camera's right, up and back, as the world sees them.");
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
    panel.label(sight, LabelSide::Above, "looking", MUTED);
    for (name, axis, side, style) in [
        ("right", aimed(1.0, 0.0, 0.0), LabelSide::Right, X),
        ("up", aimed(0.0, 1.0, 0.0), LabelSide::AboveRight, Y),
        ("back", aimed(0.0, 0.0, 1.0), LabelSide::Right, Z),
    ] {
        let tip = view.at(position + axis);
        panel.arrow(eye, tip, style.thick());
        panel.label(tip, side, &format!("{name} {}", triple(axis)), style);
    }
    panel.point(eye, LabelSide::BelowLeft, &triple(position), INK);
    figure.panel(panel);
    Ok(figure)
}
