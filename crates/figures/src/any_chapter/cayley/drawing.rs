//! Draws a Cayley graph, with its labels wrapped to fit a phone.

use super::CayleyNode;
use crate::kit::text::{width, wrap};
use crate::prelude::*;
use crate::tree_layout::{TreeLayout, TreeNode};

const LINE: f64 = 16.0;
/// Half of a node's height.
const HALF: f64 = 14.0;
/// From an arrow to its label.
const GAP: f64 = 8.0;
/// From an arrow to its inverse's.
const APART: f64 = 14.0;

struct EdgeLabel {
    lines: Vec<(String, Style)>,
    has_inverse: bool,
}

impl EdgeLabel {
    fn shift(&self) -> f64 {
        if self.has_inverse { APART / 2.0 } else { 0.0 }
    }

    fn reach(&self) -> f64 {
        let label = self
            .lines
            .iter()
            .map(|(line, _)| width(line))
            .fold(0.0, f64::max);
        label + GAP + self.shift()
    }
}

pub(super) fn draw(nodes: &[CayleyNode], all_inverses: bool) -> Result<Panel, String> {
    let has_path = nodes.iter().any(|node| node.on_path);
    for limit in (6..=30).rev().map(|n| f64::from(n) * 10.0) {
        let depth =
            |n| std::iter::successors(Some(n), |&n: &usize| nodes[n].parent).count();
        let label = |n| {
            let is_alone =
                (0..nodes.len()).all(|other| other == n || depth(other) != depth(n));
            labelled(
                &nodes[n],
                has_path,
                all_inverses,
                if is_alone { limit + 110.0 } else { limit },
            )
        };
        let labels: Vec<EdgeLabel> = (0..nodes.len()).map(label).collect();
        let sized = nodes.iter().zip(&labels).map(|(node, label)| TreeNode {
            name: &node.name,
            parent: node.parent,
            is_trunk: false,
            edge_height: 2.0 * HALF + label.lines.len().max(1) as f64 * LINE + 22.0,
            edge_width: label.reach() + 22.0,
        });
        let layout = TreeLayout::new(&sized.collect::<Vec<_>>(), 24.0);
        let right = |n: usize| {
            layout.centers[n].x + layout.half_widths[n].max(labels[n].reach())
        };
        let total = (0..nodes.len()).map(right).fold(0.0, f64::max) + 4.0;
        if total <= Panel::WIDEST {
            return Ok(paint(nodes, &labels, &layout, total, has_path));
        }
    }
    Err("the graph is too wide for a phone; shorten its names or labels".into())
}

fn styles(node: &CayleyNode, has_path: bool) -> [Style; 2] {
    let plain = if has_path { MUTED } else { INK };
    match node.walked {
        Some(true) => [ACCENT, MUTED],
        Some(false) => [plain, ACCENT],
        None => [plain, if has_path { MUTED } else { SECOND }],
    }
}

fn labelled(
    node: &CayleyNode,
    has_path: bool,
    all_inverses: bool,
    limit: f64,
) -> EdgeLabel {
    let has_inverse =
        node.parent.is_some() && (all_inverses || node.walked == Some(false));
    let [along, against] = styles(node, has_path);
    let mut lines = Vec::new();
    for (label, style, up) in [
        (&node.along, along, node.points_up),
        (&node.against, against, !node.points_up),
    ] {
        let sign = if !has_inverse {
            ""
        } else if up {
            "↑ "
        } else {
            "↓ "
        };
        for line in label.iter().filter(|_| node.parent.is_some()) {
            lines.extend(
                wrap(&format!("{sign}{line}"), limit)
                    .into_iter()
                    .map(|line| (line, style)),
            );
        }
        if !has_inverse {
            break;
        }
    }
    EdgeLabel { lines, has_inverse }
}

fn paint(
    nodes: &[CayleyNode],
    labels: &[EdgeLabel],
    layout: &TreeLayout,
    total: f64,
    has_path: bool,
) -> Panel {
    let mut panel = Panel::pixels(total, layout.height());
    for (n, node) in nodes.iter().enumerate() {
        let style = if node.on_path {
            node.style.thick()
        } else {
            node.style
        };
        panel.node(layout.centers[n], &node.name, style);
        let Some(parent) = node.parent else { continue };
        let (from, to) = (layout.centers[n], layout.centers[parent]);
        let shift = labels[n].shift();
        let [along, against] = styles(node, has_path);
        let arrows = [
            (along, -shift, node.points_up),
            (against.dashed(), shift, !node.points_up),
        ];
        for &(style, shift, up) in &arrows[..1 + usize::from(labels[n].has_inverse)] {
            let path = layout.edge(n, parent, shift, up);
            let is_walked = style == ACCENT || style == ACCENT.dashed();
            panel.arrow_along(path, if is_walked { style.thick() } else { style });
        }
        let top =
            (from.y + to.y) / 2.0 + (labels[n].lines.len() as f64 - 1.0) * LINE / 2.0;
        for (row, (line, style)) in labels[n].lines.iter().enumerate() {
            let at = (from.x + shift + GAP - 7.0, top - row as f64 * LINE);
            panel.label(at, LabelSide::Right, line, style.borderless());
        }
    }
    panel
}
