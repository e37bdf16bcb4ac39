//! A floor and a rug that we clip and divide for ourselves.

use common::plane::Rect;
use common::prelude::*;

use crate::clipper::{Corner, clip_polygon};

const SKY: Color = Color::rgb(0.5, 0.72, 0.93);
const TILES: [Color; 2] = [Color::rgb(0.85, 0.83, 0.76), Color::rgb(0.3, 0.38, 0.45)];
const RUG_COLOR: Color = Color::rgb(0.9, 0.33, 0.16);

/// The x and z of its corners. The last is behind the camera.
const RUG: [(f64, f64); 3] = [(-1.0, -2.0), (1.0, -2.0), (0.0, 2.0)];

/// Draws a floor that is 1 below the camera.
pub fn draw(gl: &mut Frame, volume: Volume, clip_first: bool) {
    let in_clip_space =
        |(x, z)| Corner::from(Vertex3 { x, y: -1.0, z }.perspective(volume));
    gl.color(SKY);
    gl.begin(Mode::Quads);
    for corner in Rect::NDC.corners() {
        gl.vertex(corner);
    }
    gl.end();
    for row in 1..10 {
        for column in -10..10_i32 {
            let (x, z) = (f64::from(column), -f64::from(row));
            let tile = [(x, z), (x + 1.0, z), (x + 1.0, z - 1.0), (x, z - 1.0)];
            gl.color(TILES[(row + column).rem_euclid(2) as usize]);
            draw_polygon(gl, &tile.map(in_clip_space), clip_first);
        }
    }
    gl.color(RUG_COLOR);
    draw_polygon(gl, &RUG.map(in_clip_space), clip_first);
}

// doc-region-begin draw polygon
fn draw_polygon(gl: &mut Frame, corners: &[Corner], clip_first: bool) {
    let corners = if clip_first {
        clip_polygon(corners)
    } else {
        corners.to_vec()
    };
    gl.begin(Mode::Triangles);
    for n in 2..corners.len() {
        for corner in [corners[0], corners[n - 1], corners[n]] {
            gl.vertex(Vertex { x: corner.x / corner.w, y: corner.y / corner.w });
        }
    }
    gl.end();
}
// doc-region-end draw polygon
