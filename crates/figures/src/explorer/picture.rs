//! The explorer's picture: its sheet, and the scene round that.

use super::Explorer;
use super::framing::Tween;
use crate::prelude::*;
use crate::trace::{
    Facet, Framing, Matrix, ORIGIN, SceneGraph, SceneObject, ScenePanel, SheetContents,
    cube_faces, is_projective, place,
};

pub(super) fn draw(explorer: &Explorer, tween: &Tween) -> Panel {
    // In 3D a framing is fitted to the width, and this panel is not so high.
    let room = if explorer.view.is_some() { 1.14 } else { 0.95 };
    let framing = Framing { radius: tween.framing.radius * room, ..tween.framing };
    let mut panel = ScenePanel::new(360.0, 290.0, framing, explorer.view);
    let contents = SheetContents {
        pose: explorer.pose(&tween.matrix),
        position: explorer.position(),
        trail: &explorer.trail(tween),
        has_arrowhead: false,
        paper: Some((0.0, GRID)),
        others: None,
    };
    if explorer.paper_moves {
        explorer.sheet().draw(&mut panel, &explorer.path, contents);
    } else {
        point_moves(explorer, tween, &mut panel, contents);
    }
    if !explorer.paper_moves || explorer.position() == 0.0 {
        corner(explorer, tween, &mut panel);
    }
    if explorer.view.is_some() {
        panel.orbit(&explorer.args.view);
    }
    panel.title(&title(explorer));
    panel.panel
}

/// The z at which to show a paper. A perspective has no one scale, so its paper is
/// shown at the corner's depth.
fn level(explorer: &Explorer, tween: &Tween, paper: &Matrix) -> Option<f64> {
    if is_projective(paper) {
        explorer.corner_now(tween).map(|at| at.z)
    } else {
        Some(0.0)
    }
}

/// The sheet, with the camera and the other objects as the path meets them.
fn point_moves(
    explorer: &Explorer,
    tween: &Tween,
    panel: &mut ScenePanel,
    contents: SheetContents,
) {
    let (graph, own, position) =
        (explorer.graph, explorer.object.space, explorer.position());
    let (objects, paper) = (contents.pose.object, contents.pose.paper);
    let is_past_world = explorer.view.is_some() && explorer.is_past_world(position);
    camera(explorer, panel, &objects);
    let shows_world = explorer.shows_world(position);
    if shows_world {
        let world = objects * graph.matrix(graph.world(), own);
        panel.space_grid(&world, SECOND.ruled());
        panel.ghost_axes(&world);
        panel.space_axes(&world, 34.0, graph.name(graph.world()));
    }
    let stops = &explorer.path.stops;
    let next =
        (position.ceil() as usize..stops.len()).find(|&n| stops[n].space.is_some());
    let is_met = |object: &SceneObject| explorer.sees_all || explorer.has_met(object);
    let mut others: Vec<Facet> = Vec::new();
    for object in graph.objects.iter().filter(|object| object.space != own) {
        if is_met(object) {
            others
                .extend(graph.facets(object, own, &objects, &|it| it.thin().dimmed()));
        } else if let Some(stop) = next.filter(|_| explorer.meets(object) == next) {
            // What belongs to the next space waits there, and keeps still.
            let there = explorer.pose(&stops[stop].matrix).object;
            others.extend(graph.facets(object, own, &there, &|it| it.thin().faint()));
        }
    }
    let grid = if is_past_world || shows_world {
        GRID.faint()
    } else {
        GRID
    };
    let paper = level(explorer, tween, &paper).map(|level| (level, grid));
    let contents = SheetContents { paper, others: Some(others), ..contents };
    explorer.sheet().draw(panel, &explorer.path, contents);
    if explorer.space().is_some() && !is_past_world {
        for object in graph.objects.iter().filter(|object| is_met(object)) {
            panel.name(graph, object, own, &objects);
        }
    }
}

/// The followed corner, and how it is read off the paper.
fn corner(explorer: &Explorer, tween: &Tween, panel: &mut ScenePanel) {
    let pose = explorer.pose(&tween.matrix);
    let (objects, paper) = (pose.object, pose.measure());
    let numbers = explorer.corner_now(tween);
    if let Some((numbers, level)) = numbers.zip(level(explorer, tween, &paper)) {
        panel.guides(&paper, level, numbers);
    }
    if let Some(at) = numbers.and(panel.at(&objects, explorer.corner)) {
        // A large dot would hide an object that is far away.
        let arm = panel
            .at(&objects, ORIGIN)
            .map_or(0.0, |middle| (at - middle).magnitude());
        let is_near = arm > 14.0 * panel.pixel();
        panel.dot(at, if is_near { ACCENT.large() } else { ACCENT });
    }
    // The numbers keep still, in a corner, so that they can be read as they change.
    let [left, _, bottom, _] = panel.bounds();
    let readout = vec2(left, bottom) + vec2(12.0, 13.0) * panel.pixel();
    panel.dot(readout, ACCENT.large());
    let beside = readout + vec2(1.0, 0.0) * panel.pixel();
    panel.label(
        beside,
        LabelSide::Right,
        &explorer.graph.coordinates(numbers),
        ACCENT.thick().large(),
    );
}

fn title(explorer: &Explorer) -> String {
    let graph = explorer.graph;
    let is_met = |object| explorer.has_met(object);
    match explorer.space() {
        Some(space) if explorer.paper_moves => {
            format!("The paper is {}", graph.title(space))
        }
        Some(space) if explorer.sees_all || graph.objects.iter().all(is_met) => {
            format!("The scene in {}", graph.title(space))
        }
        Some(space) => format!("In {}", graph.title(space)),
        None => {
            let index = explorer.current().unwrap_or(0);
            let edge = explorer.path.steps[index].edge;
            let mut ends = [edge, graph.nodes[edge].parent.unwrap_or(edge)];
            if explorer.paper_moves != explorer.undoes(index) {
                ends.reverse();
            }
            format!("From {} to {}", graph.title(ends[0]), graph.title(ends[1]))
        }
    }
}

/// The camera and what it sees, whose edges would only clutter the smaller spaces.
fn camera(explorer: &Explorer, panel: &mut ScenePanel, objects: &Matrix) {
    let (graph, own) = (explorer.graph, explorer.object.space);
    let (world, position) = (explorer.world_stop() as f64, explorer.position());
    if position < world || position == 0.0 || position > explorer.shared() as f64 {
        return;
    }
    let is_whole = explorer.is_past_world(position) && position > explorer.last() - 1.0;
    let from_ndc = objects * graph.matrix(SceneGraph::NDC, own);
    if explorer.view.is_none() || explorer.is_past_world(position) {
        panel.volume(&from_ndc, if is_whole { 1.0 } else { graph.far_cut() });
    }
    let corner = panel
        .at(&from_ndc, cube_faces(1.0)[0][0])
        .filter(|&at| panel.shows(at));
    if let Some(corner) =
        corner.filter(|_| explorer.view.is_none() && explorer.space().is_some())
    {
        panel.label(corner, LabelSide::AboveRight, "what we see", SECOND);
    }
    let Some(camera) = graph.camera().filter(|_| explorer.view.is_some()) else {
        return;
    };
    let near = place(&graph.matrix(SceneGraph::NDC, camera), cube_faces(1.0)[0][0]);
    if !is_whole && near.is_some_and(|corner| corner.z < 0.0) {
        panel.camera(&(objects * graph.matrix(camera, own)), graph.name(camera));
    }
}
