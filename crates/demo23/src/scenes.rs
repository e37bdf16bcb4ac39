//! The things to look at.

use std::f64::consts::{PI, TAU};

use cgmath::{vec2, vec3};
use common::plane::Rect;
use common::prelude::*;

const RINGS: u32 = 12;
const SLICES: u32 = 24;

/// A unit sphere round the camera's origin, with a colour for each quarter.
pub fn sphere(gl: &mut Frame, camera_to_ndc: &Chain) {
    let at = |ring: f64, slice: f64| {
        Vertex3 { x: 0.0, y: 0.0, z: 1.0 }
            .rotate_y(PI * ring / f64::from(RINGS))
            .rotate_z(TAU * slice / f64::from(SLICES))
    };
    let quarters = [[1.0, 0.8, 0.0], [0.6, 0.2, 1.0], [0.1, 0.5, 1.0], [0.2, 0.8, 0.4]];
    gl.clear(Buffer::Depth);
    gl.enable(Feature::DepthTest);
    gl.begin(Mode::Quads);
    for (ring, slice) in (0..RINGS).flat_map(|ring| (0..SLICES).map(move |n| (ring, n)))
    {
        // The back is dim, so that a cut through the front shows up.
        let front = 1.0 - 0.8 * ring as f32 / RINGS as f32;
        let light = front * if (ring + slice) % 2 == 0 { 1.0 } else { 0.8 };
        let [r, g, b] = quarters[(slice * 4 / SLICES) as usize].map(|it| it * light);
        gl.color(Color::rgb(r, g, b));
        let half = if ring < RINGS / 2 {
            "front half"
        } else {
            "back half"
        };
        for (down, round) in [(0, 0), (1, 0), (1, 1), (0, 1)] {
            let corner = at((ring + down).into(), ((slice + round) % SLICES).into());
            gl.vertex(corner.in_space(half).follow(camera_to_ndc));
        }
    }
    gl.end();
    gl.disable(Feature::DepthTest);
}

/// Track that starts behind the camera, which is 3 above it and looks a little down.
pub fn railway(gl: &mut Frame, camera_to_ndc: &Chain) {
    let world_to_ndc = Chain::from_space("world")
        .translate(vec3(0.0, -3.0, 0.0))
        .rotate_x(0.35)
        .follow(camera_to_ndc);
    let mut lay = |color, strips: &[[f64; 4]]| {
        gl.color(color);
        gl.begin(Mode::Quads);
        for Vertex { x, y } in strips.iter().flat_map(|&it| Rect::from(it).corners()) {
            gl.vertex(Traced::from(Vertex3 { x, y: 0.0, z: -y }).follow(&world_to_ndc));
        }
        gl.end();
    };
    // Each strip is left, right, and its two distances along the track.
    let along = (-2..45).map(|n| f64::from(n) * 1.5);
    let sleepers: Vec<_> = along.map(|at| [-1.3, 1.3, at, at + 0.5]).collect();
    lay(Color::rgb(0.13, 0.33, 0.2), &[[-100.0, 100.0, -10.0, 70.0]]);
    lay(Color::rgb(0.55, 0.36, 0.2), &sleepers);
    let rails = [[-0.86, -0.72, -10.0, 70.0], [0.72, 0.86, -10.0, 70.0]];
    lay(Color::rgb(0.85, 0.87, 0.9), &rails);
}

/// Marks a point of NDC, over whatever else is there.
pub fn cross(gl: &mut Frame, ndc: Vertex3, aspect: f64) {
    let unstretch = vec2(aspect.recip().max(1.0), aspect.max(1.0));
    gl.color(Color::WHITE);
    gl.begin(Mode::Quads);
    for (width, height) in [(0.07, 0.012), (0.012, 0.07)] {
        for corner in Rect::centered(Vertex { x: 0.0, y: 0.0 }, width, height).corners()
        {
            gl.vertex(corner.scale(unstretch).translate(vec2(ndc.x, ndc.y)));
        }
    }
    gl.end();
}
