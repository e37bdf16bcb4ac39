//! Chapter 19b: model, view, projection.

use cgmath::{InnerSpace, Matrix, Matrix4, Vector3, vec3};
use common::format::list;
use common::prelude::*;
use common::solids::{cube, draw_solid};

const SKY: Color = Color::rgb(0.6, 0.8, 0.97);
const SEA: Color = Color::rgb(0.15, 0.5, 0.75);
const GRASS: Color = Color::rgb(0.45, 0.75, 0.45);
const CREAM: Color = Color::rgb(1.0, 0.93, 0.8);
const RED: Color = Color::rgb(1.0, 0.3, 0.2);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);

const UP: Vector3<f64> = vec3(0.0, 1.0, 0.0);

/// A box: its space, its colour, half of its size, and its centre.
type Block = (&'static str, Color, Vector3<f64>, Vector3<f64>);

const TOWN: [Block; 7] = [
    ("sea", SEA, vec3(900.0, 1.0, 900.0), vec3(0.0, -2.0, 0.0)),
    ("island", GRASS, vec3(30.0, 1.0, 30.0), vec3(0.0, -1.0, 0.0)),
    ("tower", CREAM, vec3(3.0, 14.0, 3.0), vec3(0.0, 14.0, 0.0)),
    ("hall", CREAM, vec3(7.0, 3.0, 4.0), vec3(-14.0, 3.0, 12.0)),
    ("mill", YELLOW, vec3(3.0, 6.0, 3.0), vec3(15.0, 6.0, -12.0)),
    ("store", CREAM, vec3(4.0, 4.0, 6.0), vec3(-13.0, 4.0, -15.0)),
    ("shed", YELLOW, vec3(4.0, 2.0, 3.0), vec3(12.0, 2.0, 16.0)),
];

/// In its own space the glider faces along -z, as a camera does.
const GLIDER: [Block; 4] = [
    ("body", RED, vec3(0.4, 0.4, 3.0), vec3(0.0, 0.0, 0.0)),
    ("wing", CREAM, vec3(4.5, 0.1, 0.7), vec3(0.0, 0.5, -1.0)),
    ("tail", CREAM, vec3(1.6, 0.1, 0.4), vec3(0.0, 0.2, 2.7)),
    ("fin", RED, vec3(0.1, 0.7, 0.4), vec3(0.0, 1.0, 2.6)),
];

// doc-region-begin axes
/// The right, up and back of something that faces along `forwards`, with its top
/// as close to `up` as it can be.
pub fn axes(forwards: Vector3<f64>, up: Vector3<f64>) -> [Vector3<f64>; 3] {
    assert!(forwards.magnitude() > 0.0, "the target is at the eye: move one of them");
    let n = -forwards.normalize();
    let mut right = up.cross(n);
    if right.magnitude() < 1e-9 {
        // We face straight along `up`, so any axis that crosses our view will do.
        let spare = if n.z.abs() < 0.9 {
            vec3(0.0, 0.0, -1.0)
        } else {
            UP
        };
        right = spare.cross(n);
    }
    let u = right.normalize();
    let v = n.cross(u);
    [u, v, n]
}
// doc-region-end axes

// doc-region-begin model
/// The matrix that puts a model at `p`, with these axes.
pub fn model([u, v, n]: [Vector3<f64>; 3], p: Vector3<f64>) -> Matrix4<f64> {
    from_rows([
        [u.x, v.x, n.x, p.x],
        [u.y, v.y, n.y, p.y],
        [u.z, v.z, n.z, p.z],
        [0.0, 0.0, 0.0, 1.0],
    ])
}
// doc-region-end model

// doc-region-begin look at
/// The view matrix of a camera at `eye` that faces `target`.
pub fn look_at(
    eye: Vector3<f64>,
    target: Vector3<f64>,
    up: Vector3<f64>,
) -> Matrix4<f64> {
    let [u, v, n] = axes(target - eye, up);
    from_rows([
        [u.x, u.y, u.z, -u.dot(eye)],
        [v.x, v.y, v.z, -v.dot(eye)],
        [n.x, n.y, n.z, -n.dot(eye)],
        [0.0, 0.0, 0.0, 1.0],
    ])
}
// doc-region-end look at

// doc-region-begin projection
/// The projection matrix for a field of view in radians.
pub fn projection(field_of_view: f64, aspect: f64, n: f64, f: f64) -> Matrix4<f64> {
    let k = 1.0 / (field_of_view / 2.0).tan();
    from_rows([
        [k / aspect, 0.0, 0.0, 0.0],
        [0.0, k, 0.0, 0.0],
        [0.0, 0.0, -(f + n) / (f - n), -2.0 * f * n / (f - n)],
        [0.0, 0.0, -1.0, 0.0],
    ])
}
// doc-region-end projection

// doc-region-begin from rows
/// A matrix, typed as it looks on paper. cgmath would take these rows for columns.
fn from_rows(rows: [[f64; 4]; 4]) -> Matrix4<f64> {
    Matrix4::from(rows).transpose()
}
// doc-region-end from rows

#[derive(Clone, Copy)]
enum Viewpoint {
    Boat,
    Behind,
    Above,
}

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    viewpoint: Viewpoint,
    time: f64,
    is_flying: bool,
    degrees: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            viewpoint: Viewpoint::Behind,
            time: 0.0,
            is_flying: false,
            degrees: 60.0,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Model, view, projection";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Space, "fly or stop", |demo| demo.is_flying = !demo.is_flying),
        press(Key::Num1, "from behind", |demo| demo.viewpoint = Viewpoint::Behind),
        press(Key::Num2, "from a boat", |demo| demo.viewpoint = Viewpoint::Boat),
        press(Key::Num3, "from above", |demo| demo.viewpoint = Viewpoint::Above),
        hold(Key::Right, "on in time", |demo| demo.time += 0.02),
        hold(Key::Left, "back in time", |demo| demo.time -= 0.02),
        hold(Key::Up, "zoom in", |demo| demo.zoom(-0.5)),
        hold(Key::Down, "zoom out", |demo| demo.zoom(0.5)),
    ];

    fn tick(&mut self) {
        if self.is_flying {
            self.time += 0.008;
        }
    }

    fn is_moving(&self) -> bool {
        self.is_flying
    }

    fn status(&self) -> String {
        let eye: [f64; 3] = self.eye().into();
        let (eye, degrees) = (list(&eye.map(f64::round)), self.degrees);
        format!("eye at {eye}, {degrees}° view")
    }
}

// doc-region-begin flight
/// Where the glider is: it circles the tower, rising and falling.
fn flight(time: f64) -> Vector3<f64> {
    vec3(20.0 * time.sin(), 18.0 + 4.0 * (2.0 * time).sin(), 20.0 * time.cos())
}

impl Demo {
    fn glider_to_world(&self) -> Matrix4<f64> {
        let position = flight(self.time);
        let forwards = flight(self.time + 0.01) - position;
        // Its top leans towards a point high over the tower, so it banks as it turns.
        let up = vec3(0.0, 60.0, 0.0) - position;
        model(axes(forwards, up), position)
    }

    fn eye(&self) -> Vector3<f64> {
        match self.viewpoint {
            Viewpoint::Behind => flight(self.time - 0.3) * 1.7 - UP * 10.0,
            Viewpoint::Boat => vec3(30.0, 3.0, 50.0),
            Viewpoint::Above => flight(self.time) + UP * 40.0,
        }
    }
}
// doc-region-end flight

impl Draw for Demo {
    // doc-region-begin draw
    fn draw(&self, gl: &mut Frame) {
        gl.clear_color(SKY);
        gl.clear(Buffer::Color);
        gl.clear(Buffer::Depth);
        gl.enable(Feature::DepthTest);

        let Size { width, height } = gl.size();
        let aspect = f64::from(width.max(1)) / f64::from(height.max(1));
        let world_to_ndc = Chain::from_space("world")
            .multiply(look_at(self.eye(), flight(self.time), UP))
            .in_space("camera")
            .multiply(projection(self.degrees.to_radians(), aspect, 1.0, 2000.0))
            .in_space("NDC");

        let glider_to_world = Chain::from_space("glider")
            .multiply(self.glider_to_world())
            .in_space("world");

        draw_blocks(gl, &GLIDER, &glider_to_world, &world_to_ndc);
        draw_blocks(gl, &TOWN, &Chain::from_space("world"), &world_to_ndc);
    }
    // doc-region-end draw
}

impl Demo {
    fn zoom(&mut self, degrees: f64) {
        self.degrees = (self.degrees + degrees).clamp(10.0, 120.0);
    }
}

fn draw_blocks(gl: &mut Frame, blocks: &[Block], to_world: &Chain, to_ndc: &Chain) {
    let to_sun = vec3(0.25, 0.7, 0.65).normalize();
    for &(space, color, half_size, center) in blocks {
        let placed = Chain::from_space(space)
            .scale(half_size)
            .translate(center)
            .follow(to_world);
        let place = |corner| placed.apply(corner);
        draw_solid(gl, &cube(), color, to_sun, place, |world| to_ndc.apply(world));
    }
}
