//! Arrows, arcs, angles, braces and boxes.

use cgmath::{InnerSpace, vec2};

use super::svg::Px;
use super::{At, LabelSide, Panel, Point, Style, polar, text};

/// A quarter turn to the left, as the reader sees it, of a direction in pixels.
fn left_of(direction: Point) -> Point {
    vec2(direction.y, -direction.x)
}

fn unit(vector: Point) -> Point {
    if vector.magnitude2() > 0.0 {
        vector.normalize()
    } else {
        vec2(1.0, 0.0)
    }
}

fn arc_points(center: Point, radius: f64, from: f64, to: f64) -> Vec<Point> {
    let count = ((to - from).abs() * 12.0).ceil().clamp(4.0, 400.0);
    let at = |n| center + polar(radius, from + (to - from) * f64::from(n) / count);
    (0..=count as u32).map(at).collect()
}

impl Panel {
    /// An arrow whose tip is exactly at `to`.
    pub fn arrow(&mut self, from: impl At, to: impl At, style: Style) {
        self.arrow_along([from.at(), to.at()], style);
    }

    /// An arrow through the points in turn.
    pub fn arrow_along(
        &mut self,
        points: impl IntoIterator<Item = impl At>,
        style: Style,
    ) {
        let points = self.all_in_pixels(points);
        self.headed(points, style);
    }

    /// An arrow that bows to its left by `bend` times its length; 0.2 is gentle.
    /// Returns its middle, for a label.
    pub fn curved_arrow(
        &mut self,
        from: impl At,
        to: impl At,
        bend: f64,
        style: Style,
    ) -> Point {
        let (from, to) = (from.at(), to.at());
        let control = (from + to) / 2.0 - left_of(to - from) * 2.0 * bend;
        let at = |t: f64| {
            from * (1.0 - t) * (1.0 - t) + control * 2.0 * t * (1.0 - t) + to * t * t
        };
        self.arrow_along((0..=24).map(|n| at(f64::from(n) / 24.0)), style);
        at(0.5)
    }

    /// Part of a circle, between two angles in radians.
    pub fn arc(
        &mut self,
        center: impl At,
        radius: f64,
        from: f64,
        to: f64,
        style: Style,
    ) {
        self.polyline(arc_points(center.at(), radius, from, to), style);
    }

    /// An [`arc`](Self::arc) with an arrowhead at the angle `to`.
    pub fn arc_arrow(
        &mut self,
        center: impl At,
        radius: f64,
        from: f64,
        to: f64,
        style: Style,
    ) {
        self.arrow_along(arc_points(center.at(), radius, from, to), style);
    }

    /// A tinted wedge between two directions, in radians, with a label beyond it.
    pub fn angle(
        &mut self,
        corner: impl At,
        from: f64,
        to: f64,
        label: &str,
        style: Style,
    ) {
        let (corner, radius) = (corner.at(), 26.0 * self.pixel());
        let rim = arc_points(corner, radius, from, to);
        self.polygon(rim.iter().copied().chain([corner]), style.borderless());
        self.polyline(rim, style);
        let beyond = radius + (7.0 + text::width(label) / 2.0) * self.pixel();
        self.text(corner + polar(beyond, (from + to) / 2.0), label, style);
    }

    /// The small square in the corner between the lines to `a` and to `b`.
    pub fn right_angle(
        &mut self,
        corner: impl At,
        a: impl At,
        b: impl At,
        style: Style,
    ) {
        let corner = self.in_pixels(corner.at());
        let [a, b] =
            [a.at(), b.at()].map(|end| unit(self.in_pixels(end) - corner) * 9.0);
        self.stroke(&[corner + a, corner + a + b, corner + b], false, style.thin());
    }

    /// A labelled brace, on the left of someone who walks from `from` to `to`.
    pub fn brace(&mut self, from: impl At, to: impl At, label: &str, style: Style) {
        let (from, to) = (self.in_pixels(from.at()), self.in_pixels(to.at()));
        self.check(from + to);
        let (length, along) = ((to - from).magnitude(), unit(to - from));
        let (out, curl, half) = (left_of(along), (length / 4.0).min(5.0), length / 2.0);
        let mut data = String::new();
        for (verb, far, high) in [
            ('M', 0.0, 3.0),
            ('Q', 0.0, 8.0),
            (' ', curl, 8.0),
            ('L', half - curl, 8.0),
            ('Q', half, 8.0),
            (' ', half, 13.0),
            ('Q', half, 8.0),
            (' ', half + curl, 8.0),
            ('L', length - curl, 8.0),
            ('Q', length, 8.0),
            (' ', length, 3.0),
        ] {
            let at = from + along * far + out * high;
            data += &format!("{verb}{} {}", Px(at.x), Px(at.y));
        }
        self.path(&data, "line", style.thin());
        self.obstacles.push([from + out * 8.0, to + out * 8.0]);
        let tip = from + along * half + out * 10.0;
        self.label_in_pixels(
            tip,
            LabelSide::towards(vec2(out.x, -out.y)),
            label,
            style,
        );
    }

    /// Text in a rounded box that fits it. Returns the box: left, right, bottom, top.
    pub fn node(&mut self, center: impl At, label: &str, style: Style) -> [f64; 4] {
        let (center, half) =
            (center.at(), super::labels::extent(label) / 2.0 + vec2(10.0, 6.0));
        let corner = self.in_pixels(center) - half;
        self.check(corner);
        let [x, y, width, height] =
            [corner.x, corner.y, half.x * 2.0, half.y * 2.0].map(Px);
        self.body += &format!(
            "<rect{} x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" rx=\"8\"/>",
            style.attributes("node")
        );
        self.text(center, label, super::INK.borderless());
        let (x, y) = (half.x / self.scale().x.abs(), half.y / self.scale().y.abs());
        [center.x - x, center.x + x, center.y - y, center.y + y]
    }

    /// A small camera that looks down its -z axis, with the front of its lens at `at`.
    /// `axes` are its x, y and z as the panel shows them, each at most 1 long.
    pub fn camera(&mut self, at: impl At, axes: [Point; 3], style: Style) {
        let [x, y, z] = axes.map(|axis| axis * self.pixel());
        let face = |[width, height, back]: [f64; 3]| {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
            corners.map(|(a, b)| at.at() + x * a * width + y * b * height + z * back)
        };
        let body = [[7.0, 5.5, 6.0], [7.0, 5.5, 22.0]];
        let lens = [[5.0, 5.0, 0.0], [2.5, 2.5, 6.0]];
        for [front, back] in [body, lens].map(|faces| faces.map(face)) {
            for n in 0..4 {
                let side = [front[n], front[(n + 1) % 4], back[(n + 1) % 4], back[n]];
                self.polygon(side, style);
            }
        }
    }

    /// Draws a line in pixels, stopping it short so that the head's tip is sharp.
    pub(super) fn headed(&mut self, mut points: Vec<Point>, style: Style) {
        let length: f64 = points
            .windows(2)
            .map(|ends| (ends[1] - ends[0]).magnitude())
            .sum();
        let Some(&tip) = points.last().filter(|_| length >= 1.0 || length.is_nan())
        else {
            return;
        };
        let head = length.min(if style == style.thick() { 11.0 } else { 9.0 });
        let mut before = tip;
        while let Some(point) = points.pop() {
            before = point;
            if (tip - point).magnitude() >= head {
                break;
            }
        }
        let back = unit(before - tip) * head;
        points.extend([before, tip + back * 0.75]);
        self.stroke(&points, false, style);
        let wing = left_of(back) * 0.4;
        let data = self.path_data(&[
            tip,
            tip + back + wing,
            tip + back * 0.8,
            tip + back - wing,
        ]);
        self.path(&(data + "Z"), "head", style);
    }
}
