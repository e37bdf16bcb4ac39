//! Project 2: a solar system.

mod known;
mod parts;
pub(crate) mod solution;
mod starter;
mod variants;

use cgmath::{InnerSpace, Matrix4, Rad, Vector3, vec3};
use common::prelude::*;
use spaces::Vertex4;

pub use self::parts::*;
use crate::shapes::{BACKGROUND, BLUE, GREY, WHITE, YELLOW, at3, ring};
use crate::{Exercise, Scene, Value};

/// The function or functions of each stage.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is described where it is written")]
pub struct Work {
    pub globe_point: fn(f64, f64) -> Vertex3,
    pub draw_globe: fn(&mut Frame, &MatrixStack, [Color; 2]),
    pub world_to_camera: fn(Camera) -> Matrix4<f64>,
    pub camera_to_clip: fn(Size) -> Matrix4<f64>,
    pub walk: fn(Camera, f64, f64, f64) -> Vector3<f64>,
    pub hub_to_parent: fn(&Body, f64) -> Matrix4<f64>,
    pub globe_to_hub: fn(&Body, f64) -> Matrix4<f64>,
    pub draw_body: fn(&mut Frame, &mut MatrixStack, &Body, f64),
    pub world_to_ground: fn(&Body, f64, f64) -> Matrix4<f64>,
}

const PLACES: &[[f64; 2]] = &[[0.0, 0.5], [0.6, 0.0], [0.8, 2.0], [-1.2, 4.0]];

/// Its stages and known mistakes.
pub fn exercise() -> Exercise<Work> {
    let stages = Exercise::new(module_path!(), solution::WORK)
        .lesson::<solution::Demo>()
        .stage("a globe", ["latitude", "longitude"], PLACES, globe_point)
        .vary(&["latitude"], -1.57..=1.57, 0.01)
        .vary(&["longitude"], 0.0..=std::f64::consts::TAU, 0.01)
        .cases(["seen from latitude", "longitude"], PLACES, globe)
        .extra_cases(4)
        .stage(
            "the camera",
            ["yaw", "pitch"],
            &[[0.0, 0.0], [0.5, 0.0], [-0.7, -0.4]],
            view,
        )
        .vary(&["yaw"], -3.2..=3.2, 0.01)
        .vary(&["pitch"], -1.5..=1.5, 0.01)
        .cases(
            ["width", "height"],
            &[[500.0, 500.0], [800.0, 500.0], [300.0, 600.0]],
            projection,
        )
        .stage(
            "walking",
            ["from z", "yaw", "pitch", "forwards", "right", "up"],
            &[
                [80.0, 0.0, 0.0, 20.0, 0.0, 0.0],
                [80.0, 0.6, 0.0, 20.0, 10.0, 0.0],
                [-70.0, 2.0, -0.8, -15.0, 10.0, 5.0],
                [45.0, 0.0, 0.0, 15.0, 0.0, 0.0],
                [45.0, 0.4, 0.3, 20.0, -5.0, 10.0],
            ],
            walking,
        )
        .vary(&["yaw"], -3.2..=3.2, 0.01)
        .vary(&["forwards", "right", "up"], -30.0..=30.0, 1.0)
        .stage(
            "years and days",
            ["time", "year", "slope"],
            &[[0.0, 40.0, 0.0], [10.0, 40.0, 0.0], [7.0, 40.0, 0.0], [23.0, 30.0, 0.3]],
            orbit,
        )
        .vary(&["time"], 0.0..=60.0, 0.5)
        .vary(&["slope"], -1.0..=1.0, 0.01)
        .cases(
            ["time", "day", "tilt"],
            &[[0.0, 8.0, 0.0], [10.0, 8.0, 0.0], [7.0, 5.0, 0.4], [23.0, 7.0, -0.6]],
            spin,
        )
        .vary(&["time"], 0.0..=60.0, 0.5)
        .stage(
            "the whole family",
            ["generations", "time"],
            &[[1.0, 9.0], [2.0, 33.0], [3.0, 52.0], [4.0, 20.0]],
            family,
        )
        .extra_cases(4)
        .stage(
            "standing on a planet",
            ["latitude", "time", "tilt"],
            &[[0.0, 0.0, 0.0], [0.5, 0.0, 0.0], [0.5, 4.0, 0.0], [-0.9, 17.0, 0.4]],
            ground,
        )
        .vary(&["latitude"], -1.5..=1.5, 0.01)
        .vary(&["time"], 0.0..=30.0, 0.5)
        .vary(&["tilt"], -1.0..=1.0, 0.01);
    known::add_to(stages)
}

fn transform(matrix: Matrix4<f64>, point: Vertex3) -> Option<Vertex3> {
    Vertex4::from(point).multiply(matrix).divide()
}

/// Counts the place to which a function's matrix sends a point.
fn count_point(
    scene: &mut Scene,
    function: &str,
    matrix: Matrix4<f64>,
    point: Vertex3,
) {
    let label = format!("the place to which `{function}` sends {}", Value::from(point));
    scene.value(label, transform(matrix, point));
}

/// Counts where a matrix puts the origin, and then one step along each axis.
fn count_axes(scene: &mut Scene, function: &str, matrix: Matrix4<f64>) {
    count_point(scene, function, matrix, at3(0.0, 0.0, 0.0));
    for (axis, column) in [("y", matrix.y), ("x", matrix.x), ("z", matrix.z)] {
        let label = format!("what `{function}` makes of one step along {axis}");
        scene.value(label, column.truncate());
    }
}

/// A new picture with a depth test, and a stack that looks at the origin from `distance`.
fn look(
    scene: &mut Scene,
    side: f64,
    turn: Matrix4<f64>,
    distance: f64,
) -> MatrixStack {
    // The slices narrow to nothing at the poles.
    scene.forgive_pixels(4);
    let gl = scene.canvas(side, side);
    draw_in_square_viewport(gl, BACKGROUND);
    gl.clear(Buffer::Depth);
    gl.enable(Feature::DepthTest);
    let mut stack = MatrixStack::new();
    stack.push("camera", solution::camera_to_clip(gl.size()));
    stack.push("world", Matrix4::from_translation(vec3(0.0, 0.0, -distance)) * turn);
    stack
}

fn globe_point(work: Work, [latitude, longitude]: [f64; 2], scene: &mut Scene) {
    let point = (work.globe_point)(latitude, longitude);
    let enlarged = |it: Vertex3| it.scale(vec3(60.0, 60.0, 60.0));
    scene.look_down_on_floor();
    scene.outline(GREY, ring(1.0, 32).map(|it| enlarged(at3(it.x, 0.0, it.y))));
    scene.line(WHITE, [at3(0.0, 0.0, 0.0), enlarged(point)]);
    scene.dot(WHITE, enlarged(point));
    scene.value("`globe_point`", point);
}

fn globe(work: Work, [latitude, longitude]: [f64; 2], scene: &mut Scene) {
    let turn =
        Matrix4::from_angle_x(Rad(latitude)) * Matrix4::from_angle_y(Rad(-longitude));
    let stack = look(scene, 300.0, turn, 2.4);
    (work.draw_globe)(scene.gl(), &stack, [BLUE, WHITE]);
}

fn floor_through(scene: &mut Scene, world_to_clip: Matrix4<f64>) {
    scene.look(Chain::default().step(spaces::Step::Matrix(world_to_clip)));
    scene.floor();
}

fn view(work: Work, [yaw, pitch]: [f64; 2], scene: &mut Scene) {
    let [x, y, z] =
        scene.inputs([("x", 10.0), ("y", 40.0), ("z", 150.0)], -150.0..=150.0, 1.0);
    let view = (work.world_to_camera)(Camera { position: vec3(x, y, z), yaw, pitch });
    floor_through(scene, solution::camera_to_clip(Scene::SIZE) * view);
    count_point(scene, "world_to_camera", view, at3(x, y, z));
    count_axes(scene, "world_to_camera", view);
}

fn projection(work: Work, [width, height]: [f64; 2], scene: &mut Scene) {
    let clip =
        (work.camera_to_clip)(Size { width: width as i32, height: height as i32 });
    floor_through(scene, clip * Matrix4::from_translation(vec3(-10.0, -40.0, -150.0)));
    for point in [at3(0.0, 0.0, -0.5), at3(0.0, 5.0, -10.0), at3(5.0, 0.0, -10.0)] {
        count_point(scene, "camera_to_clip", clip, point);
    }
    let deep = |z| transform(clip, at3(0.0, 0.0, z)).is_some_and(|it| it.z <= 1.0);
    scene.value("whether things 4990 ahead are within the far plane", deep(-4990.0));
    scene.value("whether things 5010 ahead are within the far plane", deep(-5010.0));
}

fn walking(
    work: Work,
    [z, yaw, pitch, forwards, right, up]: [f64; 6],
    scene: &mut Scene,
) {
    let [x, y] = scene.inputs([("from x", 0.0), ("from y", 0.0)], -30.0..=30.0, 1.0);
    let position = vec3(x, y, z);
    // It starts outside the obstacle, and stops well short of its centre.
    scene.assume(
        position.magnitude() > vec3(forwards, right, up).magnitude().max(35.0) + 5.0,
    );
    let to = (work.walk)(Camera { position, yaw, pitch }, forwards, right, up);
    let to = at3(to.x, to.y, to.z);
    scene.look_down_on_floor();
    scene.outline(YELLOW, ring(40.0, 32).map(|it| at3(it.x, 0.0, it.y)));
    scene.line(WHITE, [at3(x, y, z), to]);
    scene.dot(WHITE, to);
    scene.value(format!("the end of a step from ({x}, {y}, {z})"), to);
}

fn draw_placed_globe(scene: &mut Scene, matrix: Matrix4<f64>) {
    scene.look_down_on_floor();
    let placed = |point| Vertex4::from(point).multiply(matrix);
    scene.outline(BLUE, ring(1.0, 24).map(|it| placed(at3(it.x, 0.0, it.y))));
    scene.line(GREY, [0.0, 1.0].map(|z| placed(at3(0.0, 0.0, z))));
    scene.line(WHITE, [-1.0, 1.0].map(|y| placed(at3(0.0, y, 0.0))));
}

fn orbit(work: Work, [time, year, slope]: [f64; 3], scene: &mut Scene) {
    let distance = scene.input("distance", 60.0, 0.0..=80.0, 1.0);
    let hub = (work.hub_to_parent)(&Body { distance, year, slope, ..MARS }, time);
    draw_placed_globe(scene, hub * Matrix4::from_scale(20.0));
    count_axes(scene, "hub_to_parent", hub);
}

fn spin(work: Work, [time, day, tilt]: [f64; 3], scene: &mut Scene) {
    let radius = scene.input("radius", 20.0, 1.0..=60.0, 0.5);
    let globe = (work.globe_to_hub)(&Body { radius, day, tilt, ..MARS }, time);
    draw_placed_globe(scene, globe);
    count_axes(scene, "globe_to_hub", globe);
}

fn family(work: Work, [generations, time]: [f64; 2], scene: &mut Scene) {
    let (body, distance) =
        [(MARS, 50.0), (JUPITER, 110.0), (EARTH, 85.0), (SUN, 560.0)]
            [generations as usize - 1];
    let center = solution::hub_to_parent(&body, time).w.truncate();
    let turn = Matrix4::from_angle_x(Rad(0.6)) * Matrix4::from_translation(-center);
    let mut stack = look(scene, 400.0, turn, distance);
    let depth = |stack: &MatrixStack| {
        stack
            .apply(at3(0.0, 0.0, 0.0))
            .trail()
            .chain
            .steps()
            .count()
    };
    (work.draw_body)(scene.gl(), &mut stack, &body, time);
    scene.value("the number of edges on the stack afterwards", depth(&stack));
}

fn ground(work: Work, [latitude, time, tilt]: [f64; 3], scene: &mut Scene) {
    let usual = [("radius", EARTH.radius), ("day", EARTH.day)];
    let [radius, day] = scene.inputs(usual, 8.0..=20.0, 1.0);
    let planet = Body { radius, day, tilt, slope: tilt / 2.0, ..EARTH };
    let view = (work.world_to_ground)(&planet, latitude, time);
    let center = solution::hub_to_parent(&planet, time).w;
    let [center, sun] = [at3(center.x, center.y, center.z), at3(0.0, 0.0, 0.0)]
        .map(|point| transform(view, point));
    scene.look_down_on_floor();
    for (color, point) in [(BLUE, center), (YELLOW, sun)] {
        let half_way = point.map(|it| it.scale(vec3(0.5, 0.5, 0.5)));
        scene.line(color, half_way.into_iter().chain([at3(0.0, 0.0, 0.0)]));
    }
    scene.value("the planet's centre, seen from the ground,", center);
    scene.value("the Sun's centre, seen from the ground,", sun);
    count_axes(scene, "world_to_ground", view);
}
