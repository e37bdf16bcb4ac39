//! A path through the Cayley graph, with the vertex left out.

use cgmath::{Matrix4, SquareMatrix};

use crate::{SourceLocation, Space, Step, Traced, Transform};

/// One item of a chain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    /// The name of the space reached so far.
    Space(Space),
    /// A step, and where it was written.
    Step(Step, SourceLocation),
}

/// Steps and the names of the spaces between them, in the order applied.
///
/// ```
/// use cgmath::vec2;
/// use spaces::{Chain, Transform, Vertex};
///
/// let camera_to_world = Chain::from_space("camera")
///     .translate(vec2(30.0, 10.0))
///     .in_space("world");
/// let seen = camera_to_world.inverse().apply(Vertex { x: 50.0, y: 10.0 });
/// assert_eq!((seen.at().x, seen.at().y), (20.0, 0.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chain {
    links: Vec<Link>,
}

/// The steps between two named spaces: one arrow of the Cayley graph.
#[derive(Clone, Debug, PartialEq)]
pub struct CayleyEdge {
    /// Where the arrow starts.
    pub from: Space,
    /// Where it ends.
    pub to: Space,
    /// Its steps in the order applied, each with the place where it was written.
    pub steps: Vec<(Step, SourceLocation)>,
}

impl Chain {
    /// A chain that starts in the named space, and has no steps yet.
    pub fn from_space(name: Space) -> Chain {
        Chain::default().in_space(name)
    }

    /// Sends a vertex along the chain.
    pub fn apply(&self, vertex: impl Into<Traced>) -> Traced {
        vertex.into().follow(self)
    }

    // doc-region-begin inverse
    /// The way back: each step undone, the last one first.
    #[must_use]
    pub fn inverse(&self) -> Chain {
        let undo = |link: &Link| match *link {
            Link::Step(step, source) => Link::Step(step.inverse(), source),
            Link::Space(name) => Link::Space(name),
        };
        Chain { links: self.links.iter().rev().map(undo).collect() }
    }
    // doc-region-end inverse

    /// The one matrix that does what the whole chain does.
    pub fn matrix(&self) -> Matrix4<f64> {
        self.steps()
            .fold(Matrix4::identity(), |so_far, step| step.matrix() * so_far)
    }

    /// Every step and name, in order.
    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The steps alone.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = Step> + '_ {
        self.links.iter().filter_map(|link| match link {
            Link::Step(step, _) => Some(*step),
            Link::Space(_) => None,
        })
    }

    /// The names alone.
    pub fn spaces(&self) -> impl DoubleEndedIterator<Item = Space> + '_ {
        self.links.iter().filter_map(|link| match link {
            Link::Space(name) => Some(*name),
            Link::Step(..) => None,
        })
    }

    /// The chain cut at each named space.
    pub fn edges(&self) -> Vec<CayleyEdge> {
        let (mut edges, mut steps, mut here) = (Vec::new(), Vec::new(), None);
        for link in &self.links {
            match *link {
                Link::Step(step, source) => steps.push((step, source)),
                Link::Space(to) => {
                    let steps = std::mem::take(&mut steps);
                    edges.extend(here.replace(to).map(|from| CayleyEdge {
                        from,
                        to,
                        steps,
                    }));
                }
            }
        }
        edges
    }
}

impl Transform for Chain {
    fn link(mut self, link: Link) -> Chain {
        // Where two chains join, both name the space that they share.
        if !matches!(link, Link::Space(_)) || self.links.last() != Some(&link) {
            self.links.push(link);
        }
        self
    }
}
