//! What is in view at each instant. The view zooms out before a step that needs the
//! room and in after one that leaves room, so that a zoom is not mistaken for a step.

use cgmath::{InnerSpace, Vector3, Zero};
use spaces::Step;

use super::Explorer;
use crate::trace::{
    Framing, IDENTITY, Matrix, ORIGIN, SceneGraph, SheetPose, ease, fractions, paced,
    place, volume_corners,
};

/// One instant on the way along a path.
pub(super) struct Tween {
    /// How much of the current step, as the chapter writes it, has been applied.
    pub applied: f64,
    /// From the object's own space to here.
    pub matrix: Matrix,
    pub framing: Framing,
}

impl Explorer<'_> {
    pub(super) fn tween(&self) -> Tween {
        let index = self.current().unwrap_or(self.turned(0.5) as usize);
        let (t, framings) = (self.position() - index as f64, self.framings());
        let (before, after) = (framings[index], framings[index + 1]);
        let step = self.path.steps[index].step;
        let squashes = self.view.is_some()
            && self.is_past_world(self.position())
            && index + 2 == framings.len()
            && !matches!(step, Step::Scale(_));
        let (applied, zoom) = match after.radius / before.radius {
            _ if squashes => (paced(step, ease(t, 0.2, 1.0)), ease(t, 0.0, 0.25)),
            1.2.. => (ease(t, 0.3, 1.0), ease(t, 0.0, 0.4)),
            // A scale is taken in equal ratios, but is seen best in equal amounts.
            ratio @ ..0.1 => {
                let size = ratio + (1.0 - ratio) * (1.0 - ease(t, 0.0, 0.6));
                (size.ln() / ratio.ln(), ease(t, 0.6, 1.0))
            }
            0.1..0.8 => (ease(t, 0.0, 0.7), ease(t, 0.3, 1.0)),
            _ => (ease(t, 0.0, 1.0), ease(t, 0.0, 1.0)),
        };
        let matrix = self.path.partly(index, applied);
        let goal = if squashes {
            Framing::around(&self.volume(&matrix, 1.0), false)
        } else {
            after
        };
        Tween { applied, matrix, framing: before.towards(goal, zoom) }
    }

    /// The poses from where the current step was entered to where it has got.
    pub(super) fn trail(&self, tween: &Tween) -> Vec<SheetPose> {
        let is_shown = |&step: &usize| {
            self.paper_moves || !self.sees_all && self.path.steps[step].is_rigid()
        };
        let Some(step) = self.current().filter(is_shown) else {
            return Vec::new();
        };
        let start = if self.starts_at_end() { 1.0 } else { 0.0 };
        let partly = |t| self.path.partly(step, start + (tween.applied - start) * t);
        fractions().map(|t| self.pose(&partly(t))).collect()
    }

    /// Whether the world's paper is drawn too, as it is when the whole scene is seen
    /// from a model space.
    pub(super) fn shows_world(&self, position: f64) -> bool {
        let world = self.path.stop_at(self.graph.world());
        let is_beyond = self.is_past_world(position);
        self.sees_all && !is_beyond && world.is_none_or(|stop| stop as f64 != position)
    }

    /// The corners of what the camera sees, on the panel.
    fn volume(&self, matrix: &Matrix, cut: f64) -> Vec<Vector3<f64>> {
        let from_ndc = self.pose(matrix).object
            * self.graph.matrix(SceneGraph::NDC, self.object.space);
        let mut corners = volume_corners(&from_ndc, cut);
        if self.view.is_none() {
            corners.iter_mut().for_each(|corner| corner.z = 0.0);
        }
        corners
    }

    /// One view of every place where the tracing paper lies, so that the world keeps still.
    fn still_framing(&self) -> Framing {
        let (tracing, mut points) =
            (self.sheet().tracing_paper(), vec![Vector3::zero()]);
        for stop in &self.path.stops {
            let paper = self.pose(&stop.matrix).measure();
            points.extend(tracing.outline(&paper));
            for object in self
                .graph
                .objects
                .iter()
                .filter(|it| Some(it.space) == stop.space)
            {
                points.extend(self.graph.corners(object, object.space, &paper));
            }
        }
        let framing = Framing::around(&points, self.view.is_none());
        Framing { radius: framing.radius * 0.88, ..framing }
    }

    /// The view at each stop. It holds what the spaces so far are about, and where
    /// they have just been.
    fn framings(&self) -> Vec<Framing> {
        if self.paper_moves {
            return vec![self.still_framing(); self.path.stops.len()];
        }
        let (graph, own, flat) = (self.graph, self.object.space, self.view.is_none());
        let (mut framings, mut points, mut reached) =
            (Vec::<Framing>::new(), Vec::new(), own);
        for (n, stop) in self.path.stops.iter().enumerate() {
            reached = stop.space.unwrap_or(reached);
            let SheetPose { object: objects, paper, .. } = self.pose(&stop.matrix);
            if n > 0 && !self.path.steps[n - 1].is_rigid() {
                points.clear();
            }
            if reached != SceneGraph::NDC || flat {
                let within = graph.objects.iter().filter(|object| {
                    object.space == own
                        || graph.lineage(object.space).contains(&reached)
                });
                points.extend(
                    within.flat_map(|object| graph.corners(object, own, &objects)),
                );
                points.extend(place(&paper, ORIGIN));
            }
            let is_past_world = self.is_past_world(n as f64);
            if reached == SceneGraph::NDC {
                points.extend(self.volume(&stop.matrix, 1.0));
            } else if is_past_world || flat && n > 0 && n == self.world_stop() {
                points.extend(self.volume(&stop.matrix, graph.far_cut()));
            }
            let mut framing = match flat {
                true => Framing::about(Vector3::zero(), &points, flat),
                false => Framing::around(&points, flat),
            };
            // A ball round a frustum is mostly empty.
            if !flat && is_past_world && reached != SceneGraph::NDC {
                framing.radius *= 0.88;
            }
            // There is room for the world's origin, however this space is turned.
            if self.shows_world(n as f64) {
                let world = objects * graph.matrix(graph.world(), own);
                framing.radius = framing.radius.max(world.w.truncate().magnitude());
            }
            framings.push(framing);
        }
        // An object that filled the view would leave no paper to be seen.
        let reach = Framing::about(
            Vector3::zero(),
            &graph.corners(self.object, own, &IDENTITY),
            flat,
        )
        .radius;
        let is_small = reach * 6.0 < framings[framings.len() - 2].radius;
        let roomy = reach * if is_small { 3.0 } else { 1.3 };
        for (n, framing) in framings.iter_mut().enumerate() {
            if n > 0 && !self.path.steps[n - 1].is_rigid() {
                break;
            }
            framing.radius = framing.radius.max(roomy);
        }
        framings
    }
}
