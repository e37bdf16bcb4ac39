//! Finds the vertices that are at one point, so that a seam in the texture is not one in
//! the lighting.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::RandomState;

use crate::Vertex;

/// For each vertex, the first that has the same position.
pub fn weld(vertices: &[Vertex]) -> Vec<u32> {
    // Most vertices have a point to themselves. Two bits for each hash are enough to
    // tell so, and they fit in the processor's cache, which a table of all would not.
    let mask = (8 * vertices.len()).next_power_of_two() - 1;
    let hasher = RandomState::default();
    let hash = |vertex| (hasher.hash_one(key(vertex)) as usize & mask) as u32;
    let mut points: Vec<u32> = vertices.iter().map(hash).collect();
    let mut seen = vec![[0_u64; 2]; mask / 64 + 1];
    for &hash in &points {
        let ([once, twice], bit) = (&mut seen[hash as usize / 64], 1 << (hash % 64));
        *twice |= *once & bit;
        *once |= bit;
    }

    let mut firsts = HashMap::default();
    for (index, point) in (0..).zip(&mut points) {
        let [_, twice] = seen[*point as usize / 64];
        *point = match twice >> (*point % 64) & 1 {
            0 => index,
            _ => *firsts
                .entry(key(&vertices[index as usize]))
                .or_insert(index),
        };
    }
    points
}

fn key(vertex: &Vertex) -> (u32, u32, u32) {
    // Adding zero turns -0 into 0.
    vertex.position.map(|n| (n + 0.0).to_bits()).into()
}
