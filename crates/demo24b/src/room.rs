//! A floor, a wall, a poster and a sail: seven triangles.

use cgmath::{Vector3, vec3};
use common::prelude::*;

/// How far the poster stands out from the wall.
const GAP: f64 = 0.01;

const LIGHT: Color = Color::rgb(0.93, 0.9, 0.82);
const DARK: Color = Color::rgb(0.2, 0.3, 0.4);
const WALL: Color = Color::rgb(0.42, 0.24, 0.68);
const POSTER: Color = Color::rgb(1.0, 0.8, 0.0);

/// What a triangle is part of.
#[derive(Clone, Copy, Debug)]
pub enum Surface {
    /// Its corners carry red, green and blue.
    Sail,
    /// Its corners carry their own x, y and z.
    Floor,
    /// It has one colour.
    Wall,
    /// So has this.
    Poster,
}

impl Surface {
    // doc-region-begin color
    /// The colour at a point where the corners' values mix to these.
    pub fn color(self, values: Vector3<f64>) -> Color {
        match self {
            Surface::Sail => {
                Color::rgb(values.x as f32, values.y as f32, values.z as f32)
            }
            Surface::Floor => {
                let tile = values.x.floor() as i32 + values.z.floor() as i32;
                if tile % 2 == 0 { LIGHT } else { DARK }
            }
            Surface::Wall => WALL,
            Surface::Poster => POSTER,
        }
    }
    // doc-region-end color
}

/// Three corners in world space, and the values that each carries.
pub struct Triangle {
    /// What it is part of.
    pub surface: Surface,
    /// Each corner's place and values.
    pub corners: [(Vertex3, Vector3<f64>); 3],
}

/// The room's triangles, in the order that they are drawn.
pub fn triangles() -> Vec<Triangle> {
    let at = |[x, y, z]: [f64; 3]| Vertex3 { x, y, z };
    let upright = |half: f64, low, high, z| {
        [[-half, low, z], [half, low, z], [half, high, z], [-half, high, z]]
    };
    let floor =
        [[-4.0, 0.0, 4.0], [4.0, 0.0, 4.0], [4.0, 0.0, -4.0], [-4.0, 0.0, -4.0]];
    let mut triangles = Vec::new();
    for (surface, [a, b, c, d]) in [
        (Surface::Floor, floor),
        (Surface::Wall, upright(4.0, 0.0, 5.0, -4.0)),
        (Surface::Poster, upright(2.6, 1.4, 4.2, -4.0 + GAP)),
    ] {
        for half in [[a, b, c], [a, c, d]] {
            let corners = half.map(|corner| (at(corner), corner.into()));
            triangles.push(Triangle { surface, corners });
        }
    }
    let corners = [
        (at([-2.6, 0.0, 2.6]), vec3(1.0, 0.0, 0.0)),
        (at([0.0, 0.0, -2.0]), vec3(0.0, 1.0, 0.0)),
        (at([-2.0, 3.0, 0.4]), vec3(0.0, 0.0, 1.0)),
    ];
    triangles.push(Triangle { surface: Surface::Sail, corners });
    triangles
}
