//! A stack of edges that leads from the current space to NDC.

use crate::{Chain, Link, NDC, Space, Traced, Transform};

/// The edges between the space being drawn in, on top, and NDC, at the bottom.
///
/// ```
/// use cgmath::vec2;
/// use spaces::{Chain, FunctionStack, Transform, Vertex};
///
/// let mut stack = FunctionStack::new();
/// stack.push(Chain::from_space("world").scale(vec2(0.5, 0.5)).in_space("NDC"));
/// stack.push(Chain::from_space("ship").translate(vec2(1.0, 0.0)).in_space("world"));
/// assert_eq!(stack.apply(Vertex { x: 1.0, y: 0.0 }).at().x, 1.0);
/// stack.pop();
/// assert_eq!(stack.apply(Vertex { x: 1.0, y: 0.0 }).at().x, 0.5);
/// ```
// doc-region-begin function stack
#[derive(Clone, Debug, Default)]
pub struct FunctionStack {
    edges: Vec<Chain>,
}
// doc-region-end function stack

impl FunctionStack {
    /// An empty stack, which takes vertices that are already in NDC.
    pub fn new() -> FunctionStack {
        FunctionStack::default()
    }

    // doc-region-begin push and pop
    /// Steps into a new space. `edge` must lead from it to the current one.
    #[track_caller]
    pub fn push(&mut self, edge: Chain) {
        self.assert_joins(&edge);
        self.edges.push(edge);
    }

    /// Steps back out of the space entered last.
    #[track_caller]
    pub fn pop(&mut self) {
        self.edges.pop().expect(NOTHING_TO_POP);
    }
    // doc-region-end push and pop

    // doc-region-begin apply
    /// Sends a vertex from the current space to NDC, the newest edge first.
    pub fn apply(&self, vertex: impl Into<Traced>) -> Traced {
        let mut vertex = vertex.into();
        for edge in self.edges.iter().rev() {
            vertex = edge.apply(vertex);
        }
        vertex
    }
    // doc-region-end apply

    // doc-region-begin inverse
    /// The way from NDC back to the current space.
    pub fn inverse(&self) -> Chain {
        let mut chain = Chain::from_space(NDC);
        for edge in &self.edges {
            chain = chain.follow(&edge.inverse());
        }
        chain
    }
    // doc-region-end inverse

    /// The space that [`apply`](Self::apply) takes vertices from.
    pub fn space(&self) -> Space {
        let top = self.edges.last();
        top.and_then(|edge| edge.spaces().next()).unwrap_or(NDC)
    }

    #[track_caller]
    fn assert_joins(&self, edge: &Chain) {
        let here = self.space();
        let [Link::Space(from), .., Link::Space(to)] = edge.links() else {
            panic!(
                "an edge must begin with from_space and end with in_space({here:?})"
            );
        };
        assert!(
            *to == here,
            "the edge from {from:?} leads to {to:?}, but the stack is in {here:?}: \
             a push or a pop is missing"
        );
    }
}

pub(crate) const NOTHING_TO_POP: &str = "popped an empty stack: every pop needs a push";
