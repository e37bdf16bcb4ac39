//! Project 3: a rasteriser. The book's page of that name describes each stage.
//! Check it with `cargo xtask exercise rasteriser`, and add `--window` to look at it.

use cgmath::Vector4;
use checks::ch25_project_rasteriser::*;
use common::prelude::*;

// doc-region-begin to window
/// Stage 1. Takes a corner from clip space to the window space of a canvas.
pub fn to_window(corner: Corner, size: Size) -> Spot {
    let fraction = |n: f64| (n / corner.at.w + 1.0) / 2.0;
    let snap = |n: f64| (n * 256.0).round() / 256.0;
    Spot {
        x: snap(fraction(corner.at.x) * f64::from(size.width)),
        y: snap(fraction(corner.at.y) * f64::from(size.height)),
        depth: fraction(corner.at.z),
        w: corner.at.w,
        color: corner.color,
    }
}
// doc-region-end to window

// doc-region-begin covered
/// Stage 2. The column and row of each pixel of the canvas that a triangle covers.
pub fn covered(corners: [Vertex; 3], size: Size) -> Vec<(i32, i32)> {
    let [a, mut b, mut c] = corners;
    if edge(a, b, c) < 0.0 {
        (b, c) = (c, b);
    }
    let range = |p: f64, q: f64, r: f64, end: i32| {
        (p.min(q).min(r) as i32).max(0)..(p.max(q).max(r).ceil() as i32).min(end)
    };
    let mut pixels = Vec::new();
    for row in range(a.y, b.y, c.y, size.height) {
        for column in range(a.x, b.x, c.x, size.width) {
            let p = Vertex { x: f64::from(column) + 0.5, y: f64::from(row) + 0.5 };
            let inside = |from, to| {
                let side = edge(from, to, p);
                side > 0.0 || (side == 0.0 && wins_ties(from, to))
            };
            if inside(a, b) && inside(b, c) && inside(c, a) {
                pixels.push((column, row));
            }
        }
    }
    pixels
}

pub fn edge(from: Vertex, to: Vertex, p: Vertex) -> f64 {
    (to.x - from.x) * (p.y - from.y) - (to.y - from.y) * (p.x - from.x)
}

fn wins_ties(from: Vertex, to: Vertex) -> bool {
    to.y < from.y || (to.y == from.y && to.x > from.x)
}
// doc-region-end covered

// doc-region-begin fragment
/// Stage 3. The triangle's colour and depth at the centre of a pixel.
pub fn fragment(spots: [Spot; 3], column: i32, row: i32) -> Fragment {
    let [a, b, c] = spots;
    let p = Vertex { x: f64::from(column) + 0.5, y: f64::from(row) + 0.5 };
    let whole = edge(a.at(), b.at(), c.at());
    let on_a = edge(b.at(), c.at(), p) / whole;
    let on_b = edge(c.at(), a.at(), p) / whole;
    let on_c = 1.0 - on_a - on_b;
    let depth = a.depth * on_a + b.depth * on_b + c.depth * on_c;

    let (on_a, on_b, on_c) = (on_a / a.w, on_b / b.w, on_c / c.w);
    let color = a.color * on_a + b.color * on_b + c.color * on_c;
    Fragment { color: color / (on_a + on_b + on_c), depth }
}
// doc-region-end fragment

// doc-region-begin merge
/// Stage 4. What a pixel holds once a fragment has arrived.
pub fn merge(fragment: Fragment, pixel: Pixel, glass: bool) -> Pixel {
    if fragment.depth >= pixel.depth {
        return pixel;
    }
    let (color, alpha) = (fragment.color.truncate(), fragment.color.w);
    if glass {
        Pixel { color: color * alpha + pixel.color * (1.0 - alpha), ..pixel }
    } else {
        Pixel { color, depth: fragment.depth }
    }
}
// doc-region-end merge

// doc-region-begin clip
/// Stage 5. The corners of the part of a triangle that is inside the viewing volume.
pub fn clip(triangle: [Corner; 3]) -> Vec<Corner> {
    let mut polygon = triangle.to_vec();
    for axis in 0..3 {
        polygon = clip_to(&polygon, |at| at.w + at[axis]);
        polygon = clip_to(&polygon, |at| at.w - at[axis]);
    }
    polygon
}

pub fn clip_to(
    polygon: &[Corner],
    inside_by: impl Fn(Vector4<f64>) -> f64,
) -> Vec<Corner> {
    let mut kept = Vec::new();
    for (n, &from) in polygon.iter().enumerate() {
        let to = polygon[(n + 1) % polygon.len()];
        let (here, there) = (inside_by(from.at), inside_by(to.at));
        if (here < 0.0) != (there < 0.0) {
            let t = here / (here - there);
            kept.push(Corner {
                at: from.at + (to.at - from.at) * t,
                color: from.color + (to.color - from.color) * t,
            });
        }
        if there >= 0.0 {
            kept.push(to);
        }
    }
    kept
}
// doc-region-end clip

// doc-region-begin draw
/// Stage 6. Draws a scene, whose triangles come in any order.
pub fn draw(canvas: &mut Canvas, triangles: &[[Corner; 3]]) {
    for triangle in in_order(triangles) {
        let window = |corner| to_window(corner, canvas.size);
        let spots: Vec<Spot> = clip(triangle).into_iter().map(window).collect();
        for n in 2..spots.len() {
            let [a, b, c] = [spots[0], spots[n - 1], spots[n]];
            if edge(a.at(), b.at(), c.at()) > 0.0 {
                fill(canvas, [a, b, c], is_glass(triangle));
            }
        }
    }
}

pub fn in_order(triangles: &[[Corner; 3]]) -> Vec<[Corner; 3]> {
    let distance = |[a, b, c]: &[Corner; 3]| (a.at.w + b.at.w + c.at.w) / 3.0;
    let (mut glass, solid): (Vec<_>, Vec<_>) =
        triangles.iter().copied().partition(|&it| is_glass(it));
    glass.sort_by(|a, b| distance(b).total_cmp(&distance(a)));
    [solid, glass].concat()
}
// doc-region-end draw

/// Stages 2, 3 and 4, for one triangle.
pub fn fill(canvas: &mut Canvas, spots: [Spot; 3], glass: bool) {
    for (column, row) in covered(spots.map(Spot::at), canvas.size) {
        let offered = fragment(spots, column, row);
        canvas.set(column, row, merge(offered, canvas.get(column, row), glass));
    }
}

/// Whether any corner has an alpha below 1.
pub fn is_glass(triangle: [Corner; 3]) -> bool {
    triangle.iter().any(|corner| corner.color.w < 1.0)
}

/// The window. The checks never look at it, so it is yours to change.
#[derive(Clone, Default)]
pub struct Demo {
    pub room: Room,
    pub opengl: bool,
    pub harbour: bool,
}

impl Lesson for Demo {
    const TITLE: &str = "A rasteriser";
    const KEYS: &[Binding<Self>] = &[
        hold(Key::Left, "circle left", |demo| demo.room.angle -= 0.015),
        hold(Key::Right, "circle right", |demo| demo.room.angle += 0.015),
        hold(Key::Up, "go nearer", |demo| demo.room.distance /= 1.01),
        hold(Key::Down, "go further away", |demo| demo.room.distance *= 1.01),
        press(Key::Space, "your picture, or OpenGL's", |demo| demo.opengl ^= true),
        press(Key::H, "the harbour, or the cube", |demo| demo.harbour ^= true),
    ];

    fn status(&self) -> String {
        let by_opengl = self.opengl && !self.harbour;
        format!(
            "drawn by {}",
            if by_opengl {
                "OpenGL"
            } else {
                "your rasteriser"
            }
        )
    }
}

impl Draw for Demo {
    fn draw(&self, gl: &mut Frame) {
        if self.harbour {
            return show_harbour(gl, WORK);
        }
        if self.opengl {
            return self.room.draw_with_opengl(gl);
        }
        let mut canvas = Canvas::new(Size { width: 100, height: 100 });
        draw(&mut canvas, &self.room.triangles());
        draw_in_square_viewport(gl, Color::BLACK);
        canvas.show(gl);
    }
}

pub const WORK: Work = Work { to_window, covered, fragment, merge, clip, draw };

fn main() {
    exercise().check_or_play::<Demo>(WORK);
}
