//! Cuts a face of any number of corners into triangles.

use cgmath::{InnerSpace, Vector3};

use crate::Vertex;

/// Ear clipping takes time that grows as the square of this, at worst.
pub const MOST_CORNERS: usize = 10_000;

/// Adds two triangles fewer than `face` has corners to `indices`, wound as it is. Says
/// whether they are sure to fill it exactly.
pub fn triangulate(face: &[u32], vertices: &[Vertex], indices: &mut Vec<u32>) -> bool {
    let at = |corner: usize| {
        Vector3::from(vertices[face[corner] as usize].position.map(f64::from))
    };
    let mut add = |triangle: [usize; 3]| indices.extend(triangle.map(|it| face[it]));
    let normal_of = |[a, b, c]: [usize; 3]| (at(b) - at(a)).cross(at(c) - at(a));
    let fan = (2..face.len()).map(|corner| [0, corner - 1, corner]);
    let normal: Vector3<f64> = fan.clone().map(normal_of).sum();
    // A fan covers the face exactly unless one of its triangles is turned over.
    let folded = fan
        .clone()
        .any(|triangle| normal_of(triangle).dot(normal) < 0.0);
    if !folded || face.len() > MOST_CORNERS {
        fan.for_each(add);
        return !folded;
    }

    // Look at the face along the axis that it faces most.
    let facing = |a: &usize, b: &usize| normal[*a].abs().total_cmp(&normal[*b].abs());
    let axis = (0..3).max_by(facing).unwrap_or_default();
    let flat = (0..face.len()).map(|i| [at(i)[(axis + 1) % 3], at(i)[(axis + 2) % 3]]);
    let mut corners: Vec<usize> = vec![];
    earcut::Earcut::new().earcut(flat, &[], &mut corners);
    // Repeated corners were dropped. Empty triangles keep the count as tools give it.
    corners.resize(3 * (face.len() - 2), 0);
    for &[a, b, c] in corners.as_chunks::<3>().0 {
        let turned = normal_of([a, b, c]).dot(normal) < 0.0;
        add(if turned { [a, c, b] } else { [a, b, c] });
    }
    true
}
