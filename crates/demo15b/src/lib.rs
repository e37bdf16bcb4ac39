//! Chapter 15b: solids.

use std::f64::consts::{FRAC_PI_2, TAU};

use cgmath::{InnerSpace, Vector3, vec3};
use common::format::list;
use common::prelude::*;
use common::solids::{cube, draw_solid, pyramid};

const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
const GRASS: Color = Color::rgb(0.4, 0.7, 0.45);
const CREAM: Color = Color::rgb(1.0, 0.93, 0.8);
const RED: Color = Color::rgb(0.95, 0.35, 0.25);
const PURPLE: Color = Color::rgb(0.75, 0.45, 1.0);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    turn: f64,
    tilt: f64,
    sun: f64,
    is_sunny: bool,
    facets: u32,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo { turn: -0.6, tilt: 0.45, sun: 1.2, is_sunny: true, facets: 6 }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Solids";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "turn the island left", |demo| demo.turn -= 0.02),
        hold(Key::Right, "turn the island right", |demo| demo.turn += 0.02),
        hold(Key::Up, "tip it away", |demo| demo.tip(-0.02)),
        hold(Key::Down, "tip it towards you", |demo| demo.tip(0.02)),
        hold(Key::A, "sun clockwise", |demo| demo.sun -= 0.03),
        hold(Key::D, "sun counter-clockwise", |demo| demo.sun += 0.03),
        press(Key::W, "more facets", |demo| demo.facets = (demo.facets + 1).min(40)),
        press(Key::S, "fewer facets", |demo| demo.facets = (demo.facets - 1).max(3)),
        press(Key::Space, "sun off or on", |demo| demo.is_sunny = !demo.is_sunny),
    ];

    fn status(&self) -> String {
        let Vector3 { x, y, z } = self.to_sun();
        let to_sun = list(&[x, y, z].map(|n| (n * 100.0).round() / 100.0));
        format!("to the sun: {to_sun}")
    }
}

impl Draw for Demo {
    // doc-region-begin draw
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);

        // A name, a shape, a colour, half of its size, and its centre.
        let parts = [
            ("island", cube(), GRASS, vec3(62.0, 5.0, 62.0), vec3(0.0, -35.0, 0.0)),
            ("house", cube(), CREAM, vec3(20.0, 14.0, 16.0), vec3(-28.0, -16.0, 30.0)),
            ("roof", pyramid(), RED, vec3(24.0, 9.0, 20.0), vec3(-28.0, 7.0, 30.0)),
            ("tower", cube(), CREAM, vec3(11.0, 30.0, 11.0), vec3(-22.0, 0.0, -34.0)),
            ("spire", pyramid(), RED, vec3(14.0, 16.0, 14.0), vec3(-22.0, 46.0, -34.0)),
            ("gem", self.gem(), PURPLE, vec3(22.0, 26.0, 22.0), vec3(36.0, -4.0, 0.0)),
        ];
        for (space, triangles, color, size, center) in parts {
            let to_world = |corner: Vertex3| {
                let sized = corner.in_space(space).scale(size);
                sized.translate(center).in_space("world")
            };
            let to_ndc = |world| self.world_to_ndc(world);
            draw_solid(gl, &triangles, color, self.to_sun(), to_world, to_ndc);
        }
        self.draw_sun(gl);
    }
    // doc-region-end draw
}

impl Demo {
    // doc-region-begin gem
    /// A ring of corners, each joined to the next and to a tip above and below.
    fn gem(&self) -> Vec<[Vertex3; 3]> {
        let top = Vertex3 { x: 0.0, y: 1.0, z: 0.0 };
        let bottom = Vertex3 { x: 0.0, y: -1.0, z: 0.0 };
        let step = TAU / f64::from(self.facets);

        let mut triangles = Vec::new();
        let mut left = Vertex3 { x: 0.0, y: 0.3, z: 1.0 };
        for _ in 0..self.facets {
            let right = left.rotate_y(step);
            triangles.push([left, right, top]);
            triangles.push([right, left, bottom]);
            left = right;
        }
        triangles
    }
    // doc-region-end gem

    // doc-region-begin sun and camera
    fn to_sun(&self) -> Vector3<f64> {
        if self.is_sunny {
            vec3(self.sun.sin(), 0.9, self.sun.cos()).normalize()
        } else {
            vec3(0.0, 0.0, 0.0)
        }
    }

    fn world_to_ndc(&self, world: Traced) -> Traced {
        world
            .rotate_y(self.turn)
            .rotate_x(self.tilt)
            .in_space("camera")
            .scale(vec3(0.01, 0.01, -0.01))
            .in_space("NDC")
    }
    // doc-region-end sun and camera

    /// A marker on the way to the sun, which has no shading of its own.
    fn draw_sun(&self, gl: &mut Frame) {
        if !self.is_sunny {
            return;
        }
        gl.color(YELLOW);
        gl.begin(Mode::Triangles);
        for corner in cube().concat() {
            let world = corner
                .in_space("sun")
                .scale(vec3(3.0, 3.0, 3.0))
                .translate(self.to_sun() * 92.0)
                .in_space("world");
            gl.vertex(self.world_to_ndc(world));
        }
        gl.end();
    }

    fn tip(&mut self, angle: f64) {
        self.tilt = (self.tilt + angle).clamp(-FRAC_PI_2, FRAC_PI_2);
    }
}
