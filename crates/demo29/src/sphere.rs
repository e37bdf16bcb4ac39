//! A ball of radius 1, as triangles.

use std::f32::consts::{PI, TAU};

use common::opengl::Mesh;

const RINGS: u32 = 32;
const SLICES: u32 = 64;

/// Each vertex is a position and then a normal.
pub fn upload() -> Mesh {
    // doc-region-begin ball
    let mut vertices = Vec::new();
    for ring in 0..=RINGS {
        let latitude = PI * (ring as f32 / RINGS as f32 - 0.5);
        for slice in 0..=SLICES {
            let longitude = TAU * slice as f32 / SLICES as f32;
            let x = latitude.cos() * longitude.sin();
            let y = latitude.sin();
            let z = latitude.cos() * longitude.cos();
            // The position, and then the normal.
            vertices.push([x, y, z, x, y, z]);
        }
    }

    let mut indices = Vec::new();
    for ring in 0..RINGS {
        for slice in 0..SLICES {
            let below = ring * (SLICES + 1) + slice;
            let above = below + SLICES + 1;
            indices.extend([below, below + 1, above + 1, below, above + 1, above]);
        }
    }
    Mesh::new(&vertices, &[3, 3], &indices)
    // doc-region-end ball
}
