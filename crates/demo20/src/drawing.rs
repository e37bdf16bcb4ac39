//! A seaside drawing, in metres, with something to find at every zoom.

use std::f64::consts::TAU;

use common::plane::Rect;
use common::prelude::*;

const GRASS: Color = Color::rgb(0.15, 0.45, 0.25);
const SEA: Color = Color::rgb(0.1, 0.35, 0.7);
const WALL: Color = Color::rgb(0.92, 0.88, 0.8);
const RED: Color = Color::rgb(0.8, 0.25, 0.2);
const WOOD: Color = Color::rgb(0.45, 0.28, 0.15);
const LEAVES: Color = Color::rgb(0.25, 0.65, 0.3);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);

/// Convex polygons, from back to front.
fn shapes() -> Vec<(Color, Vec<Vertex>)> {
    let block = |edges: [f64; 4]| Rect::from(edges).corners().to_vec();
    let polygon =
        |xy: &[(f64, f64)]| xy.iter().map(|&(x, y)| Vertex { x, y }).collect();
    vec![
        (YELLOW, disc(5.0, 3.5, 0.9, 32)),
        (GRASS, polygon(&[(-9.0, -2.0), (5.0, -2.0), (3.5, 0.0), (-9.0, 0.0)])),
        (SEA, polygon(&[(5.0, -2.0), (13.0, -2.0), (13.0, -0.4), (3.8, -0.4)])),
        // A lighthouse.
        (WALL, polygon(&[(-8.0, 0.0), (-6.0, 0.0), (-6.5, 6.0), (-7.5, 6.0)])),
        (RED, polygon(&[(-7.8, 2.4), (-6.2, 2.4), (-6.3, 3.6), (-7.7, 3.6)])),
        (YELLOW, block([-7.4, -6.6, 6.0, 6.8])),
        (RED, polygon(&[(-7.7, 6.8), (-6.3, 6.8), (-7.0, 7.6)])),
        // A tree.
        (WOOD, block([-2.7, -2.3, 0.0, 1.5])),
        (LEAVES, polygon(&[(-3.6, 1.0), (-1.4, 1.0), (-2.5, 4.0)])),
        // A house, with a door, a doorknob and a keyhole.
        (WALL, block([0.0, 2.5, 0.0, 1.8])),
        (RED, polygon(&[(-0.3, 1.8), (2.8, 1.8), (1.25, 3.0)])),
        (SEA, block([1.4, 2.1, 0.6, 1.3])),
        (WOOD, block([0.4, 1.0, 0.0, 1.2])),
        (YELLOW, disc(0.88, 0.55, 0.05, 16)),
        (Color::BLACK, disc(0.88, 0.558, 0.008, 12)),
        (Color::BLACK, polygon(&[(0.872, 0.53), (0.888, 0.53), (0.88, 0.562)])),
        // A boat.
        (WOOD, polygon(&[(8.0, -0.8), (10.5, -0.8), (11.2, 0.0), (7.3, 0.0)])),
        (WALL, polygon(&[(9.3, 0.2), (11.0, 0.2), (9.3, 3.2)])),
        (RED, polygon(&[(7.7, 0.2), (9.1, 0.2), (9.1, 2.6)])),
    ]
}

fn disc(x: f64, y: f64, radius: f64, sides: u32) -> Vec<Vertex> {
    let angles = (0..sides).map(|n| TAU * f64::from(n) / f64::from(sides));
    let rim = angles.map(|angle| Vertex { x: radius, y: 0.0 }.rotate(angle));
    rim.map(|corner| corner.translate(cgmath::vec2(x, y)))
        .collect()
}

/// The smallest rectangle that holds the drawing.
pub fn bounds() -> Rect {
    let corners = shapes().into_iter().flat_map(|(_, corners)| corners);
    Rect::around(corners).expect("the drawing is not empty")
}

pub fn draw(gl: &mut Frame, world_to_ndc: &Chain) {
    for (color, corners) in shapes() {
        gl.color(color);
        gl.begin(Mode::TriangleFan);
        for corner in corners {
            gl.vertex(corner.in_space("world").follow(world_to_ndc));
        }
        gl.end();
    }
}
