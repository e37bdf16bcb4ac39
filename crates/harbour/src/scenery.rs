//! What surrounds the solid harbour: the sky, the sea and the glow of its lamps.

use std::f64::consts::TAU;

use cgmath::prelude::*;
use cgmath::{Vector2, Vector3, vec2, vec3};
use common::prelude::*;

use crate::flat::{Cutout, FAR_HILLS, FULL_MOON, MOONLIGHT, ONE_CLOUD, STARS};
use crate::noise::noise;
use crate::palette::*;
use crate::town::{self, Face, Finish, LIGHT, Solid, vector, vertex};
use crate::walker::Walker;

/// A corner of a triangle in the world, with a colour of its own.
pub type Tinted = (Vertex3, Color);

/// How far away the sky is.
const SKY_DISTANCE: f64 = 2000.0;

/// The drawings on the sky from the back to the front, each with its place on the paper.
pub fn in_the_sky(
    walker: &Walker,
    seconds: f64,
) -> Vec<(&'static [Cutout], Vector2<f64>)> {
    let at = |x: f64, y: f64| vec2(x + walker.sky_shift(x), y);
    let mut drawings = Vec::new();
    drawings.extend([-320.0, -160.0, 0.0, 160.0].map(|x| (STARS, at(x, 8.0))));
    drawings.push((FULL_MOON, vec2(walker.sky_shift(33.0), 7.0)));
    let clouds =
        [(2.0, 34.0), (72.0, 39.0), (-130.0, 20.0), (170.0, 16.0), (280.0, 28.0)];
    drawings.extend(clouds.map(|(x, y)| (ONE_CLOUD, at(x + 0.6 * seconds, y))));
    drawings.push((FAR_HILLS, at(0.0, 0.0)));
    drawings
}

/// The sky's colours, with nothing in front of them.
pub fn clear_sky(walker: &Walker) -> Vec<Tinted> {
    let heights = [60.0, 45.0, 34.0, 25.0, 17.0, 10.0, 4.0, -1.0, -6.0];
    let rows = Vec::from_iter(heights.into_iter().zip(SKY));
    gradient(&rows, |paper| walker.far_away(paper, SKY_DISTANCE))
}

/// Level strips across the paper, whose colours go from each row's to the next's. A
/// strip of one colour is several times quicker to fill than one that is interpolated.
fn gradient(rows: &[(f64, Color)], place: impl Fn(Vertex) -> Vertex3) -> Vec<Tinted> {
    const STEPS: u8 = 14;
    let mut triangles = Vec::new();
    for pair in rows.windows(2) {
        let [(from_y, from), (to_y, to)] = [pair[0], pair[1]];
        for step in 0..STEPS {
            let share = (f32::from(step) + 0.5) / f32::from(STEPS);
            let color =
                Color { a: from.a + (to.a - from.a) * share, ..mix(from, to, share) };
            let row = |step: u8| {
                let y = from_y + (to_y - from_y) * f64::from(step) / f64::from(STEPS);
                [-80.5, 80.5].map(|x| (place(Vertex { x, y }), color))
            };
            triangles.extend(strip(&[row(step), row(step + 1)]));
        }
    }
    triangles
}

/// The stars, the moon, the clouds and the far hills, each a little nearer than the last.
pub fn skyline(walker: &Walker, seconds: f64) -> Vec<Tinted> {
    let (mut triangles, mut distance) = (Vec::new(), SKY_DISTANCE);
    for (shapes, position) in in_the_sky(walker, seconds) {
        for shape in shapes {
            distance -= 5.0;
            let place =
                |paper: Vertex| walker.far_away(paper.translate(position), distance);
            fan(&mut triangles, shape, place);
        }
    }
    triangles
}

/// The top of the sea. It hides less of the reflections, the flatter we look across it.
pub fn water(walker: &Walker, seconds: f64) -> Vec<Tinted> {
    let rows = [
        (-6.58, SEA[0], 0.5),
        (-9.0, SKY[4], 0.6),
        (-14.0, SEA[3], 0.52),
        (-23.0, SEA[6], 0.52),
        (-43.0, SEA[6], 0.84),
    ];
    // The place on the water that is seen at a point of the paper.
    let afloat = |paper: Vertex, y: f64| {
        let distance = (y - walker.position.y) / walker.far_away(paper, 1.0).y;
        Vertex3 { y, ..walker.far_away(paper, distance) }
    };
    let rows = rows.map(|(y, color, a)| (y, Color { a, ..color }));
    let mut triangles = gradient(&rows, |paper| afloat(paper, 0.0));
    for ripple in ripples(seconds) {
        let color = Color { a: 0.55, ..ripple.color };
        triangles.extend(
            ripple
                .triangles()
                .iter()
                .map(|&n| (ripple.corners[n], color)),
        );
    }
    for (row, streak) in MOONLIGHT.iter().enumerate() {
        let sway = (1.4 * seconds + 2.4 * row as f64).sin() * (0.4 + 0.1 * row as f64);
        let shift = walker.sky_shift(33.0) + sway;
        let streak = Cutout {
            color: Color { a: 0.9 - 0.03 * row as f32, ..MOON },
            ..*streak
        };
        fan(&mut triangles, &streak, |it| afloat(it.translate(vec2(shift, 0.0)), 0.1));
    }
    triangles
}

/// Small waves, which grow and fade where they are.
pub fn ripples(seconds: f64) -> Vec<Face> {
    let ripple = |n: i32| {
        // Thickest round the jetty, where they are seen from nearby.
        let middle = match n < 130 {
            true => vec3(
                -100.0 + 190.0 * noise(n, 1).powi(2),
                0.08,
                4.0 + 86.0 * noise(n, 2),
            ),
            false => vec3(-10.0 + 90.0 * noise(n, 1), 0.08, -30.0 - 70.0 * noise(n, 2)),
        };
        let size = 0.55 + 0.45 * (0.9 * seconds + f64::from(n)).sin();
        let along = vec3(0.72, 0.0, 0.69) * size * (2.0 + 3.0 * noise(n, 3));
        let across = vec3(0.69, 0.0, -0.72) * size * 0.6;
        Face {
            corners: [-along, -across, along, across].map(|it| vertex(middle + it)),
            color: [SEA[2], SEA[3], SEA[2], SEA[1]][n as usize % 4],
            finish: Finish::Glow,
            is_curved: false,
        }
    };
    (0..160).map(ripple).collect()
}

/// Those that lie well inside [`town::pool`].
pub fn ripples_in_pool(seconds: f64) -> Vec<Face> {
    let mut ripples = ripples(seconds);
    ripples
        .retain(|it| vector(it.corners[0]).distance(town::CENTER) < town::RADIUS - 8.0);
    ripples
        .iter_mut()
        .for_each(|it| it.color = mix(BLUE, CREAM, 0.35));
    ripples
}

/// The lantern's glass, then the two beams, then a halo round each lamp.
pub fn glass_and_glow(harbour: &Solid, eye: Vector3<f64>, seconds: f64) -> Vec<Tinted> {
    let mut triangles = Vec::new();
    for pane in harbour
        .faces
        .iter()
        .filter(|face| face.finish == Finish::Glass)
    {
        triangles.extend(
            pane.triangles()
                .iter()
                .map(|&n| (pane.corners[n], pane.color)),
        );
    }
    let glow = |at: Vector3<f64>, a| (vertex(at), Color { a, ..LAMP });

    let (lamp, angle) = (vector(LIGHT), 0.35 * seconds + 0.72);
    for way in [1.0, -1.0] {
        let along = vec3(angle.cos(), 0.0, -angle.sin()) * way;
        // A flat wedge that is turned to face the eye passes for a cone.
        let aside = along.cross(eye - lamp).normalize();
        for side in [aside, -aside] {
            let rows = [(0.0, 0.95), (25.0, 0.55), (70.0, 0.25), (150.0, 0.0)].map(
                |(reach, a)| {
                    let middle = lamp + along * reach;
                    [
                        glow(middle, a),
                        glow(middle + side * (1.8 + 0.09 * reach), 0.1 * a),
                    ]
                },
            );
            triangles.extend(strip(&rows));
        }
    }

    for &(at, reach) in &harbour.lamps {
        let to_eye = (eye - vector(at)).normalize();
        let right = vec3(to_eye.z, 0.0, -to_eye.x) * reach;
        let (up, middle) = (to_eye.cross(right), vector(at) + to_eye * 0.35 * reach);
        let spoke = |n: i32| {
            let (sin, cos) = (TAU * f64::from(n) / 12.0).sin_cos();
            let out = right * cos + up * sin;
            [glow(middle + out * 0.4, 0.2), glow(middle + out, 0.0)]
        };
        for n in 0..12 {
            let (from, to) = (spoke(n), spoke(n + 1));
            triangles.extend([glow(middle, 0.75), from[0], to[0]]);
            triangles.extend(strip(&[from, to]));
        }
    }
    triangles
}

/// Two triangles between each pair of corners and the next.
fn strip(rows: &[[Tinted; 2]]) -> Vec<Tinted> {
    let quads = rows.windows(2).map(|it| (it[0], it[1]));
    quads
        .flat_map(|([a, b], [c, d])| [a, c, d, a, d, b])
        .collect()
}

fn fan(triangles: &mut Vec<Tinted>, shape: &Cutout, place: impl Fn(Vertex) -> Vertex3) {
    let corner = |[x, y]: [f64; 2]| (place(Vertex { x, y }), shape.color);
    for pair in shape.corners[1..].windows(2) {
        triangles.extend([shape.corners[0], pair[0], pair[1]].map(corner));
    }
}
