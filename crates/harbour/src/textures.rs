//! The harbour's textures. Each is grey, and darkens the colour of the face that wears it.

use cgmath::prelude::*;
use cgmath::{Vector2, Vector3, vec2};
use common::prelude::*;

use crate::noise::noise;
use crate::town::{Face, Finish, vector};

/// How many there are. The first is plain white.
pub const COUNT: usize = 9;

const SIDE: i32 = 32;

/// Which texture a finish has, and the width and height in the world of one copy of it.
fn choice(finish: Finish) -> (usize, f64, f64) {
    match finish {
        Finish::Plain | Finish::Glow | Finish::Brass | Finish::Glass => (0, 1.0, 1.0),
        Finish::Brick => (1, 4.8, 4.4),
        Finish::Masonry => (2, 7.2, 4.8),
        Finish::Tiles => (3, 4.4, 4.4),
        Finish::Planks => (4, 9.0, 2.4),
        Finish::Canvas => (5, 6.0, 6.0),
        Finish::Ground => (6, 14.0, 14.0),
        Finish::Window | Finish::LitWindow => (7, 1.0, 1.0),
        Finish::Water => (8, 70.0, 36.0),
    }
}

/// The number of a finish's texture.
pub fn number(finish: Finish) -> usize {
    choice(finish).0
}

/// All of them, by number.
pub fn all() -> [Image; COUNT] {
    std::array::from_fn(|number| {
        Image::from_fn(Size { width: SIDE, height: SIDE }, |x, y| {
            let grey = brightness(number, x, y) as f32;
            Color::rgb(grey, grey, grey)
        })
    })
}

/// A texture's bytes as OpenGL takes them.
pub fn rgba(image: &Image) -> Vec<u8> {
    image
        .pixels()
        .iter()
        .flat_map(|&[r, g, b, _]| [r, g, b, 255])
        .collect()
}

fn brightness(number: usize, x: i32, y: i32) -> f64 {
    // Rows of blocks, with every other row shifted by half a block.
    let courses = |width: i32, height: i32, joint: f64, variety: f64| {
        let (row, x) = (y / height, (x + y / height % 2 * width / 2) % SIDE);
        match x % width == 0 || y % height == 0 {
            true => joint,
            false => 1.0 - variety * noise(x / width, row + 9),
        }
    };
    match number {
        1 => courses(8, 4, 0.84, 0.12),
        2 => courses(16, 8, 0.7, 0.16) - 0.04 * (2.0 * noise(x, y)).floor(),
        3 => courses(8, 8, 0.62, 0.2) - 0.03 * f64::from(y % 8),
        4 => courses(32, 8, 0.55, 0.2) - 0.07 * noise((x + 5 * y) % SIDE / 8, y),
        5 => {
            if y % 8 == 0 {
                0.86
            } else {
                1.0 - 0.05 * noise(3, y / 8)
            }
        }
        6 => 1.0 - 0.06 * (3.0 * noise(x / 2, y / 2)).floor(),
        7 if (14..18).contains(&x)
            || (10..12).contains(&y)
            || (21..23).contains(&y) =>
        {
            0.42
        }
        7 => 1.0 - 0.004 * f64::from(y),
        8 => {
            if noise((x + 7 * y) % SIDE / 4, y) > 0.9 {
                1.0
            } else {
                0.86
            }
        }
        _ => 1.0,
    }
}

/// The texture coordinates of each corner. Rows run level along the face, and a window
/// has exactly one copy.
pub fn coordinates(face: &Face) -> [Vector2<f64>; 4] {
    match choice(face.finish) {
        (0, ..) => [vec2(0.0, 0.0); 4],
        (7, ..) => [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)],
        (_, width, height) => {
            let normal = face.normal();
            let level = match normal.y.abs() < 0.99 {
                true => Vector3::unit_y().cross(normal).normalize(),
                false => Vector3::unit_x(),
            };
            let up = normal.cross(level);
            let corners = face.corners.map(vector);
            corners.map(|it| vec2(it.dot(level) / width, it.dot(up) / height))
        }
    }
}
