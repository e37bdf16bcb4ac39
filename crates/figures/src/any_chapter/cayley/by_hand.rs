//! A graph written out as `Celsius > kelvin: add 273.15; ...`.

use super::CayleyNode;

/// Each edge's two ends and its label.
pub(super) fn edges(text: &str) -> Result<Vec<(&str, &str, &str)>, String> {
    let items = text
        .split(';')
        .map(str::trim)
        .filter(|item| !item.is_empty());
    items
        .map(|item| {
            let (ends, label) = item.split_once(':').unwrap_or((item, ""));
            let ends = ends
                .split_once('>')
                .map(|(from, to)| (from.trim(), to.trim()));
            match ends {
                Some((from, to)) if !from.is_empty() && !to.is_empty() => {
                    Ok((from, to, label))
                }
                _ => Err(format!("write the edge `{item}` as `FROM > TO: label`")),
            }
        })
        .collect()
}

/// The tree that the edges make. The last edge ends at its root.
pub(super) fn nodes(text: &str) -> Result<Vec<CayleyNode>, String> {
    let mut left = edges(text)?;
    let root = left.last().ok_or("`edges` is empty")?.1;
    let mut nodes = vec![CayleyNode::new(root.to_owned(), None)];
    while let Some(&(first, ..)) = left.first() {
        let index = |name| nodes.iter().position(|node| node.name == name);
        let next = left
            .iter()
            .position(|edge| index(edge.0).or(index(edge.1)).is_some());
        let next = next.ok_or_else(|| format!("no path joins {first} to {root}"))?;
        let (from, to, label) = left.remove(next);
        let mut node = match (index(from), index(to)) {
            (None, parent) => CayleyNode::new(from.to_owned(), parent),
            (parent, None) => {
                CayleyNode { points_up: true, ..CayleyNode::new(to.to_owned(), parent) }
            }
            _ => {
                return Err(format!(
                    "there are two paths from {from} to {to}; give only one"
                ));
            }
        };
        node.label(label);
        nodes.push(node);
    }
    Ok(nodes)
}
