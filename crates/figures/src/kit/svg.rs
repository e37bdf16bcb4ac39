//! From a panel's coordinates to pixels, and from pixels to SVG.

use std::fmt::Write;

use cgmath::{InnerSpace, vec2};

use super::{At, Panel, Point, Style};

impl Panel {
    /// Pixels to the unit, along each axis. Down the page is positive.
    pub(super) fn scale(&self) -> Point {
        let [left, right, bottom, top] = self.bounds;
        vec2(self.size.x / (right - left), self.size.y / (bottom - top))
    }

    pub(super) fn in_pixels(&self, point: Point) -> Point {
        let ([left, _, _, top], scale) = (self.bounds, self.scale());
        vec2((point.x - left) * scale.x, (point.y - top) * scale.y)
    }

    pub(super) fn all_in_pixels(
        &self,
        points: impl IntoIterator<Item = impl At>,
    ) -> Vec<Point> {
        points
            .into_iter()
            .map(|point| self.in_pixels(point.at()))
            .collect()
    }

    pub(super) fn stroke(&mut self, points: &[Point], closed: bool, style: Style) {
        let Some((&first, &last)) = points.first().zip(points.last()) else {
            return;
        };
        let data = self.path_data(points) + if closed { "Z" } else { "" };
        self.path(&data, if closed { "shape" } else { "line" }, style);
        self.obstacles
            .extend(points.windows(2).map(|ends| [ends[0], ends[1]]));
        self.obstacles.extend(closed.then_some([last, first]));
    }

    pub(super) fn path(&mut self, data: &str, kind: &str, style: Style) {
        self.body += &format!("<path{} d=\"{data}\"/>", style.attributes(kind));
    }

    pub(super) fn path_data(&mut self, points: &[Point]) -> String {
        let mut data = String::new();
        for (n, &point) in points.iter().enumerate() {
            self.check(point);
            let verb = if n == 0 { 'M' } else { 'L' };
            let _ = write!(data, "{verb}{} {}", Px(point.x), Px(point.y));
        }
        data
    }

    pub(super) fn disc(
        &mut self,
        at: Point,
        radius: f64,
        kind: &str,
        style: Style,
    ) -> String {
        self.check(at * radius);
        let (style, x, y) = (style.attributes(kind), Px(at.x), Px(at.y));
        format!("<circle{style} cx=\"{x}\" cy=\"{y}\" r=\"{}\"/>", Px(radius))
    }

    pub(super) fn check(&mut self, point: Point) {
        if !point.magnitude2().is_finite() {
            self.error = Some("a point to be drawn is infinite or not a number".into());
        }
    }

    pub(super) fn finish(self) -> Result<String, String> {
        let body = self.with_labels();
        let Panel { size, top, attributes, title, caption, .. } = self;
        let (width, height) = (Px(size.x), Px(size.y));
        let class = if self.framed { " class=\"framed\"" } else { "" };
        let part = |class, text: String| match text.is_empty() {
            true => text,
            false => format!("<div class=\"fig-{class}\">{text}</div>"),
        };
        let (title, caption) = (part("title", title), part("caption", caption));
        self.error.map_or(Ok(()), Err)?;
        Ok(format!(
            "<div class=\"fig-panel\" style=\"--width:{width}px\">{title}<svg{class} \
             viewBox=\"0 0 {width} {height}\"{attributes}>{body}{top}</svg>\
             {caption}</div>"
        ))
    }
}

/// Pixels to one decimal place. Printing whole numbers is far quicker than floats.
pub(super) struct Px(pub f64);

impl std::fmt::Display for Px {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let (sign, size) = (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
        match size % 10 {
            0 => write!(f, "{sign}{}", size / 10),
            tenth => write!(f, "{sign}{}.{tenth}", size / 10),
        }
    }
}
