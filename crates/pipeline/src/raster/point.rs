//! Points: a square one pixel wide.

use spaces::Vertex;

use super::edge::Edge;
use super::footprint::Footprint;

impl Footprint {
    /// The pixel that a point is in.
    #[inline(always)]
    pub fn point(Vertex { x, y }: Vertex) -> Footprint {
        Footprint {
            bounds: [x - 0.5, x + 0.5, y - 0.5, y + 0.5],
            edges: [Edge::NONE; 3],
            edge_functions: [Edge::NONE; 2],
            scale: 0.0,
        }
    }
}
