//! The big wheel and the crane, a piece for each part that moves.

use std::f64::consts::TAU;

use super::Finish::{Glow, Plain, Planks};
use super::solid::Solid;
use crate::palette::*;
use crate::plan::{AXLE, CABINS, CRANE, JIB, QUAY, WHEEL_RADIUS};

/// From the axle.
pub(super) fn wheel_legs() -> Solid {
    let mut legs = Solid::default();
    for (x, side) in [(-7.5, -1.0), (-7.5, 1.0), (7.5, -1.0), (7.5, 1.0)] {
        legs.rod(
            (INK, Plain),
            [x, QUAY - AXLE[1], 4.0 * side],
            [0.0, 0.0, 2.1 * side],
            0.6,
        );
    }
    legs.rod((INK, Plain), [0.0, 0.0, -2.6], [0.0, 0.0, 2.6], 0.7);
    let mut hub = Solid::default();
    hub.disc((RED, Plain), [0.0, 0.0, 2.8], 1.7);
    hub.disc((LAMP, Glow), [0.0, 0.0, 2.85], 0.8);
    legs.put(&hub, [0.0; 3], 0.0);
    legs.put(&hub, [0.0; 3], TAU / 2.0);
    legs
}

/// From the axle, which lies along z.
pub(super) fn wheel() -> Solid {
    let mut wheel = Solid::default();
    for n in 0..CABINS.len() {
        let at = |n: usize, radius: f64, z: f64| {
            let (sin, cos) = (TAU * n as f64 / CABINS.len() as f64).sin_cos();
            [radius * cos, radius * sin, z]
        };
        for z in [-1.5, 1.5] {
            wheel.rod((SLATE, Plain), [0.0, 0.0, z], at(n, WHEEL_RADIUS, z), 0.17);
            wheel.rod(
                (CREAM, Glow),
                at(n, WHEEL_RADIUS, z),
                at(n + 1, WHEEL_RADIUS, z),
                0.26,
            );
        }
        wheel.rod((LAMP, Glow), at(n, 8.5, 1.7), at(n + 1, 8.5, 1.7), 0.24);
    }
    wheel
}

/// From the pin that it hangs by.
pub(super) fn cabin(n: usize) -> Solid {
    let (mut cabin, paint) = (Solid::default(), (CABINS[n], Plain));
    cabin.lathe(paint, [0.0; 3], 4, &[(0.0, -3.6), (1.4, -3.6), (1.9, -2.2)]);
    cabin.lathe((LAMP, Glow), [0.0; 3], 4, &[(1.9, -2.2), (1.7, -1.3)]);
    cabin.lathe(paint, [0.0; 3], 4, &[(1.7, -1.3), (2.1, -1.2), (0.0, 0.2)]);
    cabin
}

/// From the pin that the jib turns on.
pub(super) fn crane_legs() -> Solid {
    let mut legs = Solid::default();
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let at = |n: usize, half: f64, y: f64| {
        [corners[n % 4].0 * half, y, corners[n % 4].1 * half]
    };
    for n in 0..4 {
        legs.rod((PINE, Plain), at(n, 3.2, QUAY - CRANE[1]), at(n, 1.3, -2.4), 0.5);
        legs.rod((PINE, Plain), at(n, 2.1, -7.0), at(n + 1, 2.1, -7.0), 0.3);
        legs.rod((PINE, Plain), at(n, 3.0, -12.0), at(n + 1, 2.1, -7.0), 0.22);
    }
    legs
}

/// From the same pin. The jib points along x.
pub(super) fn crane_cab() -> Solid {
    let mut cab = Solid::default();
    cab.block((TEAL, Plain), [-1.0, -2.4, 0.0], [6.0, 4.2, 4.0]);
    cab.block((INK, Plain), [-4.7, -2.0, 0.0], [1.4, 2.6, 3.4]);
    cab.panel((LAMP, Glow), [0.2, -0.6, 2.05], 2.4, 1.7);
    cab
}

/// From the same pin, along x.
pub(super) fn jib() -> Solid {
    let (mut jib, paint) = (Solid::default(), (PINE, Plain));
    let (tip, peak) = ([JIB, 0.0, 0.0], [5.0, 2.8, 0.0]);
    for z in [-1.2, 1.2] {
        jib.rod(paint, [0.0, 0.0, z], tip, 0.32);
        jib.rod(paint, [0.0, 0.0, z], peak, 0.22);
        jib.rod(paint, peak, [8.0, 0.0, 0.58 * z], 0.18);
        jib.rod(paint, [8.0, 0.0, 0.58 * z], [11.0, 1.6, 0.0], 0.18);
    }
    jib.rod(paint, peak, tip, 0.26);
    jib
}

/// From the top of its rope.
pub(super) fn load() -> Solid {
    let mut load = Solid::default();
    load.rod((INK, Plain), [0.0, -8.0, 0.0], [0.0; 3], 0.14);
    load.lathe((INK, Plain), [0.0; 3], 4, &[(1.6, -9.4), (0.0, -7.8)]);
    load.block((WOOD, Planks), [0.0, -13.0, 0.0], [3.6; 3]);
    load
}
