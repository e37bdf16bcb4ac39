//! The model that is shown when no file is given: a tube tied in a trefoil knot.

use std::f64::consts::TAU;

use cgmath::prelude::*;
use cgmath::{Vector3, vec3};
use model::{Bounds, Material, Model, Part, Vertex};

const ALONG: u32 = 240;
const AROUND: u32 = 24;
const THICKNESS: f64 = 0.5;
/// The paddles' colours, as amounts of light.
const PURPLE: Vector3<f32> = vec3(0.32, 0.03, 1.0);
const YELLOW: Vector3<f32> = vec3(1.0, 0.6, 0.0);

/// Twice round the z axis, weaving three times in and out.
fn path(t: f64) -> Vector3<f64> {
    let x = t.sin() + 2.0 * (2.0 * t).sin();
    let y = t.cos() - 2.0 * (2.0 * t).cos();
    vec3(x, y, -(3.0 * t).sin())
}

pub fn knot() -> Model {
    let (mut positions, mut vertices, mut indices) = (vec![], vec![], vec![]);
    for i in 0..ALONG {
        let t = TAU * f64::from(i) / f64::from(ALONG);
        let forwards = (path(t + 0.001) - path(t - 0.001)).normalize();
        let side = forwards.cross(Vector3::unit_z()).normalize();
        let color = PURPLE.lerp(YELLOW, (0.5 - 0.5 * (3.0 * t).cos() as f32).powi(3));
        for j in 0..AROUND {
            let (sin, cos) = (TAU * f64::from(j) / f64::from(AROUND)).sin_cos();
            let normal = side * cos + forwards.cross(side) * sin;
            positions.push(path(t) + normal * THICKNESS);
            vertices.push(Vertex {
                position: [0.0; 3],
                normal: normal.map(|n| n as f32).into(),
                uv: [0.0; 2],
                color: color.extend(1.0).into(),
            });
            let at = |di, dj| (i + di) % ALONG * AROUND + (j + dj) % AROUND;
            indices.extend([
                at(0, 0),
                at(0, 1),
                at(1, 1),
                at(0, 0),
                at(1, 1),
                at(1, 0),
            ]);
        }
    }
    let bounds = Bounds::around(&positions);
    for (vertex, position) in vertices.iter_mut().zip(positions) {
        vertex.position = bounds.fit(position).map(|n| n as f32).into();
    }
    let parts = vec![Part::triangles(0..indices.len(), Material::default())];
    Model {
        vertices,
        indices,
        parts,
        textures: vec![],
        bounds,
        scene_bounds: bounds,
        warnings: vec![],
    }
}
