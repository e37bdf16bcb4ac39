//! A chain as a sequence of sheets of graph paper, in either reading.

use std::ops::RangeInclusive;

use cgmath::{SquareMatrix, Vector3, Zero};

use crate::prelude::*;
use crate::shared::arguments::{PanelBounds, USUAL_VIEW, view_of};
use crate::trace::{
    PathStep, Reading, SceneGraph, ScenePanel, Sheet, SheetContents, SheetPose,
    SpacePath, fractions, place, step_words,
};

/// Two fit a phone, with text no smaller than 12 pixels.
const WIDTH: f64 = 180.0;
/// An object that would reach fewer pixels than this from its origin gets wider panels.
const SPECK: f64 = 7.0;

choices! {
    enum Readings { Point = "point", Paper = "paper", Both = "both" }
}

choices! {
    enum PanelPer { Step = "step", Space = "space" }
}

state! {
    pub(super) struct PaperArgs {
        object: String = String::new(),
        corner: usize = 1,
        from: String = String::new(),
        to: String = String::new(),
        reading: Readings = Readings::Point,
        by: PanelPer = PanelPer::Step,
        bounds: Option<PanelBounds> = None,
        view: View = USUAL_VIEW,
        flat: bool = false,
        pass: Option<usize> = None,
    }
}

struct SheetSequence<'a> {
    args: &'a PaperArgs,
    /// With the point moving.
    sheet: Sheet<'a>,
    path: SpacePath,
    view: Option<View>,
    /// The stops that get a panel.
    shown: Vec<usize>,
    width: f64,
}

pub(super) fn paper(args: &PaperArgs, playback: &Playback) -> Drawn {
    let graph = &playback.model()?.pass(*args.pass)?;
    let object = graph.object(&args.object)?;
    let path = graph.path((&args.from, object.space), (&args.to, graph.world()))?;
    let is_shown =
        |&stop: &usize| *args.by == PanelPer::Step || path.stops[stop].space.is_some();
    let shown: Vec<usize> = (0..path.stops.len()).filter(is_shown).collect();
    let (from, to) = (graph.title(path.from), graph.title(path.to));
    let description =
        format!("{} on graph paper, step by step from {from} to {to}.", object.name);
    let mut figure = Figure::new(&description);
    let corner = object.corner(*args.corner)?;
    let sheet = Sheet { graph, object, corner, reading: Reading::Point };
    let view = view_of(graph, &args.view, &args.flat)?;
    let (count, is_both) = (shown.len(), *args.reading == Readings::Both);
    let mut sequence = SheetSequence { args, sheet, path, view, shown, width: WIDTH };
    let mut class = if is_both { "half" } else { "" };
    if count <= 2 && !is_both || object.reach() < SPECK * sequence.panel(0).pixel() {
        (sequence.width, class) = (310.0, "pair");
    }
    let columns = if count > 4 && !count.is_multiple_of(4) && count != 7 {
        3
    } else {
        count.min(4)
    };
    for (reading, heading) in [
        (Readings::Point, "Top down: the point moves"),
        (Readings::Paper, "Bottom up: the paper moves"),
    ] {
        if *args.reading != reading && !is_both {
            continue;
        }
        figure.html(&format!(
            "<div class=\"fig-strip {class}\" style=\"--columns:{columns}\">"
        ));
        if is_both {
            figure.html(&format!("<div class=\"fig-heading\">{heading}</div>"));
        }
        for n in 0..count {
            figure.panel(match reading {
                Readings::Point => sequence.point_moves(n),
                _ => sequence.paper_moves(n),
            });
        }
        figure.html("</div>");
    }
    Ok(figure)
}

impl SheetSequence<'_> {
    /// The panel for a stop. The two readings end on the same one, so that the reader
    /// can see that they agree.
    fn panel(&self, stop: usize) -> ScenePanel {
        let (sheet, path, alike) = (self.sheet, &self.path, self.with_same_units(stop));
        let has_tracing = *self.args.reading != Readings::Point;
        let mut points = vec![Vector3::zero()];
        for n in alike.clone() {
            let pose = sheet.pose(path, &path.stops[n].matrix);
            let own = sheet.facets(&pose, &|style| style);
            let facets = own.into_iter().chain(sheet.passed(path, &pose, n as f64));
            points.extend(facets.flat_map(|facet| facet.corners));
            if has_tracing && alike.contains(&path.steps.len()) {
                let pose = Sheet { reading: Reading::Paper, ..sheet }
                    .pose(path, &path.stops[n].matrix);
                points.extend(sheet.tracing_paper().outline(&pose.measure()));
            }
        }
        let flatten = |point: Vector3<f64>| {
            self.view.map_or(point.truncate(), |view| view.at(point))
        };
        let reach = if self.view.is_some() { 1.9 } else { 1.3 };
        let margin = if has_tracing { 0.07 } else { 0.16 };
        let least_height = if self.width > WIDTH { 0.55 } else { 0.75 };
        let fitted = match path.stops[*alike.end()].space {
            Some(SceneGraph::NDC) => PanelBounds([-reach, reach, -reach, reach]),
            _ => {
                PanelBounds::fit(points.into_iter().map(flatten), margin, least_height)
            }
        };
        ScenePanel::on(
            Panel::sized(self.width, self.args.bounds.unwrap_or(fitted).0),
            self.view,
        )
    }

    /// The stops that share their units with `stop`, and so can share a view.
    fn with_same_units(&self, stop: usize) -> RangeInclusive<usize> {
        let steps = &self.path.steps;
        let is_mild = |it: &&PathStep| {
            it.is_rigid() || (0.1..10.0).contains(&it.step.matrix().determinant())
        };
        let before = steps[..stop].iter().rev().take_while(is_mild).count();
        stop - before..=stop + steps[stop..].iter().take_while(is_mild).count()
    }

    /// The heading of the nth panel, reached by the steps between two stops.
    fn title(&self, n: usize, before: usize, stop: usize) -> String {
        let steps = &self.path.steps[before.min(stop)..before.max(stop)];
        let mut words: Vec<String> =
            steps.iter().map(|it| step_words(it.step)).collect();
        if stop < before {
            words.reverse();
        }
        if n == 0 {
            "start".into()
        } else {
            format!("{n}. {}", words.join(", "))
        }
    }

    fn coordinates(&self, stop: usize) -> String {
        let Sheet { graph, object, corner, .. } = self.sheet;
        let matrix =
            self.path.stops[stop].matrix * graph.matrix(object.space, self.path.from);
        graph.coordinates(place(&matrix, corner))
    }

    /// Draws the sheet at `stop`, with the trail by which it came from `before`.
    fn draw(
        &self,
        panel: &mut ScenePanel,
        sheet: Sheet,
        before: usize,
        stop: usize,
    ) -> SheetPose {
        let path = &self.path;
        let mut trail = Vec::new();
        for step in before.min(stop)..before.max(stop) {
            trail.extend(fractions().map(|t| sheet.pose(path, &path.partly(step, t))));
        }
        if stop < before {
            trail.reverse();
        }
        let pose = sheet.pose(path, &path.stops[stop].matrix);
        let contents = SheetContents {
            pose,
            position: stop as f64,
            trail: &trail,
            has_arrowhead: true,
            paper: Some((0.0, GRID)),
            others: None,
        };
        sheet.draw(panel, path, contents);
        if let Some((from, to)) =
            trail.first().and_then(|it| it.tracing).zip(pose.tracing)
        {
            panel.turn(&from, &to);
        }
        pose
    }

    fn point_moves(&self, n: usize) -> Panel {
        let (stop, before) = (self.shown[n], self.shown[n.saturating_sub(1)]);
        let (sheet, reached) = (self.sheet, &self.path.stops[stop]);
        let mut panel = self.panel(stop);
        if reached.space == Some(SceneGraph::NDC) {
            panel.volume(&sheet.pose(&self.path, &reached.matrix).paper, 1.0);
        }
        let is_in_view = self.with_same_units(stop).contains(&before);
        let pose =
            self.draw(&mut panel, sheet, if is_in_view { before } else { stop }, stop);
        sheet.mark(&mut panel, &pose, ACCENT);
        let space = reached
            .space
            .map(|space| format!("\nin {}", sheet.graph.title(space)));
        panel.title(&self.title(n, before, stop));
        panel.caption(&(self.coordinates(stop) + &space.unwrap_or_default()));
        panel.panel
    }

    fn paper_moves(&self, n: usize) -> Panel {
        let (end, last) = (self.path.steps.len(), self.shown.len() - 1);
        let (stop, before) =
            (self.shown[last - n], self.shown[last - n.saturating_sub(1)]);
        let sheet = Sheet { reading: Reading::Paper, ..self.sheet };
        let mut panel = self.panel(end);
        let pose = self.draw(&mut panel, sheet, before, stop);
        let name = |space| format!("the paper is {}", sheet.graph.title(space));
        let mut caption = self.path.stops[stop].space.map(name).unwrap_or_default();
        if stop == 0 {
            sheet.mark(&mut panel, &pose, ACCENT);
            let [own, placed] = [0, end].map(|stop| self.coordinates(stop));
            caption = format!("plot {own} on the paper:\nthe desk's {placed}");
        } else if n == 0 {
            caption = format!("the desk is {}", sheet.graph.title(self.path.to));
        }
        panel.title(&self.title(n, before, stop));
        panel.caption(&caption);
        panel.panel
    }
}
