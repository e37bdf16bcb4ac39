//! A street in perspective, with nothing more than x / d and y / d.

use common::prelude::*;

use crate::{BLUE, Demo, PADDLE, SQUARE, paddle_to_world};

const GROUND: f64 = -30.0;
const GREY: Color = Color::rgb(0.75, 0.8, 0.85);
const HOUSES: [Color; 3] = [
    Color::rgb(1.0, 0.5, 0.4),
    Color::rgb(0.35, 0.9, 0.75),
    Color::rgb(1.0, 0.65, 0.85),
];

// doc-region-begin project
/// Where a point of camera space appears in NDC, if it is beyond the pane.
fn project(point: Vertex3) -> Option<Vertex> {
    let pane = Volume::field_of_view(45_f64.to_radians(), 1.0, 1.0, 10_000.0);
    let (n, d) = (pane.near, -point.z);
    if d < n {
        return None;
    }
    let image = Vertex { x: n * point.x / d, y: n * point.y / d };
    Some(Vertex { x: image.x / pane.right, y: image.y / pane.top })
}
// doc-region-end project

// doc-region-begin line
fn draw_line(gl: &mut Frame, to_camera: &Chain, from: Vertex3, to: Vertex3) {
    let from = project(to_camera.apply(from).xyz());
    let to = project(to_camera.apply(to).xyz());
    if let (Some(from), Some(to)) = (from, to) {
        gl.begin(Mode::Lines);
        gl.vertex(from);
        gl.vertex(to);
        gl.end();
    }
}
// doc-region-end line

pub fn draw(gl: &mut Frame, demo: &Demo) {
    let to_camera = demo.camera_to_world().inverse();

    // With no depth test, the last line wins, so the far end goes first.
    for n in (0..8).rev() {
        let z = -40.0 - 260.0 * n as f64;
        gl.color(HOUSES[n % 3]);
        draw_house(gl, &to_camera, -160.0, z, [90.0, 130.0, 70.0][n % 3]);
        gl.color(HOUSES[(n + 1) % 3]);
        draw_house(gl, &to_camera, 160.0, z, [120.0, 70.0, 100.0][n % 3]);
    }

    gl.color(GREY);
    let on_ground = |x, z| Vertex3 { x, y: GROUND, z };
    for x in [-50.0, 50.0] {
        draw_line(gl, &to_camera, on_ground(x, 320.0), on_ground(x, -50_000.0));
    }
    for n in 0..30 {
        let z = 300.0 - 50.0 * f64::from(n);
        let dash = [(-2.0, z), (2.0, z), (2.0, z - 25.0), (-2.0, z - 25.0)];
        draw_loop(gl, &to_camera, &dash.map(|(x, z)| on_ground(x, z)));
    }

    for paddle in [&demo.paddle1, &demo.paddle2] {
        gl.color(paddle.color);
        draw_loop(gl, &paddle_to_world(paddle).follow(&to_camera), &PADDLE);
    }
    let square = demo
        .square_to_paddle()
        .follow(&paddle_to_world(&demo.paddle1));
    gl.color(BLUE);
    draw_loop(gl, &square.follow(&to_camera), &SQUARE);
}

/// Two gable ends, joined at their corners.
fn draw_house(gl: &mut Frame, to_camera: &Chain, x: f64, z: f64, eaves: f64) {
    let gable =
        [(-50.0, 0.0), (50.0, 0.0), (50.0, eaves), (0.0, eaves + 45.0), (-50.0, eaves)];
    let [front, back] = [z, z - 150.0].map(|z| {
        gable.map(|(across, up)| Vertex3 { x: x + across, y: GROUND + up, z })
    });
    draw_loop(gl, to_camera, &front);
    draw_loop(gl, to_camera, &back);
    for n in 0..gable.len() {
        draw_line(gl, to_camera, front[n], back[n]);
    }
}

fn draw_loop(gl: &mut Frame, to_camera: &Chain, corners: &[Vertex3]) {
    for n in 0..corners.len() {
        draw_line(gl, to_camera, corners[n], corners[(n + 1) % corners.len()]);
    }
}
