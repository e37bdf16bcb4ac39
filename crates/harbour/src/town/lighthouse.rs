//! The lighthouse, on its rock.

use std::f64::consts::TAU;

use common::prelude::{Color, Vertex3};

use super::Finish::{Brass, Brick, Glass, Glow, Plain};
use super::land::rock;
use super::solid::Solid;
use crate::palette::*;

/// The middle of its lamp.
pub const LIGHT: Vertex3 = Vertex3 { x: 58.0, y: 41.0, z: 14.0 };

const FOOT: f64 = 6.0;
const STRIPE: f64 = 6.2;

pub(super) fn build(town: &mut Solid) {
    rock(town, [LIGHT.x, 0.0, LIGHT.z], 11.5, FOOT + 0.3);
    let mut tower = Solid::default();
    let at = |y: f64| (4.6 - 1.7 * y / (5.0 * STRIPE), y);
    for (n, color) in (0..5).map(f64::from).zip([CREAM, RED].into_iter().cycle()) {
        tower.lathe(
            (color, Brick),
            [0.0; 3],
            12,
            &[at(n * STRIPE), at((n + 1.0) * STRIPE)],
        );
    }
    for (y, width, height) in [(0.2, 1.5, 3.2), (14.5, 1.0, 2.0), (27.0, 1.0, 2.0)] {
        tower.panel((INK, Plain), [0.0, y, at(y).0], width, height);
    }

    let top = [0.0, 5.0 * STRIPE, 0.0];
    tower.lathe(
        (INK, Plain),
        top,
        12,
        &[(2.9, -0.4), (4.5, 1.0), (4.5, 1.4), (0.0, 1.4)],
    );
    tower.lathe((GOLD, Brass), top, 8, &[(1.0, 1.4), (0.5, 2.7)]);
    tower.lathe(
        (MOON, Glow),
        top,
        8,
        &[(0.5, 2.7), (1.6, 3.6), (1.6, 4.4), (0.0, 5.6)],
    );
    let glass = Color { a: 0.45, ..LAMP };
    tower.lathe((glass, Glass), top, 6, &[(2.8, 1.4), (2.8, 6.2)]);
    for n in 0..6 {
        let (sin, cos) = (TAU * (f64::from(n) + 0.5) / 6.0).sin_cos();
        let bar = |y: f64| [2.8 * sin, top[1] + y, 2.8 * cos];
        tower.rod((INK, Plain), bar(1.4), bar(6.2), 0.24);
    }
    tower.lathe(
        (RED, Plain),
        top,
        12,
        &[(0.0, 6.2), (3.6, 6.2), (2.2, 8.2), (0.0, 9.8)],
    );
    tower.lathe((GOLD, Brass), top, 4, &[(0.1, 9.6), (0.6, 10.3), (0.0, 11.8)]);
    town.put(&tower, [LIGHT.x, FOOT, LIGHT.z], -TAU / 12.0);
    town.lamps.push((LIGHT, 10.0));
}
