//! Two solids to build with. Each runs from -1 to 1 along every axis.

use spaces::Vertex3;

// doc-region-begin cube
const CORNERS: [Vertex3; 8] = [
    Vertex3 { x: -1.0, y: -1.0, z: 1.0 },
    Vertex3 { x: 1.0, y: -1.0, z: 1.0 },
    Vertex3 { x: 1.0, y: 1.0, z: 1.0 },
    Vertex3 { x: -1.0, y: 1.0, z: 1.0 },
    Vertex3 { x: -1.0, y: -1.0, z: -1.0 },
    Vertex3 { x: 1.0, y: -1.0, z: -1.0 },
    Vertex3 { x: 1.0, y: 1.0, z: -1.0 },
    Vertex3 { x: -1.0, y: 1.0, z: -1.0 },
];

/// The corners of each face, counter-clockwise as seen from outside.
const FACES: [[usize; 4]; 6] = [
    [0, 1, 2, 3], // front
    [1, 5, 6, 2], // right
    [5, 4, 7, 6], // back
    [4, 0, 3, 7], // left
    [3, 2, 6, 7], // top
    [4, 5, 1, 0], // bottom
];

/// The twelve triangles of a cube.
pub fn cube() -> Vec<[Vertex3; 3]> {
    let mut triangles = Vec::new();
    for [a, b, c, d] in FACES {
        triangles.push([CORNERS[a], CORNERS[b], CORNERS[c]]);
        triangles.push([CORNERS[a], CORNERS[c], CORNERS[d]]);
    }
    triangles
}
// doc-region-end cube

/// The six triangles of a pyramid that has the cube's bottom, and its tip at y = 1.
pub fn pyramid() -> Vec<[Vertex3; 3]> {
    let tip = Vertex3 { x: 0.0, y: 1.0, z: 0.0 };
    let [a, b, c, d] = FACES[5].map(|corner| CORNERS[corner]);
    vec![[a, b, c], [a, c, d], [b, a, tip], [c, b, tip], [d, c, tip], [a, d, tip]]
}
