//! Chapter 18b: depth and w.

use cgmath::{InnerSpace, Vector3, vec3};
use common::format::short;
use common::prelude::*;
use common::solids::{cube, draw_solid};

const SKY: Color = Color::rgb(0.55, 0.75, 0.95);
const SAND: Color = Color::rgb(0.95, 0.8, 0.6);
const MARBLE: Color = Color::rgb(1.0, 0.97, 0.92);
const RED: Color = Color::rgb(1.0, 0.25, 0.2);
const NAVY: Color = Color::rgb(0.15, 0.25, 0.55);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);

const FAR: f64 = 500.0;

/// Three ways from camera space to NDC. Only the last is right.
#[derive(Clone, Copy)]
enum Method {
    KeepD,
    DivideEarly,
    CarryW,
}

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    method: Method,
    position: Vector3<f64>,
    yaw: f64,
    near: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        let position = vec3(0.0, 2.0, 3.0);
        Demo { method: Method::CarryW, position, yaw: 0.0, near: 1.0 }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Depth and w";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Num1, "leave d alone", |demo| demo.method = Method::KeepD),
        press(Key::Num2, "divide early", |demo| demo.method = Method::DivideEarly),
        press(Key::Num3, "carry w", |demo| demo.method = Method::CarryW),
        hold(Key::Left, "look left", |demo| demo.yaw += 0.015),
        hold(Key::Right, "look right", |demo| demo.yaw -= 0.015),
        hold(Key::Up, "walk forwards", |demo| demo.walk(0.11)),
        hold(Key::Down, "walk backwards", |demo| demo.walk(-0.11)),
        press(Key::N, "near plane nearer", |demo| demo.move_near(0.1)),
        press(Key::F, "near plane farther", |demo| demo.move_near(10.0)),
    ];

    fn status(&self) -> String {
        let method = match self.method {
            Method::KeepD => "d left alone",
            Method::DivideEarly => "divided early",
            Method::CarryW => "with w",
        };
        format!("{method}; n = {}", short(self.near))
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, SKY);
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);

        self.draw_box(gl, "road", SAND, vec3(9.0, 0.1, 100.0), vec3(0.0, -0.1, -100.0));
        // The chest is buried, and should never be seen.
        self.draw_box(gl, "chest", RED, vec3(1.0, 0.5, 1.0), vec3(0.0, -1.0, -8.0));
        for z in [-8.0, -14.0, -20.0, -26.0] {
            for x in [-5.0, 5.0] {
                self.draw_box(
                    gl,
                    "pillar",
                    MARBLE,
                    vec3(0.5, 3.5, 0.5),
                    vec3(x, 3.5, z),
                );
            }
        }
        // The poster stands 0.05 out from the wall.
        let wall = vec3(0.0, 30.0, -200.0);
        self.draw_box(gl, "wall", NAVY, vec3(70.0, 30.0, 1.0), wall);
        self.draw_box(gl, "poster", YELLOW, vec3(26.0, 20.0, 1.05), wall);
    }
}

impl Demo {
    // doc-region-begin three ways
    fn camera_to_ndc(&self, camera: Traced) -> Traced {
        let (n, f) = (self.near, FAR);
        let frustum = Volume::field_of_view(60_f64.to_radians(), 1.0, n, f);
        let Vertex3 { x, y, z } = camera.xyz();
        let d = -z;
        let squash = |new_d: f64| Vertex3 { x: n * x / d, y: n * y / d, z: -new_d };
        match self.method {
            Method::KeepD => squash(d).in_space("box").ortho(frustum),
            Method::DivideEarly => {
                squash(n + f - n * f / d).in_space("box").ortho(frustum)
            }
            Method::CarryW => camera.perspective(frustum),
        }
    }
    // doc-region-end three ways

    fn draw_box(
        &self,
        gl: &mut Frame,
        space: &'static str,
        color: Color,
        half_size: Vector3<f64>,
        center: Vector3<f64>,
    ) {
        let to_world = Chain::from_space(space)
            .scale(half_size)
            .translate(center)
            .in_space("world");
        let to_camera = Chain::from_space("world")
            .translate(-self.position)
            .rotate_y(-self.yaw)
            .in_space("camera");
        draw_solid(
            gl,
            &cube(),
            color,
            vec3(0.2, 0.68, 0.7).normalize(),
            |corner| to_world.apply(corner),
            |world| self.camera_to_ndc(to_camera.apply(world)),
        );
    }

    fn walk(&mut self, distance: f64) {
        self.position += vec3(-self.yaw.sin(), 0.0, -self.yaw.cos()) * distance;
    }

    fn move_near(&mut self, factor: f64) {
        self.near = (self.near * factor).clamp(0.001, 10.0);
    }
}
