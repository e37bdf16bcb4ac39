//! The graph paper and axes of a space, wherever on the panel that space lies.

use cgmath::{InnerSpace, Vector3, vec2, vec3};
use spaces::{Vertex3, Vertex4};

use super::{Matrix, ORIGIN, ScenePanel, inverse, is_projective, place};
use crate::kit::{
    ACCENT, INK, LabelSide, MUTED, Panel, Point, Style, X, Y, Z, multiples, rounded,
};

/// The least of 1, 2.5 and 5 times a power of ten that is at least `least`.
fn round_step(least: f64) -> f64 {
    let power = 10_f64.powf(least.log10().floor());
    [1.0, 2.5, 5.0]
        .into_iter()
        .find(|n| n * power >= least)
        .unwrap_or(10.0)
        * power
}

/// One plane of a space, as it lies in a panel.
struct RuledPlane {
    origin: Point,
    /// Where a step of 1 along x, and along y, leads.
    units: [Point; 2],
    /// How far it reaches along x and along y, from and to.
    spans: [[f64; 2]; 2],
    step: f64,
}

impl RuledPlane {
    fn at(&self, axis: usize, along: f64, across: f64) -> Point {
        self.origin + self.units[axis] * along + self.units[1 - axis] * across
    }

    fn rule(&self, panel: &mut Panel, style: Style) {
        let lines = [0, 1].into_iter().flat_map(|axis| {
            let [from, to] = self.spans[axis];
            let at = move |along| {
                self.spans[1 - axis].map(|across| self.at(axis, along, across))
            };
            multiples(self.step, from, to).map(at)
        });
        panel.rules(lines, style);
    }
}

fn vertex(x: f64, y: f64, z: f64) -> Vertex4 {
    Vertex3 { x, y, z }.into()
}

impl ScenePanel {
    /// In the plane the plane fills the panel; in 3D it is a patch round the origin.
    fn plane(&self, matrix: &Matrix, level: f64) -> Option<RuledPlane> {
        let origin = place(matrix, vertex(0.0, 0.0, level))?;
        let x = place(matrix, vertex(1.0, 0.0, level))? - origin;
        let y = place(matrix, vertex(0.0, 1.0, level))? - origin;
        let [left, right, bottom, top] = self.bounds();
        let unit = x.magnitude().min(y.magnitude());
        let mut step = round_step(self.pixel() * 13.0 / unit);
        let mut spans = [[f64::MAX, f64::MIN]; 2];
        if self.view.is_some() {
            step = round_step(self.pixel() * 16.0 / unit);
            let reach =
                ((right - left) * 0.32 / unit / step).round().max(1.0) * step * 1.0001;
            spans = [[-reach, reach]; 2];
        } else {
            let back = inverse(matrix);
            for (x, y) in [(left, bottom), (left, top), (right, bottom), (right, top)] {
                let corner = place(&back, vertex(x, y, 0.0))?;
                for (span, at) in spans.iter_mut().zip([corner.x, corner.y]) {
                    *span = [span[0].min(at), span[1].max(at)];
                }
            }
        }
        let units = [self.flatten(x), self.flatten(y)];
        Some(RuledPlane { origin: self.flatten(origin), units, spans, step })
    }

    /// A space's grid alone, in the plane z = 0.
    pub fn space_grid(&mut self, matrix: &Matrix, style: Style) {
        if let Some(plane) = self.plane(matrix, 0.0) {
            plane.rule(&mut self.panel, style);
        }
    }

    /// A space's grid and numbered axes, in the plane z = `level`.
    pub fn graph_paper(&mut self, matrix: &Matrix, level: f64, style: Style) {
        let Some(plane) = self.plane(matrix, level) else {
            return;
        };
        self.beneath(|panel| plane.rule(panel, style));
        for (axis, (name, style)) in [("$x$", X), ("$y$", Y)].into_iter().enumerate() {
            let Some([from, to]) = self.visible_part(&plane, axis) else {
                continue;
            };
            let (way, tip) = (plane.units[axis], plane.at(axis, to, 0.0));
            self.arrow(plane.at(axis, from, 0.0), tip, style.thin());
            let is_level = way.x.abs() > way.y.abs();
            let side = match (self.view, is_level) {
                (Some(_), _) => LabelSide::towards(way),
                (None, true) => LabelSide::towards((-way.x.signum(), 1.0)),
                (None, false) => LabelSide::towards((1.0, -way.y.signum())),
            };
            self.label_near(tip, side, name, style);
            let pixels = way.magnitude() / self.pixel();
            let room = if self.view.is_some() { 46.0 } else { 35.0 };
            let is_power_of_ten = (plane.step.log10() + 1e-9).rem_euclid(1.0) < 0.1;
            let steps = [1.0, 2.0, if is_power_of_ten { 5.0 } else { 4.0 }, 10.0]
                .map(|times| plane.step * times);
            let step = steps.into_iter().find(|&step| step * pixels >= room);
            for value in step.into_iter().flat_map(|step| multiples(step, from, to)) {
                let side = if is_level {
                    LabelSide::Below
                } else {
                    LabelSide::Left
                };
                if value != 0.0 {
                    self.tick(plane.at(axis, value, 0.0), side, &rounded(value, 4));
                }
            }
        }
        if self.view.is_some() && !is_projective(matrix) {
            let length = plane.spans[0][1] * matrix.x.magnitude();
            let way = self.flatten(matrix.z.truncate().normalize() * length);
            self.line(plane.origin - way, plane.origin, Z.thin().faint());
            self.axis(plane.origin, way, "$z$", Z.thin());
        }
    }

    /// A space's x and y axes, as long dashed lines.
    pub fn ghost_axes(&mut self, matrix: &Matrix) {
        let Some(plane) = self.plane(matrix, 0.0) else {
            return;
        };
        let axes =
            [0, 1].map(|axis| plane.spans[axis].map(|end| plane.at(axis, end, 0.0)));
        self.rules(axes, MUTED.dashed());
    }

    /// An arrow round from one paper's x axis to another's, if it turned on the spot.
    pub fn turn(&mut self, before: &Matrix, after: &Matrix) {
        let [from, to] = [before, after].map(|matrix| vec2(matrix.x.x, matrix.x.y));
        if self.view.is_none() && (before.w - after.w).magnitude() < 1e-9 {
            let (start, radius) = (from.y.atan2(from.x), 24.0 * self.pixel());
            let origin = (after.w.x, after.w.y);
            self.arc_arrow(origin, radius, start, start + from.angle(to).0, ACCENT);
        }
    }

    /// From where to where an axis is inside the panel.
    fn visible_part(&self, plane: &RuledPlane, axis: usize) -> Option<[f64; 2]> {
        let [left, right, bottom, top] = self.bounds();
        let (way, [mut from, mut to]) = (plane.units[axis], plane.spans[axis]);
        if self.view.is_some() {
            to += plane.step * 0.6;
        }
        for (n, sides) in [[left, right], [bottom, top]].into_iter().enumerate() {
            let [a, b] = sides.map(|side| (side - plane.origin[n]) / way[n]);
            (from, to) = (from.max(a.min(b)), to.min(a.max(b)));
        }
        ((to - from) * way.magnitude() > 12.0 * self.pixel()).then_some([from, to])
    }

    /// Short arrows along a space's axes, `length` pixels long, with `name` at their
    /// origin.
    pub fn space_axes(&mut self, matrix: &Matrix, length: f64, name: &str) {
        let origin = self.at(matrix, ORIGIN).filter(|&origin| self.shows(origin));
        let Some(origin) = origin.filter(|_| !is_projective(matrix)) else {
            return;
        };
        let axes = [(matrix.x, "$x$", X), (matrix.y, "$y$", Y), (matrix.z, "$z$", Z)];
        for (column, letter, style) in &axes[..if self.view.is_some() { 3 } else { 2 }]
        {
            let way = column.truncate().normalize() * length * self.pixel();
            self.axis(origin, self.flatten(way), letter, *style);
        }
        self.label_near(origin, LabelSide::BelowLeft, name, INK);
    }

    pub(super) fn axis(
        &mut self,
        origin: Point,
        way: Point,
        label: &str,
        style: Style,
    ) {
        if way.magnitude() > 6.0 * self.pixel() {
            self.arrow(origin, origin + way, style);
            if self.shows(origin + way) {
                self.label_near(origin + way, LabelSide::towards(way), label, style);
            }
        }
    }

    /// The dotted lines by which a point is read off a space's paper.
    pub fn guides(
        &mut self,
        matrix: &Matrix,
        level: f64,
        Vector3 { x, y, z }: Vector3<f64>,
    ) {
        let (foot, mut lines) = (vec3(x, y, level), Vec::new());
        for ends in [
            [vec3(x, 0.0, level), foot],
            [vec3(0.0, y, level), foot],
            [foot, vec3(x, y, z)],
        ] {
            let [from, to] =
                ends.map(|end| self.at(matrix, vertex(end.x, end.y, end.z)));
            if let Some((from, to)) = from
                .zip(to)
                .filter(|(from, to)| from - to != vec2(0.0, 0.0))
            {
                lines.push(([from, to], ACCENT.dotted()));
                self.keep_clear(from, to);
            }
        }
        self.lines(&lines);
    }
}
