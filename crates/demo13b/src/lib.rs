//! Chapter 13b: vectors.

use cgmath::{Vector2, vec2};
use common::format::list;
use common::prelude::*;

const BACKGROUND: Color = Color::rgb(0.04, 0.08, 0.12);
const SILVER: Color = Color::rgb(0.7, 0.78, 0.85);
const YELLOW: Color = Color::rgb(1.0, 0.8, 0.0);

/// The mirror is a circle of this radius about the origin, and the lamp is on it.
const RADIUS: f64 = 90.0;
const ORIGIN: Vertex = Vertex { x: 0.0, y: 0.0 };
const LAMP: Vertex = Vertex { x: 0.0, y: -RADIUS };
const BOUNCES: u32 = 44;

/// In its own space, the lamp points along x.
const NOZZLE: [Vertex; 3] = [
    Vertex { x: -6.0, y: -6.0 },
    Vertex { x: 14.0, y: 0.0 },
    Vertex { x: -6.0, y: 6.0 },
];

// doc-region-begin length
fn length(v: Vector2<f64>) -> f64 {
    (v.x * v.x + v.y * v.y).sqrt()
}

/// The unit vector that points the same way as `v`, which must not be (0, 0).
fn normalize(v: Vector2<f64>) -> Vector2<f64> {
    v / length(v)
}
// doc-region-end length

// doc-region-begin lerp
/// The point that is the fraction `t` of the way from `from` to `to`.
fn lerp(from: Vertex, to: Vertex, t: f64) -> Vertex {
    from.translate((to - from) * t)
}
// doc-region-end lerp

// doc-region-begin dot and reflect
fn dot(a: Vector2<f64>, b: Vector2<f64>) -> f64 {
    a.x * b.x + a.y * b.y
}

/// `v` after it bounces off a mirror. `normal` must be a unit vector.
fn reflect(v: Vector2<f64>, normal: Vector2<f64>) -> Vector2<f64> {
    v - normal * (2.0 * dot(v, normal))
}
// doc-region-end dot and reflect

/// The state of the scene: the target is `t` of the way along its latest glide.
#[derive(Clone)]
pub struct Demo {
    from: Vertex,
    to: Vertex,
    t: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        let start = Vertex { x: 30.0, y: -50.0 };
        Demo { from: start, to: start, t: 1.0 }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Vectors";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "target left", |demo| demo.nudge(vec2(-0.25, 0.0))),
        hold(Key::Right, "target right", |demo| demo.nudge(vec2(0.25, 0.0))),
        hold(Key::Up, "target up", |demo| demo.nudge(vec2(0.0, 0.25))),
        hold(Key::Down, "target down", |demo| demo.nudge(vec2(0.0, -0.25))),
        press(Key::Num3, "glide to a triangle", |demo| demo.glide(60.0)),
        press(Key::Num4, "glide to a square", |demo| demo.glide(45.0)),
        press(Key::Num5, "glide to a star", |demo| demo.glide(72.0)),
    ];
    const POINTER: &[(&str, &str)] = &[("drag", "move the target")];

    fn pointer(&mut self, pointer: Pointer) {
        if pointer.action == PointerAction::Drag {
            self.place((pointer.ndc() - ORIGIN) * 100.0);
        }
    }

    // doc-region-begin tick
    fn tick(&mut self) {
        self.t = (self.t + 1.0 / 120.0).min(1.0);
    }

    fn is_moving(&self) -> bool {
        self.t < 1.0
    }
    // doc-region-end tick

    fn status(&self) -> String {
        let (target, aim) = (self.target(), self.target() - LAMP);
        let degrees = aim.y.atan2(aim.x).to_degrees();
        let at = list(&[target.x, target.y].map(f64::round));
        format!("target at {at}, lamp at {degrees:.1} degrees")
    }
}

impl Demo {
    // doc-region-begin glide
    fn target(&self) -> Vertex {
        let eased = self.t * self.t * (3.0 - 2.0 * self.t);
        lerp(self.from, self.to, eased)
    }

    /// Sets off for a place that the lamp sees at this angle.
    fn glide(&mut self, degrees: f64) {
        let angle = degrees.to_radians();
        self.from = self.target();
        self.to = LAMP.translate(vec2(angle.cos(), angle.sin()) * 80.0);
        self.t = 0.0;
    }
    // doc-region-end glide

    fn nudge(&mut self, offset: Vector2<f64>) {
        self.place(self.target() - ORIGIN + offset);
    }

    /// The target stays inside the mirror, so it is never on top of the lamp.
    fn place(&mut self, mut offset: Vector2<f64>) {
        if length(offset) > 80.0 {
            offset = normalize(offset) * 80.0;
        }
        let at = ORIGIN.translate(offset);
        *self = Demo { from: at, to: at, t: 1.0 };
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        draw_in_square_viewport(gl, BACKGROUND);
        draw_disc(gl, SILVER, ORIGIN, RADIUS + 2.0);
        draw_disc(gl, Color::BLACK, ORIGIN, RADIUS);
        self.draw_beam(gl);
        self.draw_lamp(gl);
        draw_disc(gl, Color::WHITE, self.target(), 3.0);
    }
}

impl Demo {
    // doc-region-begin lamp
    fn draw_lamp(&self, gl: &mut Frame) {
        let aim = self.target() - LAMP;
        let angle = aim.y.atan2(aim.x);

        gl.color(YELLOW);
        gl.begin(Mode::Triangles);
        for corner in NOZZLE {
            let world = corner
                .in_space("lamp")
                .rotate(angle)
                .translate(LAMP - ORIGIN)
                .in_space("world");
            gl.vertex(to_ndc(world));
        }
        gl.end();
    }
    // doc-region-end lamp

    // doc-region-begin beam
    fn draw_beam(&self, gl: &mut Frame) {
        let mut start = LAMP;
        let mut direction = normalize(self.target() - LAMP);
        for bounce in 0..BOUNCES {
            let halfway = dot(ORIGIN - start, direction);
            let end = start.translate(direction * (2.0 * halfway));
            draw_stripe(gl, fading(bounce), start, end);

            direction = reflect(direction, normalize(ORIGIN - end));
            start = end;
        }
    }
    // doc-region-end beam
}

/// Colours can be interpolated too: this runs from yellow to violet.
fn fading(bounce: u32) -> Color {
    let t = bounce as f32 / BOUNCES as f32;
    Color::rgb(1.0 - 0.55 * t, 0.8 - 0.7 * t, 0.1 + 0.8 * t)
}

/// A line with some width. `across` is the quarter turn of a short piece of it.
fn draw_stripe(gl: &mut Frame, color: Color, start: Vertex, end: Vertex) {
    let along = normalize(end - start) * 0.35;
    let across = vec2(-along.y, along.x);
    gl.color(color);
    gl.begin(Mode::Quads);
    for (point, side) in
        [(start, -across), (end, -across), (end, across), (start, across)]
    {
        gl.vertex(to_ndc(point.translate(side).in_space("world")));
    }
    gl.end();
}

fn draw_disc(gl: &mut Frame, color: Color, center: Vertex, radius: f64) {
    gl.color(color);
    gl.begin(Mode::TriangleFan);
    for corner in circle_corners(radius) {
        gl.vertex(to_ndc(corner.translate(center - ORIGIN).in_space("world")));
    }
    gl.end();
}

fn to_ndc(world: Traced) -> Traced {
    world.scale(vec2(0.01, 0.01)).in_space("NDC")
}
