//! The harbour after chapter 25b: textures, through two shaders that are Rust functions.

use cgmath::prelude::*;
use cgmath::{Matrix4, Vector2, vec2, vec3};
use common::stages::prelude::*;

use crate::scenery::{Tinted, clear_sky, glass_and_glow, skyline, water};
use crate::stage15b::{SUN, lit, to_sun};
use crate::stopwatch::Stopwatch;
use crate::textures;
use crate::town::{self, Finish};
use crate::viewport::use_wide_viewport;
use crate::walker::Walker;

/// The state of the scene.
#[derive(Clone)]
pub struct Demo {
    time: Stopwatch,
    walker: Walker,
}

/// A picture is slow to draw, so nothing moves until the reader asks.
impl Default for Demo {
    fn default() -> Demo {
        let time = Stopwatch { seconds: 0.0, stopped: true };
        Demo { time, walker: Walker::default() }
    }
}

impl Lesson for Demo {
    const TITLE: &str = "The harbour, with textures";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Up, "walk forwards", |demo| demo.walker.walk(0.4)),
        hold(Key::Down, "walk backwards", |demo| demo.walker.walk(-0.4)),
        hold(Key::Left, "look left", |demo| demo.walker.yaw += 0.015),
        hold(Key::Right, "look right", |demo| demo.walker.yaw -= 0.015),
        press(Key::Space, Stopwatch::HELP, |demo| demo.time.toggle()),
    ];

    fn tick(&mut self) {
        self.time.tick();
    }

    fn is_moving(&self) -> bool {
        !self.time.stopped
    }
}

// doc-region-begin stages
/// A corner's colour, its texture coordinates, and the number of its texture.
pub type Values = (Color, Vector2<f64>, f32);

/// A place in the world, and the values that go with it.
pub type Corner = (Vertex3, Values);

/// What is the same for the whole picture.
pub struct Uniforms {
    world_to_clip: Matrix4<f64>,
    textures: [Image; textures::COUNT],
}

/// Sends a corner to clip space, and passes its values on.
pub fn vertex_stage(
    uniforms: &Uniforms,
    &(world, values): &Corner,
) -> (Vertex4, Values) {
    (Vertex4::from(world).multiply(uniforms.world_to_clip), values)
}

/// Darkens the colour by a grey texture.
#[inline]
pub fn fragment_stage(uniforms: &Uniforms, (color, uv, number): Values) -> Color {
    let texture = &uniforms.textures[(number + 0.5) as usize];
    color.times(texture.texel(uv.x, uv.y).r)
}
// doc-region-end stages

impl DrawWithStages for Demo {
    fn draw_into(&self, target: &mut Framebuffer) {
        let uniforms = self.uniforms();
        let vertex = |corner: &Corner| vertex_stage(&uniforms, corner);
        let fragment = |values| fragment_stage(&uniforms, values);
        use_wide_viewport(target);
        target.state.depth_test = Some(DepthFunc::Less);
        draw(&self.solid(), vertex, fragment, target);
        target.state.depth_mask = false;
        target.state.blend = Some(Blend::OVER);
        draw(&self.see_through(), vertex, fragment, target);
    }
}

impl Demo {
    /// The camera and the textures.
    pub fn uniforms(&self) -> Uniforms {
        Uniforms {
            world_to_clip: self.walker.matrix(),
            textures: textures::all(),
        }
    }

    /// The opaque triangles that face the camera, to be drawn with the depth test on.
    pub fn solid(&self) -> Vec<Corner> {
        let (eye, faces) = (self.walker.position, town::at(self.time.seconds).faces);
        let mut corners = untextured(skyline(&self.walker, self.time.seconds));
        for up in [1.0, -1.0] {
            let first = corners.len();
            for face in faces.iter().filter(|face| face.finish != Finish::Glass) {
                let to_eye =
                    vec3(eye.x, up * eye.y, eye.z) - town::vector(face.corners[0]);
                let normal = face.normal();
                if normal.dot(to_eye) > 0.0 {
                    let color = lit(face, normal.dot(to_sun(SUN)));
                    let uv = textures::coordinates(face);
                    let number = textures::number(face.finish) as f32;
                    let corner = |&n: &usize| (face.corners[n], (color, uv[n], number));
                    corners.extend(face.triangles().iter().map(corner));
                }
            }
            corners.extend(untextured(clear_sky(&self.walker)));
            corners[first..]
                .iter_mut()
                .for_each(|corner| corner.0.y *= up);
        }
        corners
    }

    /// The triangles to blend over those, in order, with the depth buffer read-only.
    pub fn see_through(&self) -> Vec<Corner> {
        let (walker, seconds) = (&self.walker, self.time.seconds);
        let glow = glass_and_glow(&town::at(seconds), walker.position, seconds);
        untextured([water(walker, seconds), glow].concat())
    }
}

fn untextured(triangles: Vec<Tinted>) -> Vec<Corner> {
    let corner = |(at, color)| (at, (color, vec2(0.0, 0.0), 0.0));
    triangles.into_iter().map(corner).collect()
}
