//! The parts of a panel that the reader can drag or click.

use cgmath::vec2;

use super::panel::corners_of;
use super::{At, Panel, Point, Style, View, text};
use crate::state::{AnyArg, Arg, Assignment, Motion, drag_token};

impl Panel {
    /// A dot that the reader can drag, within the panel, to multiples of `snap` (or
    /// anywhere, if that is 0). It sets `arg`, and is drawn at `at`, which may be that
    /// point put within limits. `label` is for screen readers.
    pub fn handle(
        &mut self,
        arg: &Arg<Point>,
        label: &str,
        at: impl At,
        snap: f64,
        style: Style,
    ) {
        let (at, scale, [left, right, bottom, top]) =
            (at.at(), self.scale(), self.bounds);
        let motion = |start, scale: f64, a: f64, b: f64| {
            let margin = 6.0 / scale.abs();
            let mut limits = [a.min(b) + margin, a.max(b) - margin];
            if snap > 0.0 {
                limits = [
                    (limits[0] / snap).ceil() * snap,
                    (limits[1] / snap).floor() * snap,
                ];
            }
            let per_key = if snap > 0.0 {
                snap * (margin / snap / 2.0).ceil()
            } else {
                margin
            };
            Motion { start, per_pixel: 1.0 / scale, snap, per_key, limits }
        };
        let motions =
            [motion(at.x, scale.x, left, right), motion(at.y, scale.y, bottom, top)];
        let (token, center) =
            (text::escape(&drag_token(&arg.name(), motions)), self.in_pixels(at));
        let discs = [(20.0, "reach"), (10.0, "grip"), (4.5, "dot")]
            .map(|(radius, kind)| self.disc(center, radius, kind, style));
        self.has_controls = true;
        self.top += &format!(
            "<g data-drag=\"{token}\" data-label=\"{}\">{}</g>",
            text::plain(label),
            discs.concat()
        );
        self.handles.push(center);
        self.obstacles
            .push([center - vec2(7.0, 7.0), center + vec2(7.0, 7.0)]);
    }

    /// Lets the reader change a view by dragging the panel.
    pub fn orbit(&mut self, view: &Arg<View>) {
        let motion = |start, per_pixel, limit: f64| Motion {
            start,
            per_pixel,
            snap: 0.0,
            per_key: 0.1,
            limits: [-limit, limit],
        };
        let upright = std::f64::consts::FRAC_PI_2;
        let motions = [motion(view.yaw, -0.01, 1e3), motion(view.pitch, 0.01, upright)];
        let token = text::escape(&drag_token(&view.name(), motions));
        self.has_controls = true;
        self.attributes =
            format!(" data-drag=\"{token}\" data-label=\"Orbit the view\"");
    }

    /// Makes whatever `draw` draws a button, named `label`, that sets arguments.
    pub fn clickable(
        &mut self,
        label: &str,
        changes: &[Assignment],
        draw: impl FnOnce(&mut Panel),
    ) {
        let (label, set) = (text::plain(label), super::controls::sets(changes));
        self.body += &format!("<g{set} data-label=\"{label}\">");
        self.has_controls = true;
        draw(self);
        self.body += "</g>";
    }

    /// An unseen rectangle that takes clicks, for use in [`clickable`](Self::clickable).
    pub fn target(&mut self, bounds: [f64; 4]) {
        let data = self.path_data(&self.all_in_pixels(corners_of(bounds)));
        self.body += &format!("<path class=\"target\" d=\"{data}Z\"/>");
    }
}
