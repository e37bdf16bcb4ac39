//! The Cayley graph: spaces are nodes, and invertible functions are edges.

mod by_hand;
mod drawing;

use spaces::{SourceLocation, Step};

use crate::prelude::*;
use crate::trace::{Listing, SceneGraph, function_name, step_words};

/// A node of a tree whose root is drawn lowest, with the edge to its parent.
struct CayleyNode {
    name: String,
    style: Style,
    parent: Option<usize>,
    /// Whether the arrow points from the parent to this node.
    points_up: bool,
    /// The lines of the arrow's label.
    along: Vec<String>,
    /// The lines of its inverse's label.
    against: Vec<String>,
    /// Whether the highlighted path goes through the edge, and if so whether it goes
    /// the way of the arrow.
    walked: Option<bool>,
    on_path: bool,
}

choices! {
    enum EdgeWords {
        Numbers = "numbers",
        Code = "code",
        Names = "names",
        Functions = "functions",
        None = "none",
    }
}

state! {
    pub(super) struct CayleyArgs {
        edges: Option<String> = None,
        from: Option<String> = None,
        to: Option<String> = None,
        labels: EdgeWords = EdgeWords::Numbers,
        label: String = String::new(),
        inverses: bool = false,
        placement: bool = true,
        pass: Option<usize> = None,
    }
}

pub(super) fn cayley(args: &CayleyArgs, playback: &Playback) -> Drawn {
    let mut trees = Vec::new();
    if let Some(edges) = &*args.edges {
        playback.refuse("with `edges`")?;
        refuse(&[&args.labels, &args.placement, &args.pass], "with `edges`")?;
        trees.push((String::new(), by_hand::nodes(edges)?));
    } else {
        for graph in playback.model()?.shown(*args.pass)? {
            trees.push((graph.heading(""), traced(args, playback, &graph)?));
        }
    }
    let mut description = String::from("A graph of spaces.");
    for (_, nodes) in &mut trees {
        relabel(nodes, &args.label)?;
        highlight(args, nodes)?;
        for node in nodes.iter() {
            let Some(parent) = node.parent.map(|parent| &nodes[parent].name) else {
                continue;
            };
            let (from, to) = if node.points_up {
                (parent, &node.name)
            } else {
                (&node.name, parent)
            };
            description += &format!(" From {from} to {to}: {}.", node.along.join(", "));
        }
    }
    let mut figure = Figure::new(&description);
    for (title, nodes) in trees {
        let mut panel = drawing::draw(&nodes, *args.inverses)?;
        panel.title(&title);
        figure.panel(panel);
    }
    Ok(figure)
}

fn traced(
    args: &CayleyArgs,
    playback: &Playback,
    graph: &SceneGraph,
) -> Result<Vec<CayleyNode>, String> {
    let (labels, with_placement) = (*args.labels, *args.placement);
    let listing = (labels == EdgeWords::Code)
        .then(|| playback.listing(graph))
        .transpose()?;
    let mut nodes = Vec::new();
    for (space, node) in graph.nodes.iter().enumerate() {
        let parent = node.parent.map_or("", |parent| graph.name(parent));
        let words = |&(step, source): &(Step, SourceLocation), undone: bool| {
            let step = if undone { step.inverse() } else { step };
            let written = listing.as_ref().and_then(|listing| {
                as_written(
                    listing,
                    step,
                    source,
                    undone != listing.starts_from(source, parent),
                )
            });
            match labels {
                EdgeWords::Names
                    if undone != (graph.undoes_placement(space) && with_placement) =>
                {
                    format!("undo {}", step.name().trim_start_matches("undo "))
                }
                EdgeWords::Names => step.name().to_owned(),
                _ => written.unwrap_or_else(|| step_words(step)),
            }
        };
        let is_matrix = matches!(node.steps[..], [(Step::Matrix(_), _)]);
        let (mut along, mut against): (Vec<String>, Vec<String>) = match labels {
            EdgeWords::None => Default::default(),
            _ if labels == EdgeWords::Functions || is_matrix => (
                vec![function_name(&node.name, parent)],
                vec![function_name(parent, &node.name)],
            ),
            _ => (
                node.steps.iter().map(|step| words(step, false)).collect(),
                node.steps
                    .iter()
                    .rev()
                    .map(|step| words(step, true))
                    .collect(),
            ),
        };
        let points_up = with_placement && graph.undoes_placement(space);
        if points_up {
            std::mem::swap(&mut along, &mut against);
        }
        let (name, style) = (node.name.clone(), graph.style(space));
        nodes.push(CayleyNode {
            style,
            points_up,
            along,
            against,
            ..CayleyNode::new(name, node.parent)
        });
    }
    Ok(nodes)
}

/// A step with its argument as the lesson writes it, or the inverse of that.
fn as_written(
    listing: &Listing,
    step: Step,
    source: SourceLocation,
    undone: bool,
) -> Option<String> {
    let method = step.name().trim_start_matches("undo ");
    let argument = listing
        .argument(source, method)
        .filter(|text| !text.contains('('))?;
    // The node says whose field it is, so `-self.camera` can be `-camera`.
    let sign = if argument.starts_with('-') { "-" } else { "" };
    let argument = format!("{sign}{}", argument.rsplit(['.', '-']).next()?);
    if argument.ends_with(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    Some(match (undone, argument.strip_prefix('-'), step) {
        (false, ..) => format!("{method}({})", argument.replace('-', "−")),
        (true, Some(positive), _) => format!("{method}({positive})"),
        (true, _, Step::Translate(_) | Step::Rotate(_) | Step::RotateAbout(..)) => {
            format!("{method}(−{argument})")
        }
        (true, ..) => format!("undo {method}({argument})"),
    })
}

impl CayleyNode {
    fn new(name: String, parent: Option<usize>) -> CayleyNode {
        let (along, against) = Default::default();
        CayleyNode {
            name,
            style: INK,
            parent,
            points_up: false,
            along,
            against,
            walked: None,
            on_path: false,
        }
    }

    /// Takes a label written as `one line | another // its inverse`.
    fn label(&mut self, text: &str) {
        let lines = |text: &str| {
            text.split_terminator('|')
                .map(|line| line.trim().to_owned())
                .collect()
        };
        let (along, against) = text.split_once("//").unwrap_or((text, "inverse"));
        (self.along, self.against) = (lines(along.trim()), lines(against.trim()));
    }
}

fn find(nodes: &[CayleyNode], name: &str) -> Result<usize, String> {
    nodes
        .iter()
        .position(|node| node.name == name.trim())
        .ok_or_else(|| {
            let names: Vec<&str> = nodes.iter().map(|node| &*node.name).collect();
            format!(
                "there is no space `{}`; there are {}",
                name.trim(),
                names.join(", ")
            )
        })
}

/// Applies `label="FROM > TO: text; ..."`.
fn relabel(nodes: &mut [CayleyNode], labels: &str) -> Result<(), String> {
    for (from, to, text) in by_hand::edges(labels)? {
        let (a, b) = (find(nodes, from)?, find(nodes, to)?);
        let is_arrow = |child: usize, parent, up| {
            nodes[child].parent == Some(parent) && nodes[child].points_up == up
        };
        match (is_arrow(a, b, false), is_arrow(b, a, true)) {
            (true, _) => nodes[a].label(text),
            (_, true) => nodes[b].label(text),
            _ => return Err(format!("no arrow leads from {from} to {to}")),
        }
    }
    Ok(())
}

/// Marks the path between `from=` and `to=`, which is the lowest node by default.
fn highlight(args: &CayleyArgs, nodes: &mut [CayleyNode]) -> Result<(), String> {
    let Some(from) = &*args.from else {
        return refuse(&[&args.to], "without `from`");
    };
    let lineage = |name: &str| {
        let start = find(nodes, name)?;
        Ok::<Vec<usize>, String>(
            std::iter::successors(Some(start), |&n| nodes[n].parent).collect(),
        )
    };
    let (down, up) =
        (lineage(from)?, lineage(args.to.as_ref().unwrap_or(&nodes[0].name))?);
    for (own, other, upwards) in [(&down, &up, false), (&up, &down, true)] {
        for &n in own {
            nodes[n].on_path = true;
            if other.contains(&n) {
                break;
            }
            nodes[n].walked = Some(nodes[n].points_up == upwards);
        }
    }
    Ok(())
}
