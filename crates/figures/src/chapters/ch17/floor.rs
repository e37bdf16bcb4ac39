//! A floor with blocks on it, by which to see the camera move.

use cgmath::Vector3;
use pipeline::Color;
use spaces::Vertex3;

use crate::prelude::*;
use crate::shared::screen::paint;
use crate::shared::solid::{AXES, camera, flat_view, vertex};

/// The floor reaches this far each way, and the camera stays off it.
const REACH: i32 = 4;
const EYE_HEIGHT: f64 = 5.0;
/// Half the width of the camera's box.
const HALF_BOX: f64 = 6.0;
const BLOCK_HEIGHT: f64 = 2.0;

/// The x and z of each block's centre. They are all one size.
const BLOCKS: [(f64, f64, Color); 3] = [
    (-2.0, -3.0, Color::rgb(0.6, 0.2, 1.0)),
    (3.0, -1.0, Color::rgb(0.2, 0.6, 1.0)),
    (-1.0, 3.0, Color::rgb(1.0, 0.8, 0.0)),
];

state! {
    pub(super) struct OverTheFloorArgs {
        position: Point = vec2(3.0, 9.0),
        yaw: f64 = 0.35,
        pitch: f64 = -0.45,
    }
}

pub(super) fn over_the_floor(args: &OverTheFloorArgs) -> Drawn {
    let mut figure = Figure::new("A camera on a map, and the floor as it sees it.");
    let yaw = figure.slider(&args.yaw, "yaw", -0.7..=0.7, 0.01)?;
    let pitch = figure.slider(&args.pitch, "pitch", -1.0..=0.0, 0.01)?;
    let at = vec2(args.position.x.clamp(-6.0, 6.0), args.position.y.clamp(8.0, 12.0));

    let mut map = flat_view(220.0, [-7.0, 7.0, 13.5, -5.0], AXES[0], AXES[2]);
    let reach = f64::from(REACH);
    map.rect([-reach, reach, -reach, reach], MUTED.thin());
    for (x, z, color) in BLOCKS {
        map.rect([x - 1.0, x + 1.0, z - 1.0, z + 1.0], paint(color));
    }
    let forwards = vec2(-yaw.sin(), -yaw.cos());
    map.line(at, at + forwards * 18.0, ACCENT.dashed().thin());
    camera(&mut map, at, forwards);
    map.handle(&args.position, "the camera", at, 0.5, ACCENT);
    map.title("From above");
    figure.panel(map);

    let to_camera = |point: Vertex3| {
        let point = point.translate(-vec3(at.x, EYE_HEIGHT, at.y));
        point.rotate_y(-yaw).rotate_x(-pitch).at3()
    };
    figure.panel(picture(&to_camera));
    Ok(figure)
}

fn picture(to_camera: &dyn Fn(Vertex3) -> Vector3<f64>) -> Panel {
    let mut panel = Panel::sized(290.0, [-HALF_BOX, HALF_BOX, -HALF_BOX, HALF_BOX]);
    panel.frame();
    panel.title("What the camera sees");
    let seen = |x, y, z| to_camera(vertex(x, y, z)).truncate();
    let around = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
    let level = |x: f64, y, z: f64, half: f64| {
        around.map(|(a, b)| seen(x + a * half, y, z + b * half))
    };
    panel.polygon(level(0.0, 0.0, 0.0, REACH.into()), MUTED.thin());
    let tiles = (-REACH..REACH).flat_map(|x| (-REACH..REACH).map(move |z| (x, z)));
    let dark = tiles.filter(|(x, z)| (x + z) % 2 == 0);
    let dark =
        dark.map(|(x, z)| level(f64::from(x) + 0.5, 0.0, f64::from(z) + 0.5, 0.5));
    panel.quads(dark, INK.borderless());

    let mut blocks = BLOCKS;
    let nearness = |&(x, z, _): &(f64, f64, Color)| to_camera(vertex(x, 0.0, z)).z;
    blocks.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    for (x, z, Color { r, g, b, .. }) in blocks {
        let [foot, top] = [0.0, BLOCK_HEIGHT].map(|y| level(x, y, z, 1.0));
        let shaded = |light: f32| paint(Color::rgb(r * light, g * light, b * light));
        for (n, light) in [0.85, 0.62, 0.85, 0.62].into_iter().enumerate() {
            let next = (n + 1) % 4;
            // A side that faces the camera runs from left to right.
            if foot[n].x < foot[next].x {
                panel.polygon([foot[n], foot[next], top[next], top[n]], shaded(light));
            }
        }
        panel.polygon(top, shaded(1.0));
    }
    panel
}
