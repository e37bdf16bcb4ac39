//! What happened to one pixel, in words.

use common::format::list;
use common::prelude::*;

use crate::raster::{FARTHEST, corrected, depth, weights};
use crate::{Demo, room};

impl Demo {
    pub(crate) fn story(&self, size: Size, x: i32, y: i32) -> String {
        let p = Vertex { x: f64::from(x) + 0.5, y: f64::from(y) + 0.5 };
        let mut nearest = FARTHEST;
        let mut text = format!("pixel ({x}, {y}) starts at depth {nearest}\n");
        for triangle in room::triangles() {
            let corners = self.in_window(&triangle, size);
            let Some(on_screen) = weights(&corners, p) else {
                continue;
            };
            let name = format!("{:?}", triangle.surface).to_lowercase();
            text += &format!("fragment from the {name}\n");
            text += &format!("    weights on the screen {}\n", list(&on_screen));
            if self.correct {
                text += &format!("    corners' w {}\n", list(&corners.map(|it| it.w)));
                text += &format!(
                    "    corrected {}\n",
                    list(&corrected(&corners, on_screen))
                );
            }
            let depth = depth(&corners, on_screen);
            let verdict = if depth < nearest {
                "passes"
            } else {
                "stopped by"
            };
            text +=
                &format!("    {verdict} the depth test: {depth} against {nearest}\n");
            nearest = nearest.min(depth);
        }
        let color = self.draw(size).pixel(x, y).map(f64::from);
        text + &format!(
            "pixel ({x}, {y}) ends as {} at depth {nearest}\n",
            list(&color)
        )
    }
}
