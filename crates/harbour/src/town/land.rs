//! The hill, its trees and the rocks.

use std::f64::consts::TAU;

use common::prelude::Color;

use super::Finish::{Ground, Plain};
use super::solid::{Solid, Xyz};
use crate::noise::noise;
use crate::palette::*;
use crate::plan::TREES;

/// Behind the town, where only the solid stages can see them.
const MORE_TREES: &[(Xyz, f64)] = &[
    ([-92.0, 4.0, -42.0], 14.0),
    ([-96.0, 2.0, -27.0], 10.0),
    ([-78.0, 11.0, -63.0], 14.0),
    ([-59.0, 12.0, -68.0], 13.0),
    ([-43.0, 9.0, -64.0], 14.0),
];

pub(super) fn build(town: &mut Solid) {
    let hill = [
        (42.0, 0.0),
        (38.0, 2.6),
        (31.0, 5.0),
        (21.0, 12.5),
        (11.0, 19.5),
        (0.0, 22.0),
    ];
    mound(town, [-60.0, 0.0, -48.0], 14, &hill, GRASS);
    for &(at, height) in TREES.iter().chain(MORE_TREES) {
        town.put(&tree(height), at, at[0]);
    }
    for (x, z, radius) in [
        (-92.0, -4.0, 4.0),
        (-97.0, -9.0, 3.0),
        (75.0, 17.0, 3.0),
        (52.0, 26.0, 2.4),
        (30.0, -52.0, 4.5),
        (37.0, -47.0, 2.6),
    ] {
        rock(town, [x, 0.0, z], radius, 0.8 * radius);
    }
}

pub(super) fn rock(town: &mut Solid, at: Xyz, radius: f64, height: f64) {
    let outline = [
        (radius, 0.0),
        (0.82 * radius, 0.55 * height),
        (0.5 * radius, height),
        (0.0, height),
    ];
    mound(town, at, if radius > 5.0 { 9 } else { 5 }, &outline, mix(ROCK, ROSE, 0.25));
}

/// A turned shape with its corners knocked about. The lowest band is bare rock.
fn mound(
    town: &mut Solid,
    [x, y, z]: Xyz,
    sides: i32,
    outline: &[(f64, f64)],
    color: Color,
) {
    let corner = |ring: usize, n: i32| {
        let (radius, height) = outline[ring];
        let knock = noise(n % sides, ring as i32 + x as i32) - 0.5;
        let angle = TAU * (f64::from(n % sides) + 0.5 * ring as f64) / f64::from(sides);
        let (radius, height) =
            (radius * (1.0 + 0.16 * knock), height * (1.0 + 0.004 * radius * knock));
        [x + 1.12 * radius * angle.sin(), y + height, z + radius * angle.cos()]
    };
    for ring in 0..outline.len() - 1 {
        for n in 0..sides {
            let color = if ring == 0 { ROCK } else { color };
            let paint = (mix(color, GOLD, 0.16 * noise(n, ring as i32) as f32), Ground);
            let (left, right, top) =
                (corner(ring, n), corner(ring, n + 1), corner(ring + 1, n));
            town.polygon(paint, &[left, right, top]);
            if ring + 2 < outline.len() {
                town.polygon(paint, &[right, corner(ring + 1, n + 1), top]);
            }
        }
    }
}

fn tree(height: f64) -> Solid {
    let mut tree = Solid::default();
    tree.rod((shaded(WOOD), Plain), [0.0, -5.0, 0.0], [0.0, 0.2 * height, 0.0], 0.6);
    for (radius, foot, tip, light) in
        [(0.24, 0.1, 0.62, 0.2), (0.19, 0.35, 0.82, 0.4), (0.13, 0.6, 1.0, 0.6)]
    {
        let outline = [(radius * height, foot * height), (0.0, tip * height)];
        tree.lathe((mix(PINE, GRASS, light), Ground), [0.0; 3], 6, &outline);
    }
    tree
}
