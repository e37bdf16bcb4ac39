//! The function stack, with each level collapsed to one matrix.

use std::panic::Location;

use cgmath::{Matrix4, SquareMatrix};

use crate::function_stack::NOTHING_TO_POP;
use crate::{Link, NDC, Space, Step, Traced};

/// A stack whose top is the one matrix from the current space to NDC.
///
/// ```
/// use cgmath::{Matrix4, vec3};
/// use spaces::{MatrixStack, Vertex3};
///
/// let mut stack = MatrixStack::new();
/// stack.push("world", Matrix4::from_scale(0.5));
/// stack.push("ship", Matrix4::from_translation(vec3(1.0, 0.0, 0.0)));
/// assert_eq!(stack.apply(Vertex3 { x: 1.0, y: 0.0, z: 0.0 }).at().x, 1.0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct MatrixStack {
    levels: Vec<Level>,
}

#[derive(Clone, Debug)]
struct Level {
    to_ndc: Matrix4<f64>,
    /// The space and its edge, which only the trace needs.
    links: [Link; 2],
}

impl MatrixStack {
    /// An empty stack, which takes vertices that are already in NDC.
    pub fn new() -> MatrixStack {
        MatrixStack::default()
    }

    // doc-region-begin top and push
    /// The matrix from the current space to NDC.
    pub fn top(&self) -> Matrix4<f64> {
        match self.levels.last() {
            Some(level) => level.to_ndc,
            None => Matrix4::identity(),
        }
    }

    /// Steps into `space`. The matrix `edge` leads from it to the current one.
    #[track_caller]
    pub fn push(&mut self, space: Space, edge: Matrix4<f64>) {
        let to_ndc = self.top() * edge;
        let links = links(space, edge);
        self.levels.push(Level { to_ndc, links });
    }
    // doc-region-end top and push

    /// Steps back out of the space entered last.
    #[track_caller]
    pub fn pop(&mut self) {
        self.levels.pop().expect(NOTHING_TO_POP);
    }

    // doc-region-begin apply
    /// Sends a vertex from the current space to NDC with one multiplication.
    pub fn apply(&self, vertex: impl Into<Traced>) -> Traced {
        let vertex = vertex.into();
        let in_ndc = vertex.at().multiply(self.top());
        vertex.move_to(in_ndc, self.path())
    }
    // doc-region-end apply

    fn path(&self) -> impl Iterator<Item = Link> + '_ {
        let edges = self.levels.iter().rev().flat_map(|level| level.links);
        edges.chain([Link::Space(NDC)])
    }
}

#[track_caller]
fn links(space: Space, edge: Matrix4<f64>) -> [Link; 2] {
    Step::Matrix(edge).assert_invertible();
    [Link::Space(space), Link::Step(Step::Matrix(edge), Location::caller())]
}
