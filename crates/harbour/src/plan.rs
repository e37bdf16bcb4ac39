//! Where things stand, for the flat stages and the solid ones alike.
//!
//! The water is at y = 0, and the edge of the quay runs along the x axis.

use common::prelude::Color;

use crate::palette::*;

/// The height of the quay above the water.
pub const QUAY: f64 = 3.0;
/// The x and y of the big wheel's axle.
pub const AXLE: [f64; 2] = [-6.0, 21.0];
/// From the axle to where a cabin hangs.
pub const WHEEL_RADIUS: f64 = 13.5;
/// The cabins, in order round the wheel.
pub const CABINS: [Color; 12] =
    [RED, GOLD, TEAL, CREAM, RED, GOLD, TEAL, CREAM, RED, GOLD, TEAL, CREAM];
/// The x and y of the pin that the crane's jib turns on.
pub const CRANE: [f64; 2] = [17.0, 16.0];
/// The length of the jib.
pub const JIB: f64 = 19.0;

/// A house, with its gable towards the water.
pub struct House {
    /// The middle of the foot of its front wall.
    pub at: [f64; 3],
    /// The width of that wall.
    pub width: f64,
    /// How many rows of windows it has.
    pub floors: u32,
    /// The paint.
    pub wall: Color,
    /// The tiles or slates.
    pub roof: Color,
}

/// The height of one floor.
pub const FLOOR: f64 = 3.6;

impl House {
    /// Up to the eaves.
    pub fn height(&self) -> f64 {
        f64::from(self.floors) * FLOOR + 0.4
    }

    /// From the eaves to the ridge.
    pub fn gable(&self) -> f64 {
        self.width * 0.6
    }

    /// The x and y of the middle of each window's sill, and whether it is lit.
    pub fn windows(&self) -> Vec<(f64, f64, bool)> {
        let columns: &[f64] = match self.width {
            8.0.. => &[-0.29, 0.0, 0.29],
            _ => &[-0.21, 0.21],
        };
        let mut windows = vec![(0.0, self.height() + 0.3, self.floors != 3)];
        for floor in 0..self.floors {
            // The door takes the first place on the ground floor.
            for column in &columns[usize::from(floor == 0)..] {
                let (x, y) = (column * self.width, f64::from(floor) * FLOOR + 1.1);
                windows.push((
                    x,
                    y,
                    (7.0 * self.at[0] + 5.0 * x + 3.0 * y).sin() > 0.1,
                ));
            }
        }
        windows
    }

    /// The x of the middle of the door.
    pub fn door(&self) -> f64 {
        -0.25 * self.width
    }
}

const fn house(
    at: [f64; 3],
    width: f64,
    floors: u32,
    wall: Color,
    roof: Color,
) -> House {
    House { at, width, floors, wall, roof }
}

/// Up the hill, the farthest first.
pub const HILL_HOUSES: &[House] = &[
    house([-74.0, 21.0, -42.0], 7.0, 2, ROSE, SLATE),
    house([-47.0, 19.0, -42.0], 7.0, 2, GOLD, TILE),
    house([-77.0, 13.0, -27.0], 7.0, 2, GOLD, TILE),
    house([-66.0, 14.5, -28.0], 7.0, 2, BLUE, SLATE),
    house([-52.0, 14.0, -27.0], 7.5, 2, RED, SLATE),
    house([-40.0, 12.0, -29.0], 7.0, 2, CREAM, TILE),
    house([-30.0, 8.0, -27.0], 6.5, 2, TEAL, TILE),
];

/// Along the quay, from the left.
pub const QUAY_HOUSES: &[House] = &[
    house([-75.0, QUAY, -10.0], 8.0, 3, TEAL, SLATE),
    house([-67.5, QUAY, -10.5], 7.0, 2, CREAM, TILE),
    house([-59.5, QUAY, -10.0], 9.0, 3, RED, SLATE),
    house([-51.5, QUAY, -10.5], 7.0, 2, GOLD, TILE),
    house([-44.0, QUAY, -10.0], 8.0, 3, BLUE, SLATE),
    house([-36.5, QUAY, -10.5], 7.0, 2, ROSE, TILE),
    house([-29.0, QUAY, -10.0], 8.0, 2, CREAM, TILE),
];

/// The middle of the foot of the clock tower.
pub const TOWER: [f64; 3] = [-60.0, 21.0, -44.0];

/// Where each tree stands, and its height.
pub const TREES: &[([f64; 3], f64)] = &[
    ([-83.0, 17.0, -48.0], 15.0),
    ([-67.0, 22.0, -54.0], 16.0),
    ([-53.5, 21.0, -52.0], 15.0),
    ([-39.5, 15.0, -46.0], 15.0),
    ([-34.5, 12.0, -43.0], 12.0),
    ([-23.5, 4.0, -33.0], 13.0),
    ([-86.0, 9.0, -30.0], 13.0),
    ([-83.0, 3.0, -16.0], 12.0),
];

/// The x of each lamp along the quay.
pub const LAMPS: [f64; 5] = [-71.0, -55.0, -39.0, -23.0, 9.0];
