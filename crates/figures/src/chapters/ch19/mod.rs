//! Chapter 19: what a matrix is, and the matrix of each step.

mod plane;
mod products;

use cgmath::{Deg, Matrix4};

use crate::prelude::*;
use crate::shared::matrix_line::{COLUMN_STYLES, matrix_panel};
use crate::shared::solid::ground;

pub(crate) const FIGURES: &[FigureSpec] = &[
    still!("row-times-column", products::row_times_column),
    live!("matrix-columns", plane::matrix_columns),
    live!("determinant", plane::determinant),
    live!("matrix-product", products::matrix_product),
    still!("product-order", plane::product_order),
    still!("sliding-w", plane::sliding_w),
    live!("point-and-vector", plane::point_and_vector),
    live!("step-matrix", step_matrix),
    still!("path-matrices", path_matrices),
];

state! { struct PathMatricesArgs { path: String = String::new() } }

/// The matrix of each stage between the spaces of `path=`, the last one leftmost.
fn path_matrices(args: &PathMatricesArgs, playback: &Playback) -> Drawn {
    let mut figure = Figure::new("The matrices along a path, in the order written.");
    let graph = playback.scene()?;
    let path = graph.spaces(&args.path)?;
    if path.len() < 2 {
        return Err("`path` needs two spaces or more, such as `world, camera`".into());
    }
    for ends in path.windows(2).rev() {
        let matrix = graph.matrix(ends[0], ends[1]);
        let mut panel = matrix_panel(matrix, &|_, column| COLUMN_STYLES[column]);
        panel.title(&format!("{} to {}", graph.name(ends[0]), graph.name(ends[1])));
        figure.panel(panel);
    }
    Ok(figure)
}

state! {
    struct StepMatrixArgs {
        step: usize = 3,
        amount: f64 = 0.4,
        view: View = View { yaw: 1.1, pitch: 0.35 },
    }
}

fn step_matrix(args: &StepMatrixArgs) -> Drawn {
    let mut figure = Figure::new("A step's matrix, with its columns drawn as arrows.");
    let options = [(0, "$T$"), (1, "$S$"), (2, "$R_x$"), (3, "$R_y$"), (4, "$R_z$")];
    let step = figure.choice(&args.step, "", &options)?;
    let unit = if step < 2 { "amount" } else { "quarter turns" };
    let amount = figure.slider(&args.amount, unit, -1.0..=1.0, 0.05)?;
    let matrix = match step {
        0 => Matrix4::from_translation(vec3(1.0, 0.5, -0.5) * amount),
        1 => Matrix4::from_nonuniform_scale(1.0 + amount, 1.0 - amount / 2.0, 1.0),
        2 => Matrix4::from_angle_x(Deg(90.0 * amount)),
        3 => Matrix4::from_angle_y(Deg(90.0 * amount)),
        _ => Matrix4::from_angle_z(Deg(90.0 * amount)),
    };
    let view = *args.view;
    let placed = |x, y, z| (matrix * vec3(x, y, z).extend(1.0)).truncate();
    let mut panel = Panel::sized(340.0, [-1.6, 1.7, -1.25, 1.55]);
    panel.frame();
    panel.orbit(&args.view);
    ground(&mut panel, view, 2, 1.0);
    let face = |z| {
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| placed(x, y, z))
    };
    view.cage(&mut panel, [face(0.0), face(1.0)], MUTED.thin());
    let origin = matrix.w.truncate();
    panel.line((0.0, 0.0), view.at(origin), INK.dotted());
    for (n, name) in ["$x$", "$y$", "$z$"].into_iter().enumerate() {
        let tip = view.at(origin + matrix[n].truncate());
        panel.arrow(view.at(origin), tip, COLUMN_STYLES[n].thick());
        panel.label_near(tip, LabelSide::Auto, name, COLUMN_STYLES[n]);
    }
    panel.dot(view.at(origin), INK);
    figure.panel(panel);
    figure.panel(matrix_panel(matrix, &|_, column| COLUMN_STYLES[column].thick()));
    Ok(figure)
}
