//! A chapter's traced frame, in the forms that figures draw from.

mod framing;
mod graph_paper;
mod listing;
mod object;
mod painter;
mod path;
mod scene_graph;
mod scene_model;
mod scene_panel;
mod sheet;
mod tracing;
mod words;

use cgmath::{Matrix4, SquareMatrix, Vector3};
pub(crate) use framing::Framing;
pub(crate) use listing::{Listing, Statement};
pub(crate) use object::SceneObject;
pub(crate) use painter::Facet;
pub(crate) use path::{PathStep, SpacePath};
pub(crate) use scene_graph::{SceneGraph, SpaceNode};
pub(crate) use scene_model::SceneModel;
pub(crate) use scene_panel::ScenePanel;
pub(crate) use sheet::{Reading, Sheet, SheetContents, SheetPose, fractions};
use spaces::{Step, Vertex3, Vertex4, Volume};
pub(crate) use tracing::TracingPaper;
pub(crate) use words::{function_name, step_words};

pub(crate) type Matrix = Matrix4<f64>;

#[rustfmt::skip]
pub(crate) const IDENTITY: Matrix = Matrix::new(
    1.0, 0.0, 0.0, 0.0,
    0.0, 1.0, 0.0, 0.0,
    0.0, 0.0, 1.0, 0.0,
    0.0, 0.0, 0.0, 1.0,
);

pub(crate) const ORIGIN: Vertex4 = Vertex4 { x: 0.0, y: 0.0, z: 0.0, w: 1.0 };

/// Where `matrix` takes a vertex; nowhere if that is behind the camera.
pub(crate) fn place(matrix: &Matrix, vertex: Vertex4) -> Option<Vector3<f64>> {
    let vertex = vertex.multiply(*matrix);
    let point = vertex.divide().filter(|_| vertex.w > 1e-9)?;
    Some(<[f64; 3]>::from(point).into())
}

/// Every step was checked when the chapter took it, so there is an inverse.
pub(crate) fn inverse(matrix: &Matrix) -> Matrix {
    matrix.invert().unwrap_or_else(Matrix::identity)
}

/// How much of a step to take after the fraction `t` of its time. A long frustum
/// hardly changes shape until its far face has shrunk most of the way, so it hurries.
pub(crate) fn paced(step: Step, t: f64) -> f64 {
    let is_long = |volume: Volume| volume.far > 50.0 * volume.near;
    if step.frustum().is_some_and(is_long) {
        1.0 - (1.0 - t).powi(3)
    } else {
        t
    }
}

/// Eases from 0 to 1 as `t` goes from `from` to `to`.
pub(crate) fn ease(t: f64, from: f64, to: f64) -> f64 {
    let t = ((t - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Whether a matrix changes w, as a perspective does.
pub(crate) fn is_projective(matrix: &Matrix) -> bool {
    matrix.x.w.abs() + matrix.y.w.abs() + matrix.z.w.abs() > 1e-9
}

/// What to apply after `matrix` so that a scene in 3D is not seen mirrored: NDC is drawn
/// with its z axis turned round instead.
pub(crate) fn unmirror(matrix: &Matrix) -> Matrix {
    Matrix::from_nonuniform_scale(1.0, 1.0, matrix.determinant().signum())
}

/// The near and far faces of the NDC cube, with the far one at `far`.
pub(crate) fn cube_faces(far: f64) -> [[Vertex4; 4]; 2] {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    [-1.0, far].map(|z| corners.map(|(x, y)| Vertex3 { x, y, z }.into()))
}

/// Where `from_ndc` takes the corners of those faces.
pub(crate) fn volume_corners(from_ndc: &Matrix, far: f64) -> Vec<Vector3<f64>> {
    let corners = cube_faces(far).into_iter().flatten();
    corners
        .filter_map(|corner| place(from_ndc, corner))
        .collect()
}
