//! What each stage asks of an answer.

use cgmath::{Vector3, Vector4, vec2, vec3, vec4};
use common::prelude::*;
use spaces::Vertex4;

use super::parts::color;
use super::*;
use crate::shapes::{BLUE, FAINT, GREY, WHITE, at, cell, rectangle};
use crate::value::canonical_polygon;
use crate::{Scene, Value};

const GRID: Size = Size { width: 12, height: 10 };
const TINTS: [Vector4<f64>; 3] =
    [vec4(1.0, 0.0, 0.0, 1.0), vec4(0.0, 1.0, 0.0, 1.0), vec4(0.0, 0.0, 1.0, 0.5)];

/// In clip space: inside, past one side, past a corner, out of sight, through the far
/// plane, behind the camera, round the whole volume, touching two planes, with each edge
/// in a plane, and just short of one plane and just past another.
const TO_CLIP: [[[f64; 4]; 3]; 10] = [
    [[-1.0, -1.0, 0.0, 2.0], [1.0, -0.5, 0.5, 2.0], [0.0, 1.0, 0.0, 2.0]],
    [[-0.5, -0.5, 0.0, 1.0], [1.5, 0.0, 0.0, 1.0], [-0.5, 0.5, 0.0, 1.0]],
    [[1.0, 0.5, 0.0, 2.0], [-6.0, 1.5, 1.0, 3.0], [0.0, -7.0, 2.0, 4.0]],
    [[0.8, 1.6, 0.0, 1.0], [1.6, 0.8, 0.0, 1.0], [1.7, 1.7, 0.0, 1.0]],
    [[-1.0, -1.0, 1.0, 2.0], [1.0, -1.0, 1.0, 2.0], [0.0, 2.0, 7.0, 5.0]],
    [[2.0, -1.0, 1.0, 3.0], [-2.0, -1.0, 1.0, 3.0], [0.0, -0.5, -5.0, -2.0]],
    [[-6.0, -3.0, 0.0, 1.0], [6.0, -4.0, 0.5, 1.0], [1.0, 7.0, -0.5, 1.0]],
    [[-2.0, -1.0, 0.0, 2.0], [2.0, -1.0, 0.0, 2.0], [0.0, 1.0, 0.0, 2.0]],
    [[0.0, 2.0, 2.0, 2.0], [2.0, 0.0, 2.0, 2.0], [2.0, 2.0, 0.0, 2.0]],
    [[-1.0, -1.0, 0.0, 2.0], [1.99, -0.5, 0.0, 2.0], [0.0, 2.02, 0.0, 2.0]],
];

pub fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.height).flat_map(move |row| (0..size.width).map(move |it| (it, row)))
}

fn four(numbers: Vector4<f64>) -> [f64; 4] {
    numbers.into()
}

fn paint(scene: &mut Scene, color: Color, (column, row): Cell) {
    scene.fill(color, cell(column as usize, row as usize));
}

/// Starts the picture again, as the pixels of a canvas.
fn grid(scene: &mut Scene, size: Size) {
    let middle = vec2(size.width, size.height).map(f64::from) / 2.0;
    let scale = 0.95 / middle.x.max(middle.y);
    scene.look(
        Chain::default()
            .translate(-middle)
            .scale(vec2(scale, scale)),
    );
    for (column, row) in cells(size) {
        scene.outline(FAINT, cell(column as usize, row as usize));
    }
}

pub fn window(work: Work, [x, y, z, w, width, height]: [f64; 6], scene: &mut Scene) {
    let size = Size { width: width as i32, height: height as i32 };
    // In view, and not halfway between two 256ths.
    let is_clear =
        |n: f64, side: f64| (((n / w + 1.0) * side * 128.0).fract() - 0.5).abs() > 0.05;
    scene.assume(
        [x, y, z].iter().all(|it| it.abs() <= w)
            && is_clear(x, width)
            && is_clear(y, height),
    );
    let spot = (work.to_window)(Corner { at: vec4(x, y, z, w), color: TINTS[2] }, size);
    grid(scene, size);
    scene.dot(WHITE, spot.at());
    let steps = [spot.x, spot.y].map(|it| it * 256.0);
    let snapped = steps.iter().all(|it| it.fract() == 0.0);
    scene.value("whether x and y are whole numbers of 256ths", snapped);
    scene.value("the spot's place", spot.at());
    scene.value("its depth", spot.depth);
    scene.value("its w", spot.w);
    scene.value("its colour", four(spot.color));
}

fn is_stray(&(column, row): &Cell) -> bool {
    !(0..GRID.width).contains(&column) || !(0..GRID.height).contains(&row)
}

/// Whether any method finds the centres that are exactly on this edge: a span that is
/// found by division may be a hair out, unless the edge is upright, level or at 45 degrees.
fn ties_are_exact(from: Vertex, to: Vertex) -> bool {
    let (across, up) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    let center =
        |(column, row): Cell| at(f64::from(column) + 0.5, f64::from(row) + 0.5);
    across * up == 0.0
        || across == up
        || cells(GRID).all(|it| solution::edge(from, to, center(it)) != 0.0)
}

pub fn coverage(work: Work, [ax, ay, bx, by, cx, cy]: [f64; 6], scene: &mut Scene) {
    let corners = [at(ax, ay), at(bx, by), at(cx, cy)];
    scene.assume((0..3).all(|n| ties_are_exact(corners[n], corners[(n + 1) % 3])));
    // An answer that strays off the canvas should hear so, not run out of time.
    let nearer = corners.map(|it| at(it.x.clamp(-20.0, 20.0), it.y.clamp(-20.0, 20.0)));
    let mut listed = (work.covered)(nearer, GRID);
    if !listed.iter().any(is_stray) {
        listed = (work.covered)(corners, GRID);
    }
    grid(scene, GRID);
    let stray = listed.iter().find(|it| is_stray(it));
    let stray = stray.map(|&(column, row)| [column, row].map(f64::from));
    scene.value("the first pixel listed that is not on the 12 by 10 canvas", stray);
    for cell in cells(GRID) {
        let times = listed.iter().filter(|&&it| it == cell).count();
        scene
            .value(format!("the number of times that pixel {cell:?} is listed"), times);
        if times > 0 {
            paint(scene, BLUE, cell);
        }
    }
    scene.outline(WHITE, corners);
}

pub fn shading(work: Work, [wa, wb, wc, clockwise]: [f64; 4], scene: &mut Scene) {
    let usual = [("a.x", 0.5), ("b.y", 0.5), ("c.x", 0.5)];
    let [ax, by, cx] = scene.inputs(usual, 0.0..=1.5, 0.25);
    let mut spots = [
        Spot { x: ax, y: 0.5, depth: 0.2, w: wa, color: TINTS[0] },
        Spot { x: 10.5, y: by, depth: 0.8, w: wb, color: TINTS[1] },
        Spot { x: cx, y: 10.5, depth: 0.5, w: wc, color: TINTS[2] },
    ];
    if clockwise > 0.5 {
        spots.swap(1, 2);
    }
    grid(scene, GRID);
    // In the listed cases, this one's weights on the screen are 0.5, 0.3 and 0.2.
    let all = solution::covered(spots.map(Spot::at), GRID);
    for cell in [(3, 2)].into_iter().chain(all) {
        let fragment = (work.fragment)(spots, cell.0, cell.1);
        paint(scene, color(fragment.color.truncate()), cell);
        scene.value(format!("the colour for pixel {cell:?}"), four(fragment.color));
        scene.value(format!("the depth for pixel {cell:?}"), fragment.depth);
    }
}

pub fn merging(work: Work, [depth, held, alpha, glass]: [f64; 4], scene: &mut Scene) {
    scene.assume((glass > 0.5) == (alpha < 1.0));
    let fragment = Fragment { color: vec4(1.0, 0.0, 0.0, alpha), depth };
    let pixel = Pixel { color: vec3(0.0, 0.0, 1.0), depth: held };
    let after = (work.merge)(fragment, pixel, glass > 0.5);
    scene.fill(color(after.color), rectangle(-60.0, 60.0, -60.0, 60.0));
    scene.value("the colour of a blue pixel after a red fragment", after.color);
    scene.value("the pixel's depth afterwards", after.depth);
}

pub fn clipping(work: Work, [n]: [f64; 1], scene: &mut Scene) {
    let usual = [("moved along x", 0.0), ("y", 0.0), ("z", 0.0)];
    let [x, y, z] = scene.inputs(usual, -1.5..=1.5, 0.01);
    let moved =
        |w| TO_CLIP[n as usize - 1].map(|it| Vector4::from(it) + vec4(x, y, z, w));
    let corners = |w| [0, 1, 2].map(|n| Corner { at: moved(w)[n], color: TINTS[n] });
    let distinct =
        |polygon| canonical_polygon(polygon, |it: &Corner| four(it.at).to_vec());
    // A triangle that all but touches a plane may be cut by it or not.
    let count = |w| distinct(solution::clip(corners(w))).len();
    scene.assume(count(-0.005) == count(0.0) && count(0.0) == count(0.005));
    let triangle = corners(0.0);
    let kept = distinct((work.clip)(triangle));
    scene.space("clip", 2.0);
    scene.fill(BLUE, kept.iter().map(|it| Vertex4::from(it.at)));
    scene.outline(GREY, triangle.map(|it| Vertex4::from(it.at)));
    scene.outline(WHITE, rectangle(-1.0, 1.0, -1.0, 1.0));
    let given = Value::from(moved(0.0).map(four).to_vec());
    let [places, colors] = [|it: &Corner| four(it.at), |it: &Corner| four(it.color)]
        .map(|part| Value::cycle(kept.iter().map(part)));
    scene.value(format!("what is left of {given}"), places);
    scene.value("the list of those corners' colours", colors);
}

pub fn room(work: Work, [angle, distance]: [f64; 2], scene: &mut Scene) {
    let size = Size { width: 48, height: 48 };
    let triangles = Room { angle, distance }.triangles();
    let [right, yours] = [solution::draw, work.draw].map(|draw| {
        let mut canvas = Canvas::new(size);
        draw(&mut canvas, &triangles);
        canvas
    });
    scene.look(Chain::default());
    if scene.draws_scenery {
        yours.show(&mut scene.frame);
    }

    // Another fan, or another order of planes, may round an edge past a pixel's centre.
    let alike =
        |a: Vector3<f64>, b: Vector3<f64>| (0..3).all(|n| (a[n] - b[n]).abs() < 0.01);
    let pairs =
        cells(size).map(|(x, y)| (x, y, right.get(x, y).color, yours.get(x, y).color));
    let pairs: Vec<_> = pairs.collect();
    let forgiven = pairs.iter().filter(|it| !alike(it.2, it.3)).count() <= 3;
    for (x, y, right, yours) in pairs {
        let counted = if forgiven || alike(right, yours) {
            right
        } else {
            yours
        };
        scene.value(format!("the colour of pixel ({x}, {y})"), counted);
    }
}

const SMALL: Size = Size { width: 4, height: 4 };

/// The corner that lands at `at` on the small canvas. The near plane is at w = 1.
fn landing(at: Vertex, w: f64, color: Vector4<f64>) -> Corner {
    let [x, y] = [at.x, at.y].map(|it| (it / 2.0 - 1.0) * w);
    Corner { at: vec4(x, y, 1.2 * w - 2.2, w), color }
}

/// Counts the pixel (1, 1) of the small canvas.
fn count_pixel(
    work: Work,
    triangles: &[[Corner; 3]],
    showing: &str,
    scene: &mut Scene,
) {
    let mut canvas = Canvas::new(SMALL);
    (work.draw)(&mut canvas, triangles);
    scene.look(Chain::default());
    canvas.show(&mut scene.frame);
    scene.value(
        format!("the colour of a pixel under {showing}"),
        canvas.get(1, 1).color,
    );
}

/// Two panes that cross, so that only the mean of w puts them in order.
pub fn panes(work: Work, [a, b, c, green]: [f64; 4], scene: &mut Scene) {
    scene.assume(a + b + c != 3.0 * green);
    let places = [at(0.25, 0.25), at(3.75, 0.25), at(0.25, 3.75)];
    let red =
        [0, 1, 2].map(|n| landing(places[n], [a, b, c][n], vec4(1.0, 0.0, 0.0, 0.5)));
    let green = [0, 1, 2]
        .map(|n| landing(places[n], green, vec4(0.0, 1.0, 0.0, [1.0, 1.0, 0.98][n])));
    let showing = "red glass, and green with alphas of 1, 1 and 0.98,";
    count_pixel(work, &[red, green], showing, scene);
}

/// However small a triangle is, its winding decides whether it is culled.
pub fn specks(work: Work, _: [f64; 0], scene: &mut Scene) {
    let places = [at(1.4375, 1.4375), at(1.5625, 1.4375), at(1.5, 1.5625)];
    let [a, b, c] = places.map(|it| landing(it, 2.0, TINTS[0]));
    count_pixel(work, &[[a, c, b]], "a tiny clockwise triangle", scene);
    count_pixel(work, &[[a, b, c]], "a tiny counter-clockwise triangle", scene);
}
