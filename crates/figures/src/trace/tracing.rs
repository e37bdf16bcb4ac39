//! The tracing paper of the second reading: a tinted sheet that moves over the graph paper.

use cgmath::Vector3;
use spaces::{Vertex3, Vertex4};

use super::{Matrix, ORIGIN, SceneGraph, SceneObject, ScenePanel, place};
use crate::kit::{INK, Point, SECOND, Style, X, Y};

/// A sheet with room for one object.
#[derive(Clone, Copy)]
pub(crate) struct TracingPaper {
    /// The side of one of its squares.
    pub unit: f64,
    /// How many squares it reaches each way from its origin.
    pub squares: i32,
}

impl TracingPaper {
    pub fn for_object(graph: &SceneGraph, object: &SceneObject) -> TracingPaper {
        let unit = graph
            .objects
            .iter()
            .map(SceneObject::reach)
            .fold(1e-3, f64::max)
            / 3.0;
        TracingPaper { unit, squares: (object.reach() / unit).round() as i32 + 1 }
    }

    fn vertex(self, x: i32, y: i32) -> Vertex4 {
        let [x, y] = [x, y].map(|squares| f64::from(squares) * self.unit);
        Vertex3 { x, y, z: 0.0 }.into()
    }

    /// Its corners, when `matrix` leads from it to the panel.
    pub fn outline(self, matrix: &Matrix) -> Vec<Vector3<f64>> {
        let (n, mut outline) = (self.squares, Vec::new());
        for (x, y) in [(-n, -n), (n, -n), (n, n), (-n, n)] {
            outline.extend(place(matrix, self.vertex(x, y)));
        }
        outline
    }

    /// Draws its lines alone.
    pub fn grid(self, panel: &mut ScenePanel, matrix: &Matrix, style: Style) {
        let (n, mut lines) = (self.squares, Vec::<[Point; 2]>::new());
        let at = |x, y| panel.at(matrix, self.vertex(x, y));
        for line in -n..=n {
            for ends in [at(line, -n).zip(at(line, n)), at(-n, line).zip(at(n, line))] {
                lines.extend(ends.map(<[Point; 2]>::from));
            }
        }
        panel.rules(lines, style);
    }

    /// Draws it, tinted and ruled.
    pub fn sheet(self, panel: &mut ScenePanel, matrix: &Matrix) {
        let outline = panel.flatten_all(&self.outline(matrix));
        panel.polygon(outline, SECOND.faint());
        self.grid(panel, matrix, SECOND.ruled());
    }

    /// Draws its own axes, and its origin.
    pub fn axes(self, panel: &mut ScenePanel, matrix: &Matrix) {
        let Some(origin) = panel.at(matrix, ORIGIN) else {
            return;
        };
        for (x, y, letter, style) in
            [(self.squares, 0, "$x$", X), (0, self.squares, "$y$", Y)]
        {
            let tip = panel.at(matrix, self.vertex(x, y)).unwrap_or(origin);
            panel.axis(origin, tip - origin, letter, style.thick());
        }
        panel.dot(origin, INK.hollow());
    }
}
