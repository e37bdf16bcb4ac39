//! What happened to one large square, in words.

use common::format::{list, short};
use common::prelude::*;
use pipeline::raster::{Edge, center, faces_away};

use crate::{BACKGROUND, Demo, GREY, YELLOW};

impl Demo {
    pub(crate) fn history(&self, x: i32, y: i32) -> String {
        let at = center(x, y);
        let covers = |triangle| self.pixels(triangle).contains(&(x, y));
        let (ours, theirs) = (covers(self.triangle()), covers(self.neighbor()));
        let values = edge_functions(self.triangle(), at);

        let mut lines = vec![
            format!("pixel ({x}, {y}) has its centre at {}", list(&[at.x, at.y])),
            format!("grey triangle: {}", self.verdict(self.neighbor(), at, theirs)),
            format!(
                "    edge functions {}",
                list(&edge_functions(self.neighbor(), at))
            ),
            format!("shaded triangle: {}", self.verdict(self.triangle(), at, ours)),
            format!("    edge functions {}", list(&values)),
        ];
        if ours {
            let total: f64 = values.iter().sum();
            let weights = values.map(|value| value / total);
            lines.push(format!("    their total is {}", short(total)));
            lines.push(format!("    weights {}", list(&weights)));
            if self.w[..3].iter().any(|&w| w != self.w[0]) {
                let over_w = [0, 1, 2].map(|n| weights[n] / f64::from(self.w[n]));
                let corrected = over_w.map(|it| it / over_w.iter().sum::<f64>());
                lines.push(format!("    corrected for w {}", list(&corrected)));
            }
        }
        let (color, remark) = match (ours, theirs) {
            (true, true) => (YELLOW, ", which marks it as drawn twice"),
            (true, false) => (self.color_at(x, y), ""),
            (false, true) => (GREY, ""),
            (false, false) => (BACKGROUND, ", the background"),
        };
        let color = list(&color.to_bytes().map(f64::from));
        lines.push(format!("pixel ({x}, {y}) ends as {color}{remark}\n"));
        lines.join("\n")
    }

    pub(crate) fn outline_history(&self, x: i32, y: i32) -> String {
        let mut text = String::new();
        for (pixels, name) in self.outline().iter().zip(["red", "green", "blue"]) {
            let verb = if pixels.contains(&(x, y)) {
                "takes"
            } else {
                "misses"
            };
            text += &format!("the {name} line {verb} pixel ({x}, {y})\n");
        }
        text
    }

    fn verdict(&self, triangle: [Vertex; 3], at: Vertex, covers: bool) -> &'static str {
        let values = edge_functions(triangle, at);
        let is_within = values.iter().all(|&value| value >= 0.0)
            || values.iter().all(|&value| value <= 0.0);
        if self.cull && faces_away(triangle) {
            "faces away, and is culled"
        } else if values.iter().sum::<f64>() == 0.0 {
            "has no area"
        } else if !is_within {
            "outside"
        } else if !values.contains(&0.0) {
            "inside"
        } else if covers {
            "on an edge; wins the tie"
        } else {
            "on an edge; loses the tie"
        }
    }
}

/// Of the edge opposite each corner in turn.
fn edge_functions([a, b, c]: [Vertex; 3], at: Vertex) -> [f64; 3] {
    [(b, c), (c, a), (a, b)].map(|(from, to)| Edge { from, to }.function(at))
}
