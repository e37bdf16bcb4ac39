//! The frustum becoming the cube, with a lattice of equal blocks inside it.

use cgmath::{Vector3, Vector4, VectorSpace};
use pipeline::Color;
use spaces::{Step, Volume};

use crate::kit::transport::Transport;
use crate::prelude::*;
use crate::trace::{Matrix, ORIGIN, ease, inverse, place, unmirror};

/// Longer than the worked example's, to make room for the lattice.
const FRUSTUM: Volume = Volume { near: 3.0, far: 9.0, ..super::FRUSTUM };

/// The blocks' centres along x, y and z, from least to most.
const CENTERS: [&[f64]; 3] = [ACROSS, ACROSS, &[-8.4, -6.8, -5.2, -3.6]];
const ACROSS: &[f64] = &[-0.82, 0.0, 0.82];
/// Half of a block's side.
const HALF: f64 = 0.25;
/// The red, green and blue of each layer, the farthest first.
const COLORS: [[f32; 3]; 4] =
    [[0.2, 0.62, 0.95], [0.62, 0.45, 0.98], [0.98, 0.4, 0.5], [1.0, 0.74, 0.2]];

/// What the light does to those on a block's sides, its top and its front.
const SHADES: [fn(f32) -> f32; 3] =
    [|it| it * (0.5 + 0.38 * it), |it| 0.38 + 0.62 * it, |it| it];

/// The title of each stop, and what to see there.
const STOPS: [(&str, &str); 3] = [
    (
        "The frustum",
        "In camera space the blocks are all the same size, and their layers are evenly \
         spaced. The lines of sight meet at the eye.",
    ),
    (
        "The box",
        "The squash shrinks each block by its distance, and crowds the far layers \
         together. The lines of sight end up parallel.",
    ),
    (
        "The NDC cube",
        "A translation and a scale take the box to the cube. Every edge is still \
         straight, and the layers are still in order.",
    ),
];

state! {
    pub(super) struct LatticeArgs {
        at: Playhead = Playhead::at(0.0),
        view: View = View { yaw: 1.08, pitch: 0.24 },
    }
}

pub(super) fn frustum_to_cube(args: &LatticeArgs) -> Drawn {
    let (at, view) = (args.at.value, *args.view);
    if !(0.0..=2.0).contains(&at) {
        return Err(format!("`at` must be from 0 to 2, but is {at}"));
    }
    let mut figure =
        Figure::new("A frustum full of blocks becomes a box, then a cube.");
    let lattice = Lattice::new(at, view);
    let mut stage = lattice.draw(360.0, 232.0, at);
    stage.orbit(&args.view);
    figure.html("<div class=\"fig-wide\"><div class=\"fig-showpiece\">");
    figure.html("<div class=\"fig-stage\">");
    figure.panel(stage);
    let assign = &|playhead| args.at.becomes(playhead);
    Transport {
        name: &args.at.name(),
        now: *args.at,
        last: 2.0,
        seconds: 4.0,
        assign,
    }
    .add_to(&mut figure);
    figure.html("</div>");
    figure.note(STOPS[at.ceil() as usize].1);
    figure.panel(front_view(at));
    figure.html("</div>");
    // Paper cannot play, so until the reader does, a still has all three stops.
    if args.at.given().or(args.view.given()).is_none() {
        figure.html("<div class=\"fig-stops\">");
        for (at, height) in [(0.0, 232.0), (1.0, 200.0), (2.0, 200.0)] {
            let width = if at == 0.0 { 360.0 } else { 260.0 };
            figure.panel(Lattice::new(at, view).draw(width, height, at));
            if at != 1.0 {
                figure.panel(front_view(at));
            }
        }
        figure.html("</div>");
    }
    figure.html("</div>");
    Ok(figure)
}

/// Straight down the z axis, as an orthographic camera would see it.
fn front_view(at: f64) -> Panel {
    let mut panel = Panel::sized(150.0, [-1.15, 1.15, -1.15, 1.15]);
    panel.frame();
    Lattice::new(at, View { yaw: 0.0, pitch: 0.0 }).blocks(&mut panel);
    panel.caption("From the front, with no perspective");
    panel
}

/// The lattice at one instant, from one side.
struct Lattice {
    /// From camera space.
    matrix: Matrix,
    view: View,
    /// Where the reader is in camera space, in homogeneous coordinates.
    reader: Vector4<f64>,
}

impl Lattice {
    /// `at` is 0 for the frustum, 1 for the box and 2 for the cube.
    fn new(at: f64, view: View) -> Lattice {
        let (squashed, scaled) = (ease(at, 0.0, 0.7), ease(at, 1.0, 1.8));
        let ortho = |t| Step::Ortho(FRUSTUM).partly(t).matrix();
        // A perspective is the squash and then the ortho.
        let perspective = Step::Perspective(FRUSTUM).partly(squashed).matrix();
        let matrix = ortho(scaled) * inverse(&ortho(squashed)) * perspective;
        let matrix = unmirror(&matrix) * matrix;
        let reader = inverse(&matrix) * view.towards_reader().extend(0.0);
        Lattice { matrix, view, reader }
    }

    /// Where a point that is in front of the eye lies on the panel.
    fn at(&self, point: Vector3<f64>) -> Point {
        let Vector4 { x, y, z, w } = self.matrix * point.extend(1.0);
        self.view.at(vec3(x, y, z) / w)
    }

    /// Whether the reader is on the positive side of a plane across an axis.
    fn is_beyond(&self, axis: usize, plane: f64) -> bool {
        self.reader[axis] > plane * self.reader.w
    }

    /// The numbers of the layers across an axis, the farthest from the reader first.
    fn back_to_front(&self, axis: usize) -> impl Iterator<Item = usize> {
        let centers = CENTERS[axis];
        let passed = centers
            .iter()
            .filter(|&&it| self.is_beyond(axis, it + HALF));
        let passed = passed.count();
        (0..passed).chain((passed..centers.len()).rev())
    }

    /// Three shapes for each stack of blocks, which a browser redraws far sooner than nine.
    /// The tops go first, with no outlines, since only they can be hidden within a stack.
    fn blocks(&self, panel: &mut Panel) {
        for z in self.back_to_front(2) {
            let styles = SHADES.map(|shade| {
                let [r, g, b] = COLORS[z].map(shade);
                Style::of(Color::rgb(r, g, b)).solid().thin()
            });
            for x in self.back_to_front(0) {
                let faces = |axis| {
                    let center = move |y: usize| {
                        vec3(CENTERS[0][x], CENTERS[1][y], CENTERS[2][z])
                    };
                    self.back_to_front(1)
                        .filter_map(move |y| self.face(center(y), axis))
                };
                panel.quads(faces(1), styles[1].borderless());
                for axis in [0, 2] {
                    panel.quads(faces(axis), styles[axis]);
                }
            }
        }
    }

    /// Of a block's two faces across an axis, the one that the reader can see, if any.
    fn face(&self, center: Vector3<f64>, axis: usize) -> Option<[Point; 4]> {
        let side = match [-HALF, HALF].map(|it| self.is_beyond(axis, center[axis] + it))
        {
            [_, true] => HALF,
            [false, _] => -HALF,
            _ => return None,
        };
        let corners = SQUARE_CORNERS.map(|(a, b)| {
            let mut offset = [side, a * HALF, b * HALF];
            offset.rotate_right(axis);
            self.at(center + Vector3::from(offset))
        });
        // From the front, the sides are edge on until the squash turns them.
        (twice_area(corners).abs() > 1e-6).then_some(corners)
    }

    /// The corners of the frustum's slice at a distance.
    fn slice(&self, distance: f64) -> [Point; 4] {
        SQUARE_CORNERS.map(|(x, y)| self.at(along_sight(x, y, distance)))
    }

    /// The view closes in only once a step has been seen to shrink things.
    fn panel(&self, width: f64, height: f64, at: f64) -> Panel {
        let fit = |stop: f64| {
            let lattice = Lattice::new(stop, self.view);
            let nearest = if stop == 0.0 { 0.0 } else { FRUSTUM.near };
            let points = [lattice.slice(nearest), lattice.slice(FRUSTUM.far)].concat();
            let [low, high] = [f64::min, f64::max]
                .map(|pick| points.iter().fold(points[0], |a, &b| a.zip(b, pick)));
            let (center, size) = ((low + high) / 2.0, high - low);
            let pixel = (size.x / (width - 56.0)).max(size.y / (height - 18.0));
            (center - lattice.middle()).extend(pixel)
        };
        let (stop, t) = (at.floor().min(1.0), at - at.floor().min(1.0));
        let frame = fit(stop).lerp(fit(stop + 1.0), ease(t, 0.45, 1.0));
        let center = self.middle() + frame.truncate();
        let half = vec2(width, height) * frame.z / 2.0;
        let (low, high) = (center - half, center + half);
        Panel::stretched(width, height, [low.x, high.x, low.y, high.y])
    }

    /// Halfway between the centres of the near and far faces.
    fn middle(&self) -> Point {
        let [near, far] =
            [FRUSTUM.near, FRUSTUM.far].map(|it| self.at(along_sight(0.0, 0.0, it)));
        (near + far) / 2.0
    }

    fn draw(&self, width: f64, height: f64, at: f64) -> Panel {
        let mut panel = self.panel(width, height, at);
        panel.frame();
        let [near, far] = [FRUSTUM.near, FRUSTUM.far].map(|it| self.slice(it));
        if at > 0.0 && at < 1.0 {
            let ghost = Lattice::new(0.0, self.view).slice(FRUSTUM.far);
            let edges = (0..4)
                .flat_map(|n| [[near[n], ghost[n]], [ghost[n], ghost[(n + 1) % 4]]]);
            panel.rules(edges, MUTED.dashed().ruled());
        }
        self.walls(&mut panel, near, far);
        self.blocks(&mut panel);
        let outlines = (0..4).flat_map(|n| {
            let next = (n + 1) % 4;
            [[near[n], near[next]], [near[n], far[n]], [far[n], far[next]]]
        });
        let hidden = self.hidden_corner(near, far);
        panel.rules(outlines.filter(|ends| !ends.contains(&hidden)), SECOND);
        self.eye(&mut panel, near, at);
        if at == 2.0 {
            panel.point(near[0], LabelSide::BelowLeft, "(−1, −1, −1)", INK);
            panel.point(far[2], LabelSide::AboveRight, "(1, 1, 1)", INK);
        }
        panel.title(match at.fract() {
            0.0 => STOPS[at as usize].0,
            _ if at < 1.0 => "From the frustum to the box",
            _ => "From the box to the cube",
        });
        panel
    }

    /// The walls behind the blocks, ruled with lines of sight and at equal distances.
    fn walls(&self, panel: &mut Panel, near: [Point; 4], far: [Point; 4]) {
        let mut lines = Vec::new();
        for n in 0..4 {
            let next = (n + 1) % 4;
            let wall = [near[n], near[next], far[next], far[n]];
            if faces_reader(wall) {
                continue;
            }
            panel.polygon(wall, SECOND.borderless().faint());
            let [from, to] = [n, next].map(|n| Point::from(SQUARE_CORNERS[n]));
            let on_wall = |t: f64, distance| {
                let Point { x, y } = from.lerp(to, t);
                self.at(along_sight(x, y, distance))
            };
            let ends = [FRUSTUM.near, FRUSTUM.far];
            lines.extend(
                multiples(0.25, 0.0, 1.0).map(|t| ends.map(|it| on_wall(t, it))),
            );
            let distances = multiples(0.5, ends[0], ends[1]);
            lines.extend(distances.map(|it| [0.0, 1.0].map(|t| on_wall(t, it))));
        }
        for end in [near, far] {
            panel.polygon(end, SECOND.borderless().ruled());
        }
        panel.rules(lines, SECOND.ruled());
    }

    /// The corner at which three unseen faces meet, whose edges lie behind the blocks.
    fn hidden_corner(&self, near: [Point; 4], far: [Point; 4]) -> Point {
        let is_seen = |n: usize| {
            let [n, next] = [n % 4, (n + 1) % 4];
            faces_reader([near[n], near[next], far[next], far[n]])
        };
        let end = if self.is_beyond(2, -FRUSTUM.near) {
            far
        } else {
            near
        };
        let corner = (0..4).find(|&n| !is_seen(n) && !is_seen(n + 3));
        corner.map_or(self.middle(), |n| end[n])
    }

    /// The squash sends the eye off to infinity, and its lines of sight follow it.
    fn eye(&self, panel: &mut Panel, near: [Point; 4], at: f64) {
        if at <= 1.0 {
            let sights = near
                .into_iter()
                .zip(self.slice(0.2))
                .map(<[Point; 2]>::from);
            panel.rules(sights, MUTED.dashed().dimmed());
        }
        if let Some(eye) = place(&self.matrix, ORIGIN).filter(|_| at < 0.5) {
            let axes = [Vector3::unit_x(), Vector3::unit_y(), Vector3::unit_z()];
            let axes = axes.map(|axis| self.view.at(axis) * 0.7);
            panel.camera(self.view.at(eye), axes, MUTED.thin());
        }
    }
}

/// Counter-clockwise from the lower left.
const SQUARE_CORNERS: [(f64, f64); 4] =
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

/// The point at a distance, on the line of sight through (x, y) of the near face.
fn along_sight(x: f64, y: f64, distance: f64) -> Vector3<f64> {
    vec3(x, y, -FRUSTUM.near) * distance / FRUSTUM.near
}

/// Positive if the corners go counter-clockwise.
fn twice_area([a, b, c, d]: [Point; 4]) -> f64 {
    (c - a).perp_dot(d - b)
}

/// Whether the reader sees the outside of a wall, given along its near edge first.
fn faces_reader(wall: [Point; 4]) -> bool {
    twice_area(wall) < 0.0
}
