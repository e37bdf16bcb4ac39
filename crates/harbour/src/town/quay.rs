//! The quay, the jetty and the breakwater, and what stands on them.

use cgmath::Vector3;
use cgmath::prelude::*;
use common::prelude::Vertex3;

use super::Finish::{Brass, Glow, Masonry, Plain, Planks};
use super::solid::{Solid, Xyz};
use crate::palette::*;
use crate::plan::{CABINS, LAMPS, QUAY};

/// The x of the middle of the jetty, which runs out from the quay along z.
const JETTY: f64 = -88.0;
const JETTY_END: f64 = 59.0;

pub(super) fn build(town: &mut Solid) {
    town.block(
        (mix(STONE, ROCK, 0.35), Masonry),
        [-33.0, 0.0, -12.0],
        [118.0, QUAY - 0.6, 24.0],
    );
    town.block((STONE, Masonry), [-33.0, QUAY - 0.6, -12.0], [118.6, 0.6, 24.6]);
    for n in 0..10 {
        let x = -78.0 + 11.0 * f64::from(n);
        let arch =
            [(-1.6, 0.0), (1.6, 0.0), (1.6, 1.0), (0.8, 1.7), (-0.8, 1.7), (-1.6, 1.0)];
        town.polygon((INK, Plain), &arch.map(|(dx, y)| [x + dx, y, 0.05]));
    }
    let mut breakwater = Solid::default();
    breakwater.block((STONE, Masonry), [18.0, 0.0, 0.0], [36.0, 2.2, 5.0]);
    town.put(&breakwater, [23.0, 0.0, -4.0], -0.48);

    for x in LAMPS {
        street_lamp(town, [x, QUAY, -1.5]);
    }
    for pair in LAMPS[..4].windows(2) {
        bunting(town, [pair[0], QUAY + 5.0, -1.5], [pair[1], QUAY + 5.0, -1.5]);
    }
    for at in [
        [21.0, QUAY, -2.5],
        [23.6, QUAY, -3.4],
        [22.2, QUAY + 2.2, -3.0],
        [-79.0, QUAY, -3.0],
    ] {
        town.block((WOOD, Planks), at, [2.2; 3]);
    }
    jetty(town);
}

fn jetty(town: &mut Solid) {
    let mut deck = Solid::default();
    let length = JETTY_END - 0.3;
    deck.block((WOOD, Planks), [0.0; 3], [7.0, 0.5, length]);
    town.put(&deck, [JETTY, QUAY - 0.5, JETTY_END - length / 2.0], 0.0);
    town.block(
        (WOOD, Planks),
        [JETTY - 3.0, QUAY - 0.5, JETTY_END + 4.0],
        [20.0, 0.5, 8.0],
    );
    for (x, z) in [(-12.4, 0.6), (-12.4, 7.4), (6.4, 0.6), (6.4, 7.4)] {
        town.block(
            (mix(WOOD, INK, 0.3), Plain),
            [JETTY + x, 0.0, JETTY_END + z],
            [0.7, QUAY - 0.5, 0.7],
        );
    }
    for n in 0..5 {
        let z = 5.0 + 9.0 * f64::from(n);
        for x in [JETTY - 3.6, JETTY + 3.6] {
            let post = [(0.42, 0.0), (0.42, QUAY + 1.0)];
            town.lathe((mix(WOOD, INK, 0.3), Plain), [x, 0.0, z], 6, &post);
            town.lathe(
                (CREAM, Plain),
                [x, QUAY + 1.0, z],
                6,
                &[(0.48, 0.0), (0.0, 0.3)],
            );
        }
    }
    street_lamp(town, [JETTY + 2.7, QUAY, 9.0]);
    street_lamp(town, [JETTY + 2.7, QUAY, 29.0]);
    bunting(town, [JETTY + 2.7, QUAY + 5.0, 29.0], [JETTY + 2.7, QUAY + 5.0, 9.0]);
    for at in [[JETTY - 0.5, QUAY, 36.5], [JETTY - 1.6, QUAY, 35.2]] {
        let staves = [(0.55, 0.0), (0.7, 0.5), (0.7, 1.0), (0.55, 1.5), (0.0, 1.5)];
        town.lathe((mix(WOOD, RED, 0.3), Plain), at, 8, &staves);
        for y in [0.42, 0.96] {
            town.lathe((GOLD, Brass), at, 8, &[(0.72, y), (0.72, y + 0.12)]);
        }
    }
}

fn street_lamp(town: &mut Solid, at @ [x, y, z]: Xyz) {
    town.lathe(
        (INK, Plain),
        at,
        4,
        &[(0.4, 0.0), (0.16, 0.9), (0.12, 4.8), (0.42, 5.1)],
    );
    town.lathe((LAMP, Glow), at, 4, &[(0.38, 5.1), (0.62, 6.1)]);
    town.lathe((INK, Plain), at, 4, &[(0.0, 6.1), (0.85, 6.1), (0.0, 6.9)]);
    town.lamps.push((Vertex3 { x, y: y + 5.6, z }, 2.6));
}

fn bunting(town: &mut Solid, from: Xyz, to: Xyz) {
    let along = |flags: f64, drop: f64| -> Xyz {
        let t = flags / 13.0;
        let Vector3 { x, y, z } = Vector3::from(from).lerp(to.into(), t);
        [x, y - 4.4 * t * (1.0 - t) - drop, z]
    };
    for (n, color) in (0..13).map(f64::from).zip(CABINS.into_iter().cycle()) {
        town.sheet(
            (color, Plain),
            &[along(n, 0.0), along(n + 0.5, 0.9), along(n + 1.0, 0.0)],
        );
    }
}
