//! Z-fighting, as the pipeline draws it.

use cgmath::vec3;
use pipeline::{Color, Feature, Frame, Mode, Size};
use spaces::{Vertex3, Volume};

use crate::prelude::*;

const SIDE: i32 = 48;
const DISTANCE: f64 = 400.0;
const GAP: f64 = 0.2;
const WALL: Color = Color::rgb(0.6, 0.2, 1.0);
const POSTER: Color = Color::rgb(1.0, 0.8, 0.0);

fn wall_and_poster(near: f64, turn: f64) -> Frame {
    let frustum = Volume::field_of_view(0.25, 1.0, near, 10_000.0);
    let mut gl = Frame::new(Size { width: SIDE, height: SIDE });
    gl.enable(Feature::DepthTest);
    for (color, half, z) in [(WALL, 120.0, 0.0), (POSTER, 36.0, GAP)] {
        gl.color(color);
        gl.begin(Mode::Quads);
        for (x, y) in [(-half, -half), (half, -half), (half, half), (-half, half)] {
            let turned = Vertex3 { x, y, z }.rotate_y(turn).rotate_x(turn / 2.0);
            gl.vertex(
                turned
                    .translate(vec3(0.0, 0.0, -DISTANCE))
                    .perspective(frustum),
            );
        }
        gl.end();
    }
    gl
}

state! { pub(super) struct ZFightingArgs { turn: f64 = 0.3 } }

pub(super) fn z_fighting(args: &ZFightingArgs) -> Drawn {
    let mut figure = Figure::new("A poster on a wall, with three near planes.");
    let turn = figure.slider(&args.turn, "turn the wall", -0.6..=0.6, 0.01)?;
    for near in [1.0, 0.03, 0.01] {
        let image = pipeline::render(&wall_and_poster(near, turn));
        let all = [0, SIDE, 0, SIDE].map(f64::from);
        let mut panel = Panel::sized(192.0, all);
        panel.title(&format!("near = {near}"));
        panel.rect(all, Style::of(WALL).solid().borderless());
        let mut runs = Vec::new();
        for (y, row) in image.pixels().chunks(SIDE as usize).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                if run[0][..3] == POSTER.to_bytes() {
                    runs.push([x, x + run.len(), y, y + 1].map(|n| n as f64));
                }
                x += run.len();
            }
        }
        panel.rects(&runs, Style::of(POSTER).solid().borderless());
        let step = DISTANCE * DISTANCE / near / f64::from(1 << 24);
        panel.caption(&format!("One step is {} units", num(step)));
        figure.panel(panel);
    }
    Ok(figure)
}
