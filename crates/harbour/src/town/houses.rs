//! The houses and the clock tower.

use std::f64::consts::FRAC_PI_2;

use super::Finish::{Brick, Glow, LitWindow, Masonry, Plain, Tiles, Window};
use super::solid::{Solid, Xyz};
use crate::palette::*;
use crate::plan::{FLOOR, HILL_HOUSES, House, QUAY_HOUSES, TOWER};

const DEPTH: f64 = 9.0;

pub(super) fn build(town: &mut Solid) {
    for (n, house) in QUAY_HOUSES.iter().enumerate() {
        let mut solid = solid_house(house);
        if n % 2 == 1 {
            awning(&mut solid, house);
        }
        town.put(&solid, house.at, 0.0);
    }
    for house in HILL_HOUSES {
        let mut solid = solid_house(house);
        let terrace = [house.width + 1.0, 7.0, DEPTH + 1.5];
        solid.block((STONE, Masonry), [0.0, -7.0, -DEPTH / 2.0], terrace);
        town.put(&solid, house.at, 0.2 * house.at[0].sin() - 0.1);
    }
    town.put(&clock_tower(), TOWER, -0.15);
}

fn solid_house(house: &House) -> Solid {
    let mut solid = Solid::default();
    let (half, eaves) = (house.width / 2.0, house.height());
    let ridge = eaves + house.gable();
    let end = |z| {
        [
            [-half, 0.0, z],
            [half, 0.0, z],
            [half, eaves, z],
            [0.0, ridge, z],
            [-half, eaves, z],
        ]
    };
    let (front, mut back) = (end(0.0), end(-DEPTH));
    let wall = (house.wall, Brick);
    solid.polygon(wall, &front);
    solid.polygon(wall, &[front[1], back[1], back[2], front[2]]);
    solid.polygon(wall, &[back[0], front[0], front[4], back[4]]);
    back.reverse();
    solid.polygon(wall, &back);

    let (wide, low) = (half + 0.5, eaves - 0.6);
    for turn in [0.0, 2.0 * FRAC_PI_2] {
        let mut slope = Solid::default();
        let edge = |z| {
            [
                [0.0, ridge, z],
                [wide, low, z],
                [wide, low + 0.55, z],
                [0.0, ridge + 0.55, z],
            ]
        };
        let (near, far) = (edge(DEPTH / 2.0 + 0.5), edge(-DEPTH / 2.0 - 0.5));
        slope.polygon((house.roof, Tiles), &[near[2], far[2], far[3], near[3]]);
        slope.polygon((shaded(house.roof), Plain), &[near[0], far[0], far[1], near[1]]);
        slope.polygon((house.roof, Plain), &[near[1], far[1], far[2], near[2]]);
        slope.polygon((CREAM, Plain), &near);
        slope.polygon((CREAM, Plain), &[far[3], far[2], far[1], far[0]]);
        solid.put(&slope, [0.0, 0.0, -DEPTH / 2.0], turn);
    }
    solid.block(
        (TILE, Brick),
        [-0.4 * half, eaves + 1.0, -3.0],
        [1.1, house.gable(), 1.4],
    );

    solid.panel((CREAM, Plain), [house.door(), 0.0, 0.05], 1.9, 3.0);
    solid.panel((INK, Plain), [house.door(), 0.0, 0.1], 1.4, 2.75);
    for (x, y, is_lit) in house.windows() {
        solid.panel((CREAM, Plain), [x, y - 0.25, 0.05], 1.6, 2.25);
        window(&mut solid, [x, y, 0.1], is_lit);
    }
    let mut side = Solid::default();
    for (floor, x) in (0..house.floors).flat_map(|floor| [(floor, -2.0), (floor, 2.0)])
    {
        let y = f64::from(floor) * FLOOR + 1.1;
        window(&mut side, [x, y, 0.1], (house.at[0] + x + y).sin() > 0.0);
    }
    solid.put(&side, [-half, 0.0, -DEPTH / 2.0], -FRAC_PI_2);
    solid.put(&side, [half, 0.0, -DEPTH / 2.0], FRAC_PI_2);
    solid.put(&side, [0.0, 0.0, -DEPTH], 2.0 * FRAC_PI_2);
    solid
}

fn window(solid: &mut Solid, at: Xyz, is_lit: bool) {
    solid.panel(
        if is_lit {
            (LAMP, LitWindow)
        } else {
            (SLATE, Window)
        },
        at,
        1.2,
        1.8,
    );
}

fn awning(solid: &mut Solid, house: &House) {
    let stripe = if house.wall == GOLD { TEAL } else { RED };
    let step = (house.width - 0.8) / 7.0;
    for n in 0..7 {
        let (left, right) = ((f64::from(n) - 3.5) * step, (f64::from(n) - 2.5) * step);
        let paint = ([stripe, CREAM][n as usize % 2], Plain);
        solid.sheet(
            paint,
            &[[left, 3.2, 2.2], [right, 3.2, 2.2], [right, 4.3, 0.0], [left, 4.3, 0.0]],
        );
    }
}

fn clock_tower() -> Solid {
    let mut tower = Solid::default();
    tower.block((CREAM, Masonry), [0.0, -4.0, 0.0], [6.0, 23.0, 6.0]);
    tower.block((STONE, Plain), [0.0, 12.0, 0.0], [6.6, 0.5, 6.6]);
    tower.lathe(
        (TEAL, Tiles),
        [0.0, 19.0, 0.0],
        4,
        &[(0.0, 0.0), (5.3, 0.0), (2.9, 2.4), (0.0, 9.5)],
    );
    let mut side = Solid::default();
    side.disc((INK, Plain), [0.0, 15.6, 3.05], 2.1);
    side.disc((LAMP, Glow), [0.0, 15.6, 3.1], 1.7);
    side.panel((INK, Plain), [0.0, 15.4, 3.15], 0.3, 1.6);
    side.panel((INK, Plain), [0.5, 15.4, 3.15], 1.1, 0.3);
    side.panel((INK, Plain), [0.0, 7.6, 3.05], 1.2, 2.8);
    for n in 0..4 {
        tower.put(&side, [0.0; 3], f64::from(n) * FRAC_PI_2);
    }
    tower
}
