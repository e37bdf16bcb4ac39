//! Chapter 25b: shaders, by hand.

mod emblem;

use cgmath::{InnerSpace, Matrix4, Rad, Vector2, Vector3, vec2, vec3};
use common::TICK;
use common::stages::prelude::*;

const COLUMNS: u32 = 36;
const ROWS: u32 = 12;

const HORIZON: Color = Color::rgb(1.0, 0.88, 0.72);
const ZENITH: Color = Color::rgb(0.36, 0.62, 0.9);
const WOOD: Color = Color::rgb(0.36, 0.24, 0.16);
const RED: Color = Color::rgb(0.92, 0.3, 0.2);

// doc-region-begin uniforms
/// What stays the same for every vertex and fragment of one draw.
struct Uniforms {
    flag_to_clip: Matrix4<f64>,
    seconds: f64,
    wind: f64,
    texture: Image,
}

/// What passes from the vertex stage to the fragment stage: (u, v), and the light.
type Values = (Vector2<f64>, f32);
// doc-region-end uniforms

// doc-region-begin vertex stage
fn vertex_stage(uv: Vector2<f64>, uniforms: &Uniforms) -> (Vertex4, Values) {
    let at = on_flag(uv, uniforms);
    let position = uniforms.flag_to_clip * at.extend(1.0);
    (position.into(), (uv, light(uv, uniforms)))
}

/// The flag is 3 wide and 2 high. Its ripples grow with distance from the pole.
fn on_flag(uv: Vector2<f64>, uniforms: &Uniforms) -> Vector3<f64> {
    let ripple = (9.0 * uv.x + 2.0 * uv.y - 4.0 * uniforms.seconds).sin();
    vec3(3.0 * uv.x, 2.0 * uv.y, uniforms.wind * uv.x * ripple)
}
// doc-region-end vertex stage

// doc-region-begin light
fn light(uv: Vector2<f64>, uniforms: &Uniforms) -> f32 {
    let at = on_flag(uv, uniforms);
    let across = on_flag(uv + vec2(0.01, 0.0), uniforms) - at;
    let up = on_flag(uv + vec2(0.0, 0.01), uniforms) - at;
    let normal = across.cross(up).normalize();
    let to_sun = vec3(0.48, 0.36, 0.8);
    (0.5 + 0.5 * normal.dot(to_sun).max(0.0)) as f32
}
// doc-region-end light

// doc-region-begin coordinates
fn coordinates((uv, _): Values, _: &Uniforms) -> Color {
    Color::rgb(uv.x as f32, uv.y as f32, 0.0)
}
// doc-region-end coordinates

// doc-region-begin rings
fn rings((uv, light): Values, _: &Uniforms) -> Color {
    let from_middle = vec2(3.0 * uv.x - 1.5, 2.0 * uv.y - 1.0).magnitude();
    let ring = (4.0 * from_middle) as i32;
    let color = if ring % 2 == 0 { RED } else { Color::WHITE };
    color.times(light)
}
// doc-region-end rings

// doc-region-begin textured
fn textured((uv, light): Values, uniforms: &Uniforms) -> Color {
    uniforms.texture.texel(uv.x, uv.y).times(light)
}

fn repeated((uv, light): Values, uniforms: &Uniforms) -> Color {
    uniforms.texture.texel(3.0 * uv.x, 3.0 * uv.y).times(light)
}
// doc-region-end textured

type FragmentStage = fn(Values, &Uniforms) -> Color;

const STAGES: [(&str, FragmentStage); 4] = [
    ("coordinates", coordinates),
    ("rings", rings),
    ("textured", textured),
    ("repeated", repeated),
];

/// The (u, v) of each corner of a grid of quads.
fn grid() -> Vec<Vector2<f64>> {
    let mut vertices = Vec::new();
    for row in 0..ROWS {
        for column in 0..COLUMNS {
            for (right, up) in [(0, 0), (1, 0), (1, 1), (0, 1)] {
                let u = f64::from(column + right) / f64::from(COLUMNS);
                vertices.push(vec2(u, f64::from(row + up) / f64::from(ROWS)));
            }
        }
    }
    vertices
}

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    /// Which of the fragment stages is in use.
    stage: usize,
    seconds: f64,
    paused: bool,
    /// How far the ripples stand out at the flag's free end.
    wind: f64,
    /// How far the flag has swung round its pole.
    angle: f64,
}

impl Default for Demo {
    fn default() -> Demo {
        Demo {
            stage: 2,
            seconds: 0.0,
            paused: true,
            wind: 0.35,
            angle: 0.25,
        }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "Shaders, by hand";
    const KEYS: &[Binding<Self>] = &[
        press(Key::Num1, "u and v as colours", |demo| demo.stage = 0),
        press(Key::Num2, "rings", |demo| demo.stage = 1),
        press(Key::Num3, "the texture", |demo| demo.stage = 2),
        press(Key::Num4, "the texture, repeated", |demo| demo.stage = 3),
        hold(Key::W, "more wind", |demo| demo.wind = (demo.wind + 0.01).min(0.8)),
        hold(Key::S, "less wind", |demo| demo.wind = (demo.wind - 0.01).max(0.0)),
        hold(Key::Left, "swing the flag away", |demo| demo.angle += 0.02),
        hold(Key::Right, "swing it towards you", |demo| demo.angle -= 0.02),
        press(Key::Space, "start or stop the clock", |demo| demo.paused = !demo.paused),
    ];

    fn tick(&mut self) {
        if !self.paused {
            self.seconds += TICK.as_secs_f64();
        }
    }

    fn is_moving(&self) -> bool {
        !self.paused
    }

    fn status(&self) -> String {
        format!("fragment stage: {}", STAGES[self.stage].0)
    }
}

impl Demo {
    fn flag_to_clip(&self) -> Matrix4<f64> {
        cgmath::perspective(Rad(0.75), 1.0, 1.0, 20.0)
            * Matrix4::from_angle_x(Rad(-0.25))
            * Matrix4::from_translation(vec3(-1.45, 0.45, -4.7))
            * Matrix4::from_angle_y(Rad(self.angle))
    }

    // doc-region-begin draw flag
    fn draw_flag(&self, target: &mut Framebuffer) {
        let uniforms = Uniforms {
            flag_to_clip: self.flag_to_clip(),
            seconds: self.seconds,
            wind: self.wind,
            texture: emblem::emblem(),
        };
        let (_, fragment_stage) = STAGES[self.stage];
        draw(
            &grid(),
            |&uv| vertex_stage(uv, &uniforms),
            |values| fragment_stage(values, &uniforms),
            target,
        );
    }
    // doc-region-end draw flag

    fn draw_pole(&self, target: &mut Framebuffer) {
        let facing_us = self.flag_to_clip() * Matrix4::from_angle_y(Rad(-self.angle));
        draw(
            &[(-0.08, -4.0), (0.0, -4.0), (0.0, 2.15), (-0.08, 2.15)],
            |&(x, y)| ((facing_us * vec3(x, y, 0.0).extend(1.0)).into(), x),
            |x: f64| WOOD.times((1.5 + 9.0 * x) as f32),
            target,
        );
    }
}

// doc-region-begin draw sky
fn draw_sky(target: &mut Framebuffer) {
    draw(
        &[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)],
        |&(x, y)| (Vertex4 { x, y, z: 0.0, w: 1.0 }, (y + 1.0) / 2.0),
        |height| HORIZON.lerp(ZENITH, height),
        target,
    );
}
// doc-region-end draw sky

// doc-region-begin draw
impl DrawWithStages for Demo {
    fn draw_into(&self, target: &mut Framebuffer) {
        target.use_square_viewport(HORIZON);
        target.state.mode = Mode::Quads;
        draw_sky(target);
        target.state.depth_test = Some(DepthFunc::Less);
        self.draw_pole(target);
        self.draw_flag(target);
    }
}
// doc-region-end draw
