//! The boat of the flat stages, with a breadth.

use cgmath::Matrix4;
use cgmath::prelude::*;
use common::prelude::{Color, Vertex3};

use super::Finish::{Canvas, Glow, Plain, Planks};
use super::solid::{Solid, Xyz};
use crate::palette::*;

/// Round the gunwale, from the stern along one side to the bow.
const GUNWALE: [Xyz; 5] = [
    [-10.0, 3.0, 2.2],
    [-5.0, 2.7, 3.3],
    [1.0, 2.7, 3.4],
    [7.0, 3.1, 2.2],
    [11.5, 3.8, 0.0],
];

/// From the middle of its waterline, with the bow along x.
pub(super) fn boat(front_sail: Color, size: f64) -> Solid {
    let mut boat = Solid::default();
    let ring = |shrink: f64, height: fn(f64) -> f64| -> Vec<Xyz> {
        let far = GUNWALE[..4].iter().rev().map(|&[x, y, z]| [x, y, -z]);
        let corners = GUNWALE.into_iter().chain(far);
        corners
            .map(|[x, y, z]| [x * shrink, height(y), z * shrink])
            .collect()
    };
    let (stripe, top) = (ring(0.97, |y| y - 0.6), ring(1.0, |y| y));
    let (inner, floor) = (ring(0.88, |y| y), ring(0.86, |_| 1.9));
    boat.band((RED, Planks), &ring(0.76, |_| -0.2), &stripe);
    boat.band((CREAM, Plain), &stripe, &top);
    boat.band((CREAM, Plain), &top, &inner);
    boat.band((WOOD, Planks), &inner, &floor);
    boat.polygon((WOOD, Planks), &floor);

    let spar = (mix(WOOD, INK, 0.55), Plain);
    boat.rod(spar, [0.8, 1.9, 0.0], [0.8, 28.0, 0.0], 0.36);
    boat.rod(spar, [0.8, 5.0, 0.0], [-10.4, 5.5, 1.5], 0.26);
    sail(&mut boat, CREAM, [0.4, 5.3, 0.0], [-10.0, 5.8, 1.45], [0.5, 26.0, 0.0]);
    sail(&mut boat, front_sail, [11.2, 4.2, 0.0], [1.6, 4.8, 1.6], [1.2, 24.5, 0.0]);
    boat.sheet((RED, Plain), &[[0.8, 26.4, 0.0], [0.8, 28.0, 0.0], [-3.6, 27.2, 0.5]]);

    boat.rod(spar, [-9.4, 2.8, 0.0], [-12.6, 8.6, 0.0], 0.18);
    boat.lathe(
        (LAMP, Glow),
        [-12.6, 6.0, 0.0],
        4,
        &[(0.0, 0.0), (0.7, 0.2), (0.8, 1.6)],
    );
    boat.lathe((INK, Plain), [-12.6, 6.0, 0.0], 4, &[(1.0, 1.6), (0.0, 2.6)]);
    boat.lamps
        .push((Vertex3 { x: -12.6, y: 6.9, z: 0.0 }, 4.0 * size));

    let mut sized = Solid::default();
    sized.add(&boat, Matrix4::from_scale(size));
    sized
}

/// Strips that fan down from `head`, and that the wind fills.
fn sail(boat: &mut Solid, color: Color, from: Xyz, to: Xyz, head: Xyz) {
    let at = |across: f64, up: f64| -> Xyz {
        let foot = cgmath::Vector3::from(from).lerp(to.into(), across);
        let mut point = foot.lerp(head.into(), up);
        point.z += 4.0 * across * (1.0 - across) * (1.0 - up) * (0.9 + 3.0 * up);
        if up < 1.0 { point.into() } else { head }
    };
    let first = boat.faces.len();
    for (left, right) in [(0.0, 0.3), (0.3, 0.65), (0.65, 1.0)] {
        for (low, high) in [(0.0, 0.45), (0.45, 1.0)] {
            let corners =
                [at(left, low), at(right, low), at(right, high), at(left, high)];
            boat.sheet((color, Canvas), &corners);
        }
    }
    for face in &mut boat.faces[first..] {
        face.is_curved = true;
    }
}
