//! Lays out a graph of spaces: a tree with its root lowest, so that a path reads down as
//! its code does. A node's first child is above it, and the others are to one side.

use cgmath::vec2;

use crate::kit::text::width;
use crate::kit::{Point, polar};

/// Half of a node's height, and a little room.
pub(crate) const CLEAR: f64 = 16.0;

/// A node, and the room that the edge to its parent needs. The root comes first.
pub(crate) struct TreeNode<'a> {
    pub name: &'a str,
    pub parent: Option<usize>,
    /// Whether it goes above its parent, ahead of earlier children.
    pub is_trunk: bool,
    /// From its centre down to its parent's.
    pub edge_height: f64,
    /// From its edge to the next column's.
    pub edge_width: f64,
}

/// Where the nodes lie, in a panel of pixels.
pub(crate) struct TreeLayout {
    pub centers: Vec<Point>,
    pub half_widths: Vec<f64>,
}

#[derive(Clone, Copy, Default)]
struct GridCell {
    depth: usize,
    column: usize,
}

impl TreeLayout {
    /// Branches go to the right, with at least `gap` between the boxes of two columns.
    pub fn new(nodes: &[TreeNode], gap: f64) -> TreeLayout {
        let half_widths: Vec<f64> =
            nodes.iter().map(|it| width(it.name) / 2.0 + 10.0).collect();
        let mut cells = vec![GridCell::default(); nodes.len()];
        let columns = assign(nodes, &mut cells, 0, GridCell::default());

        let (mut xs, mut ys) = (vec![0.0_f64; columns], vec![CLEAR]);
        for column in 0..columns {
            for n in (0..nodes.len()).filter(|&n| cells[n].column == column) {
                xs[column] = xs[column].max(half_widths[n] + 2.0);
                for m in (0..nodes.len()).filter(|&m| cells[m].column < column) {
                    let is_level = cells[m].depth == cells[n].depth;
                    let label = if is_level { nodes[m].edge_width } else { 0.0 };
                    let apart = label.max(half_widths[m] + half_widths[n] + gap);
                    xs[column] = xs[column].max(xs[cells[m].column] + apart);
                }
            }
        }
        for depth in 1..=cells.iter().map(|cell| cell.depth).max().unwrap_or(0) {
            let row = (0..nodes.len()).filter(|&n| cells[n].depth == depth);
            ys.push(
                ys[depth - 1] + row.map(|n| nodes[n].edge_height).fold(0.0, f64::max),
            );
        }
        let centers = cells
            .iter()
            .map(|it| vec2(xs[it.column], ys[it.depth]))
            .collect();
        TreeLayout { centers, half_widths }
    }

    /// The same with its branches to the left, and its trunk at `x` if they fit there.
    pub fn mirrored(mut self, x: f64) -> TreeLayout {
        let ends = self.centers.iter().zip(&self.half_widths);
        let right = ends
            .map(|(at, half)| at.x + half + 2.0)
            .fold(x + self.centers[0].x, f64::max);
        self.centers
            .iter_mut()
            .for_each(|center| center.x = right - center.x);
        self
    }

    pub fn height(&self) -> f64 {
        self.centers
            .iter()
            .map(|center| center.y)
            .fold(0.0, f64::max)
            + CLEAR
    }

    /// The way from a node to its parent, or `up` from that: straight, or round a corner
    /// into its side. `shift` moves the line sideways, to make room for a second.
    pub fn edge(&self, node: usize, parent: usize, shift: f64, up: bool) -> Vec<Point> {
        let (from, to) = (self.centers[node], self.centers[parent]);
        let mut path = vec![from + vec2(shift, -CLEAR)];
        if from.x == to.x {
            path.push(to + vec2(shift, CLEAR));
        } else {
            let (way, radius) = ((to.x - from.x).signum(), 12.0);
            let center = vec2(path[0].x + way * radius, to.y + way * shift + radius);
            for n in 0..=6 {
                let at = polar(radius, f64::from(n) * std::f64::consts::PI / 12.0);
                path.push(center - vec2(way * at.x, at.y));
            }
            path.push(vec2(
                to.x - way * (self.half_widths[parent] + 2.0),
                center.y - radius,
            ));
        }
        if up {
            path.reverse();
        }
        path
    }
}

/// Gives cells to a node and all above it. Returns the first column that is left free.
fn assign(
    nodes: &[TreeNode],
    cells: &mut [GridCell],
    n: usize,
    cell: GridCell,
) -> usize {
    cells[n] = cell;
    let mut column = cell.column;
    for is_trunk in [true, false] {
        for (child, node) in nodes.iter().enumerate() {
            if node.parent == Some(n) && node.is_trunk == is_trunk {
                column = assign(
                    nodes,
                    cells,
                    child,
                    GridCell { depth: cell.depth + 1, column },
                );
            }
        }
    }
    column.max(cell.column + 1)
}
