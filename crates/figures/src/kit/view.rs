//! A simple view of three dimensions, with no perspective.

use cgmath::{Vector3, vec2, vec3};
use spaces::Vertex3;

use super::{LabelSide, Panel, Point, Style, X, Y, Z};
use crate::state::ArgValue;

/// Anything that says where in 3D: `(x, y, z)`, `[x, y, z]`, a `vec3` or a `Vertex3`.
pub trait At3: Copy {
    /// The place.
    fn at3(self) -> Vector3<f64>;
}

impl At3 for Vector3<f64> {
    fn at3(self) -> Vector3<f64> {
        self
    }
}

impl At3 for (f64, f64, f64) {
    fn at3(self) -> Vector3<f64> {
        self.into()
    }
}

impl At3 for [f64; 3] {
    fn at3(self) -> Vector3<f64> {
        self.into()
    }
}

impl At3 for Vertex3 {
    fn at3(self) -> Vector3<f64> {
        vec3(self.x, self.y, self.z)
    }
}

/// Where the reader stands: on the z axis, then moved round and up.
///
/// ```
/// use figures::prelude::*;
///
/// let (view, mut panel) = (View::default(), Panel::new([-2.0, 2.0, -2.0, 2.0]));
/// view.axes(&mut panel, 1.5);
/// panel.dot(view.at((1.0, 1.0, 0.0)), ACCENT);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Radians round towards +x.
    pub yaw: f64,
    /// Radians up towards +y.
    pub pitch: f64,
}

impl Default for View {
    fn default() -> View {
        View { yaw: 0.5, pitch: 0.35 }
    }
}

impl ArgValue for View {
    fn parse(text: &str) -> Result<View, String> {
        ArgValue::parse(text).map(|[yaw, pitch]: [f64; 2]| View { yaw, pitch })
    }

    fn print(&self) -> String {
        [self.yaw, self.pitch].print()
    }
}

impl View {
    /// Where a point lies in the panel.
    pub fn at(self, point: impl At3) -> Point {
        let seen = self.seen(point.at3());
        vec2(seen.x, seen.y)
    }

    /// The unit vector that points at the reader.
    pub fn towards_reader(self) -> Vector3<f64> {
        Vertex3 { x: 0.0, y: 0.0, z: 1.0 }
            .rotate_x(-self.pitch)
            .rotate_y(self.yaw)
            .at3()
    }

    fn seen(self, Vector3 { x, y, z }: Vector3<f64>) -> Vertex3 {
        Vertex3 { x, y, z }.rotate_y(-self.yaw).rotate_x(self.pitch)
    }

    /// The three named axes, from the origin.
    pub fn axes(self, panel: &mut Panel, length: f64) {
        let tips = [Vector3::unit_x(), Vector3::unit_y(), Vector3::unit_z()];
        for (tip, (name, style)) in
            tips.into_iter().zip([("$x$", X), ("$y$", Y), ("$z$", Z)])
        {
            let tip = self.at(tip * length);
            panel.arrow((0.0, 0.0), tip, style);
            panel.label_near(tip, LabelSide::towards(tip), name, style);
        }
    }

    /// The twelve edges of a box or frustum, given two opposite faces whose corners
    /// are in the same order.
    pub fn cage(self, panel: &mut Panel, faces: [[impl At3; 4]; 2], style: Style) {
        let [near, far] = faces.map(|face| face.map(|corner| self.at(corner)));
        panel.polygon(near, style.hollow());
        panel.polygon(far, style.hollow());
        for (from, to) in near.into_iter().zip(far) {
            panel.line(from, to, style);
        }
    }
}
