//! The colours and shapes that the exercises' scenes share.

use std::f64::consts::TAU;

use cgmath::Vector2;
use pipeline::{Color, Frame, Mode};
use spaces::{Traced, Vertex, Vertex3};

/// The lessons' background.
pub const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
/// For axes and grids.
pub const FAINT: Color = Color::rgb(0.2, 0.26, 0.32);
/// For scenery.
pub const GREY: Color = Color::rgb(0.55, 0.6, 0.65);
/// Paddle 1's colour.
pub const PURPLE: Color = Color::rgb(0.6, 0.2, 1.0);
/// Paddle 2's colour.
pub const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);
/// A blue that shows against the background.
pub const BLUE: Color = Color::rgb(0.2, 0.55, 1.0);
/// For marks.
pub const WHITE: Color = Color::WHITE;

/// The lessons' paddle, in world units.
pub const PADDLE: [Vertex; 4] = rectangle(-10.0, 10.0, -30.0, 30.0);
/// The lessons' square.
pub const SQUARE: [Vertex; 4] = rectangle(-5.0, 5.0, -5.0, 5.0);
/// A dart that points along x.
pub const SHIP: [Vertex; 4] =
    [at(20.0, 0.0), at(-10.0, 10.0), at(-4.0, 0.0), at(-10.0, -10.0)];
/// A flag with its foot at the origin. No turn makes it look like its mirror image.
pub const FLAG: [Vertex; 5] =
    [at(3.0, 24.0), at(26.0, 32.0), at(0.0, 42.0), at(0.0, 0.0), at(3.0, 0.0)];

/// A vertex in the plane.
pub const fn at(x: f64, y: f64) -> Vertex {
    Vertex { x, y }
}

/// A vertex in three dimensions.
pub const fn at3(x: f64, y: f64, z: f64) -> Vertex3 {
    Vertex3 { x, y, z }
}

/// Four corners, counter-clockwise from the lower left.
pub const fn rectangle(left: f64, right: f64, bottom: f64, top: f64) -> [Vertex; 4] {
    [at(left, bottom), at(right, bottom), at(right, top), at(left, top)]
}

/// A regular polygon round the origin.
pub fn ring(radius: f64, sides: u32) -> impl Iterator<Item = Vertex> + Clone {
    (0..sides)
        .map(move |n| at(radius, 0.0).rotate(TAU * f64::from(n) / f64::from(sides)))
}

/// A shape turned about its origin, then put at `position`.
pub fn placed<const N: usize>(
    shape: [Vertex; N],
    angle: f64,
    position: Vector2<f64>,
) -> [Vertex; N] {
    shape.map(|corner| corner.rotate(angle).translate(position))
}

/// The corners of one cell of a grid whose cells are 1 by 1.
pub fn cell(column: usize, row: usize) -> [Vertex; 4] {
    let (x, y) = (column as f64, row as f64);
    rectangle(x, x + 1.0, y, y + 1.0)
}

/// Draws a convex polygon whose corners are in NDC.
pub fn polygon<V: Into<Traced>>(
    gl: &mut Frame,
    color: Color,
    corners: impl IntoIterator<Item = V>,
) {
    gl.color(color);
    gl.begin(Mode::TriangleFan);
    corners.into_iter().for_each(|corner| gl.vertex(corner));
    gl.end();
}

/// Two paddles and a ball, in NDC, with no clear.
pub fn game(gl: &mut Frame) {
    polygon(gl, PURPLE, rectangle(-0.9, -0.7, -0.6, 0.0));
    polygon(gl, YELLOW, rectangle(0.7, 0.9, -0.4, 0.2));
    polygon(gl, WHITE, ring(0.15, 24));
}

/// The two ends of each edge of a box: left, right, bottom, top, back and front.
pub fn cage(sides: [f64; 6]) -> impl Iterator<Item = Vertex3> {
    let corner =
        move |n: usize| at3(sides[n & 1], sides[2 + (n >> 1 & 1)], sides[4 + (n >> 2)]);
    let edges = (0..8).flat_map(|n| [1, 2, 4].map(|axis| [n, n | axis]));
    edges.filter(|[from, to]| from != to).flatten().map(corner)
}

/// Two named polygons with level edges, whose corners all lie at multiples of 10.
pub fn houses() -> [(&'static str, [Vertex; 5]); 2] {
    let house = [
        at(-40.0, -40.0),
        at(40.0, -40.0),
        at(60.0, 10.0),
        at(0.0, 50.0),
        at(-60.0, 10.0),
    ];
    [("a house", house), ("an upturned house", house.map(|it| at(-it.x, -it.y)))]
}
