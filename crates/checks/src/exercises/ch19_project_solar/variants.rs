//! Other ways to write the longer stages, right and wrong.

use std::f64::consts::{FRAC_PI_2, TAU};

use cgmath::SquareMatrix;

use super::solution as right;
use super::*;

pub fn quads(
    gl: &mut Frame,
    stack: &MatrixStack,
    colors: [Color; 2],
    south: f64,
    order: [usize; 4],
) {
    let step = TAU / SLICES as f64;
    gl.begin(Mode::Quads);
    for n in 0..SLICES * BANDS {
        gl.color(colors[n % 2]);
        let corners = crate::shapes::cell(n % SLICES, n / SLICES);
        for Vertex { x, y } in order.map(|n| corners[n]) {
            gl.vertex(stack.apply(right::globe_point(south + y * step, x * step)));
        }
    }
    gl.end();
}

pub fn inverse(matrix: Matrix4<f64>) -> Matrix4<f64> {
    matrix.invert().expect("turns and moves can be undone")
}

pub fn carried(body: &Body, time: f64) -> Chain {
    let out = Chain::default().translate(vec3(body.distance, 0.0, 0.0));
    out.rotate_y(TAU * time / body.year)
}

pub fn standing(planet: &Body, latitude: f64, time: f64) -> Chain {
    Chain::from_space("ground")
        .translate(vec3(0.0, planet.radius, 0.0))
        .rotate_x(FRAC_PI_2 - latitude)
        .rotate_y(TAU * time / planet.day)
        .rotate_z(planet.tilt)
        .translate(right::hub_to_parent(planet, time).w.truncate())
}

#[derive(Clone, Copy, PartialEq)]
pub enum StackMistake {
    NoPop,
    NoOrbit,
    LateOrbit,
    OnGlobe,
}

pub fn drawing(
    gl: &mut Frame,
    stack: &mut MatrixStack,
    body: &Body,
    time: f64,
    mistake: StackMistake,
) {
    let mut hub = stack.clone();
    hub.push("hub", right::hub_to_parent(body, time));
    let mut globe = hub.clone();
    globe.push("globe", right::globe_to_hub(body, time));
    match mistake {
        StackMistake::NoOrbit => {}
        StackMistake::LateOrbit => draw_orbit(gl, &hub, body),
        _ => draw_orbit(gl, stack, body),
    }
    right::draw_globe(gl, &globe, body.colors);
    for moon in body.moons {
        let parent = if mistake == StackMistake::OnGlobe {
            &mut globe
        } else {
            &mut hub
        };
        drawing(gl, parent, moon, time, mistake);
    }
    if mistake == StackMistake::NoPop {
        *stack = hub;
    }
}
