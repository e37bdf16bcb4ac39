//! A solid as OpenGL takes it.

use cgmath::{InnerSpace, Vector3};
use spaces::Vertex3;

use crate::normal;

/// Three vertices a triangle, for OpenGL: each is a position, then its face's normal.
///
/// ```
/// let vertices = solids::with_normals(&solids::cube());
/// assert_eq!(vertices.len(), 36);
/// assert_eq!(vertices[0], [-1.0, -1.0, 1.0, 0.0, 0.0, 1.0]);
/// ```
pub fn with_normals(triangles: &[[Vertex3; 3]]) -> Vec<[f32; 6]> {
    let vertices = triangles.iter().flat_map(|&triangle| {
        let n = normal(triangle);
        triangle.map(|Vertex3 { x, y, z }| [x, y, z, n.x, n.y, n.z].map(|it| it as f32))
    });
    vertices.collect()
}

/// The same with texture coordinates too, and the indices that a `Mesh` wants. Its
/// attributes have the sizes 3, 3 and 2. Each face of the cube gets a whole picture,
/// upright on the four walls.
///
/// ```
/// let (vertices, indices) = solids::indexed(&solids::cube());
/// assert_eq!(vertices[2], [1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.0, 1.0]);
/// assert_eq!(indices.len(), 36);
/// ```
pub fn indexed(triangles: &[[Vertex3; 3]]) -> (Vec<[f32; 8]>, Vec<u32>) {
    let with_uv = |[x, y, z, nx, ny, nz]: [f32; 6]| {
        let (at, n) = (Vector3 { x, y, z }, Vector3 { x: nx, y: ny, z: nz });
        let level = Vector3::unit_y().cross(n);
        let right = if level.magnitude() > 1e-6 {
            level.normalize()
        } else {
            Vector3::unit_x()
        };
        let [u, v] = [right, n.cross(right)].map(|axis| (at.dot(axis) + 1.0) / 2.0);
        [x, y, z, nx, ny, nz, u, v]
    };
    let vertices: Vec<_> = with_normals(triangles).into_iter().map(with_uv).collect();
    let indices = (0..vertices.len() as u32).collect();
    (vertices, indices)
}
