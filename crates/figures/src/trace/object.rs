//! What is drawn in one space: its points, lines and faces.

use cgmath::{Vector3, vec2};
use pipeline::Mode;
use spaces::{SourceLocation, Vertex4};

use super::painter::are_coplanar;
use super::{IDENTITY, place};
use crate::kit::{Point, Style};

/// All that is drawn in one space, however many begin/ends that takes.
pub(crate) struct SceneObject {
    pub name: String,
    pub space: usize,
    /// The colour of its first vertex.
    pub style: Style,
    /// Its vertices in its own space, each once, in the order first given.
    pub corners: Vec<Vertex4>,
    pub elements: Vec<Element>,
    /// Where its steps are written. Before there is a stack, each object repeats the
    /// edges that it shares.
    pub sources: Vec<SourceLocation>,
}

/// A point, a line or a face, as it has one corner, two or more.
pub(crate) struct Element {
    /// Places in its object's `corners`.
    pub corners: Vec<usize>,
    pub style: Style,
}

impl SceneObject {
    pub fn new(name: String, space: usize, style: Style) -> SceneObject {
        let (corners, elements, sources) = Default::default();
        SceneObject { name, space, style, corners, elements, sources }
    }

    /// Adds a begin/end. A quad or a flat fan stays one face, with no diagonals.
    pub fn add(&mut self, mode: Mode, vertices: &[(Vertex4, Style)]) {
        let mut corners = Vec::new();
        for &(vertex, _) in vertices {
            let known = self.corners.iter().position(|&corner| corner == vertex);
            corners.push(known.unwrap_or(self.corners.len()));
            self.corners.extend(known.is_none().then_some(vertex));
        }
        let count = vertices.len();
        let groups: Vec<Vec<usize>> = match mode {
            Mode::Quads => (0..count / 4)
                .map(|n| (4 * n..4 * n + 4).collect())
                .collect(),
            Mode::TriangleFan if self.is_planar(&corners) => vec![(0..count).collect()],
            _ => (0..mode.shapes(count))
                .map(|n| mode.corners(count, n)[..mode.shape() as usize].to_vec())
                .collect(),
        };
        self.elements.extend(groups.iter().map(|group| Element {
            corners: group.iter().map(|&n| corners[n]).collect(),
            style: vertices[group[0]].1,
        }));
    }

    fn is_planar(&self, corners: &[usize]) -> bool {
        let placed = corners
            .iter()
            .filter_map(|&n| place(&IDENTITY, self.corners[n]));
        are_coplanar(&placed.collect::<Vec<Vector3<f64>>>())
    }

    /// Whether its faces lie in more than one plane.
    pub fn is_solid(&self) -> bool {
        let faces = self.elements.iter().filter(|it| it.corners.len() > 2);
        let corners: Vec<usize> =
            faces.flat_map(|face| &face.corners).copied().collect();
        !self.is_planar(&corners)
    }

    /// The x and y of its corners, in its own space.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.corners.iter().map(|corner| vec2(corner.x, corner.y))
    }

    /// How far it reaches from its origin, along x or y.
    pub fn reach(&self) -> f64 {
        self.points()
            .map(|at| at.x.abs().max(at.y.abs()))
            .fold(0.0, f64::max)
    }

    /// The corner that `corner=` gives, counted from 1.
    pub fn corner(&self, number: usize) -> Result<Vertex4, String> {
        let corner = self.corners.get(number.wrapping_sub(1)).copied();
        let count = self.corners.len();
        corner.ok_or_else(|| {
            format!("`corner` must be from 1 to {count}, but is {number}")
        })
    }
}
