//! The whole scene, seen from a named space.

use crate::prelude::*;
use crate::shared::arguments::{CornerChoice, PanelBounds, USUAL_VIEW, view_of};
use crate::trace::{
    Framing, IDENTITY, Matrix, ORIGIN, SceneGraph, SceneObject, ScenePanel, place,
    unmirror, volume_corners,
};

state! {
    pub(super) struct SceneArgs {
        space: String = String::new(),
        axes: String = String::new(),
        grid: String = String::new(),
        object: String = String::new(),
        corner: Option<CornerChoice> = None,
        r#in: String = String::new(),
        camera: Option<bool> = None,
        close: Option<bool> = None,
        names: bool = true,
        bounds: Option<PanelBounds> = None,
        width: Option<f64> = None,
        view: View = USUAL_VIEW,
        flat: bool = false,
        pass: Option<usize> = None,
    }
}

pub(super) fn scene(args: &SceneArgs, playback: &Playback) -> Drawn {
    let passes = playback.model()?.shown(*args.pass)?;
    let mut shown = Vec::new();
    for graph in &passes {
        let spaces = graph.spaces_or_world(&args.space)?;
        shown.extend(spaces.into_iter().map(|space| (graph, space)));
    }
    let titles: Vec<String> = shown
        .iter()
        .map(|(graph, space)| graph.heading(&graph.title(*space)))
        .collect();
    let mut figure =
        Figure::new(&format!("The scene, seen from {}.", titles.join(" and ")));
    let width = args
        .width
        .unwrap_or(if shown.len() == 3 { 232.0 } else { 350.0 });
    // Panels side by side are all square.
    let least_height = if shown.len() > 1 { 1.0 } else { 0.7 };
    for (&(graph, space), title) in shown.iter().zip(&titles) {
        let mut panel = seen_from(args, graph, space, width, least_height)?;
        panel.title(title);
        figure.panel(panel);
    }
    Ok(figure)
}

fn seen_from(
    args: &SceneArgs,
    graph: &SceneGraph,
    space: usize,
    width: f64,
    least_height: f64,
) -> Result<Panel, String> {
    let view = view_of(graph, &args.view, &args.flat)?;
    let own = view.map_or(IDENTITY, |_| unmirror(&graph.matrix(graph.world(), space)));
    let from = |other| own * graph.matrix(other, space);
    let is_marked = !args.object.is_empty() || args.corner.is_some();
    let is_ndc = space == SceneGraph::NDC;
    let with_volume = args
        .camera
        .unwrap_or(is_ndc || graph.camera().is_some() && graph.flat);
    let (axes, cut) =
        (graph.spaces(&args.axes)?, if is_ndc { 1.0 } else { graph.far_cut() });
    let has_object = |space| graph.objects.iter().any(|object| object.space == space);

    // Seen whole from its own space, a small object would be a speck.
    let is_close = args
        .close
        .unwrap_or(!is_ndc && has_object(space) && is_marked);
    let nearby = |object: &&SceneObject| {
        !is_close
            || graph.lineage(object.space).contains(&space)
            || graph.nodes[space].parent == Some(object.space)
    };
    let objects = graph.objects.iter().filter(nearby);
    let mut points: Vec<_> = objects
        .flat_map(|object| graph.outline(object, space, &own))
        .collect();
    let origins = axes.iter().chain([&space]);
    points.extend(origins.filter_map(|&other| place(&from(other), ORIGIN)));
    if with_volume && !is_close {
        points.extend(volume_corners(&from(SceneGraph::NDC), cut));
    }
    let fitted =
        || PanelBounds::fit(points.iter().map(|it| it.truncate()), 0.14, least_height);
    let mut panel = match args.bounds.or(view.is_none().then(fitted)) {
        Some(bounds) => ScenePanel::on(Panel::sized(width, bounds.0), view),
        None => {
            ScenePanel::new(width, width * 0.85, Framing::around(&points, false), view)
        }
    };

    if with_volume {
        panel.volume(&from(SceneGraph::NDC), cut);
    }
    panel.graph_paper(&own, 0.0, GRID);
    for other in graph.spaces(&args.grid)? {
        panel.space_grid(&from(other), graph.style(other).faint());
    }
    panel.objects(graph, space, &own);
    // The paper has this space's axes already, and an object has its own name.
    for &other in axes.iter().filter(|&&other| other != space) {
        let name = if has_object(other) {
            ""
        } else {
            graph.name(other)
        };
        panel.space_axes(&from(other), 32.0, name);
    }
    for object in graph.objects.iter().filter(|_| *args.names) {
        panel.name(graph, object, space, &own);
    }
    if is_marked {
        corners(args, graph, &mut panel, space, &own)?;
    } else {
        refuse(&[&args.r#in], "without `object` or `corner`")?;
    }
    if view.is_some() {
        panel.orbit(&args.view);
    }
    Ok(panel.panel)
}

/// Marks one corner of an object, or all, with its coordinates in the space `in=`.
fn corners(
    args: &SceneArgs,
    graph: &SceneGraph,
    panel: &mut ScenePanel,
    space: usize,
    own: &Matrix,
) -> Result<(), String> {
    let object = graph.object(&args.object)?;
    let measured = graph.space(&args.r#in, space)?;
    let corners = match *args.corner {
        Some(CornerChoice::One(number)) => vec![object.corner(number)?],
        _ => object.corners.clone(),
    };
    let to_panel = own * graph.matrix(object.space, space);
    let placed: Vec<Point> = object
        .corners
        .iter()
        .filter_map(|&corner| panel.at(&to_panel, corner))
        .collect();
    let middle = placed.iter().sum::<Point>() / placed.len().max(1) as f64;
    for &corner in &corners {
        let Some(at) = panel.at(&to_panel, corner) else {
            continue;
        };
        let numbers = place(&graph.matrix(object.space, measured), corner);
        if let (Some(numbers), 1) = (numbers, corners.len()) {
            panel.guides(&(own * graph.matrix(measured, space)), 0.0, numbers);
        }
        panel.dot(at, ACCENT);
        let ([left, right, ..], text) = (panel.bounds(), graph.coordinates(numbers));
        // In a narrow panel the numbers would cover half the scene.
        if corners.len() == 1 && right - left < 260.0 * panel.pixel() {
            panel.caption(&format!("the corner is {text}"));
        } else {
            panel.label_near(at, LabelSide::towards(at - middle), &text, ACCENT);
        }
    }
    Ok(())
}
