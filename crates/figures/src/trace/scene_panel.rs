//! A panel on which the parts of a scene are drawn, flat or in three dimensions.

use std::ops::{Deref, DerefMut};

use cgmath::{InnerSpace, Vector3, vec2};
use spaces::Vertex4;

use super::painter::back_to_front;
use super::{
    Facet, Framing, Matrix, ORIGIN, SceneGraph, SceneObject, is_projective, place,
    volume_corners,
};
use crate::kit::{INK, LabelSide, MUTED, Panel, Point, SECOND, View};

/// Matrices given to it lead to its own coordinates, which it never mirrors.
pub(crate) struct ScenePanel {
    pub panel: Panel,
    /// None in the plane.
    pub view: Option<View>,
}

impl Deref for ScenePanel {
    type Target = Panel;

    fn deref(&self) -> &Panel {
        &self.panel
    }
}

impl DerefMut for ScenePanel {
    fn deref_mut(&mut self) -> &mut Panel {
        &mut self.panel
    }
}

impl ScenePanel {
    pub fn new(
        width: f64,
        height: f64,
        framing: Framing,
        view: Option<View>,
    ) -> ScenePanel {
        let center =
            view.map_or(framing.center.truncate(), |view| view.at(framing.center));
        let half = vec2(width, height) * framing.radius
            / if view.is_some() {
                width * 0.92
            } else {
                width.min(height) * 0.8
            };
        let (low, high) = (center - half, center + half);
        ScenePanel::on(
            Panel::stretched(width, height, [low.x, high.x, low.y, high.y]),
            view,
        )
    }

    pub fn on(mut panel: Panel, view: Option<View>) -> ScenePanel {
        panel.frame();
        ScenePanel { panel, view }
    }

    pub fn flatten(&self, point: Vector3<f64>) -> Point {
        self.view.map_or(point.truncate(), |view| view.at(point))
    }

    pub fn at(&self, matrix: &Matrix, vertex: Vertex4) -> Option<Point> {
        place(matrix, vertex).map(|point| self.flatten(point))
    }

    pub fn shows(&self, point: Point) -> bool {
        let [left, right, bottom, top] = self.bounds();
        (left..=right).contains(&point.x) && (bottom..=top).contains(&point.y)
    }

    fn towards_reader(&self) -> Vector3<f64> {
        self.view.map_or(Vector3::unit_z(), View::towards_reader)
    }

    pub(super) fn flatten_all(&self, points: &[Vector3<f64>]) -> Vec<Point> {
        points.iter().map(|&point| self.flatten(point)).collect()
    }

    /// Points, lines and faces, the farthest first.
    pub fn facets(&mut self, facets: Vec<Facet>) {
        for Facet { corners, style, cuts } in
            back_to_front(facets, self.towards_reader())
        {
            let corners = self.flatten_all(&corners);
            match corners[..] {
                [point] => self.dot(point, style),
                [from, to] => self.line(from, to, style),
                _ if cuts.is_empty() => self.polygon(corners, style),
                _ => {
                    self.polygon(corners.clone(), style.borderless());
                    for n in (0..corners.len()).filter(|n| !cuts.contains(n)) {
                        self.line(corners[n], corners[(n + 1) % corners.len()], style);
                    }
                }
            }
        }
    }

    /// Every object, when `matrix` leads from `space`.
    pub fn objects(&mut self, graph: &SceneGraph, space: usize, matrix: &Matrix) {
        let facets = |object| graph.facets(object, space, matrix, &|style| style);
        self.facets(graph.objects.iter().flat_map(facets).collect());
    }

    /// One object's name, if all of the object is in view.
    pub fn name(
        &mut self,
        graph: &SceneGraph,
        object: &SceneObject,
        space: usize,
        matrix: &Matrix,
    ) {
        let corners = self.flatten_all(&graph.outline(object, space, matrix));
        if object.space != SceneGraph::NDC
            && corners.iter().all(|&corner| self.shows(corner))
        {
            self.label_shape(&corners, &object.name, object.style);
        }
    }

    /// The part of space that is seen: the NDC square or cube, as far as `far`.
    pub fn volume(&mut self, from_ndc: &Matrix, far: f64) {
        let corners = volume_corners(from_ndc, far);
        let at = self.flatten_all(&corners);
        if self.view.is_none() || at.len() < 8 {
            return self
                .polygon(at.into_iter().take(4), SECOND.hollow().dashed().thin());
        }
        // A bare wire frame seems to turn inside out, so its back edges are faint.
        let ways = [
            corners[1] - corners[0],
            corners[3] - corners[0],
            corners[4] + corners[6] - corners[0] - corners[2],
        ];
        let [right, up, back] = ways.map(|way| way.dot(self.towards_reader()) < 0.0);
        let hidden = [[0, 1], [3, 2]][usize::from(up)][usize::from(right)]
            + 4 * usize::from(back);
        self.polygon(at[..4].iter().copied(), SECOND.borderless().faint());
        let mut lines = Vec::new();
        for n in 0..4 {
            let next = (n + 1) % 4;
            let edges = [
                (n, next, SECOND),
                (n, n + 4, SECOND.thin()),
                (n + 4, next + 4, SECOND.thin()),
            ];
            for (from, to, style) in edges {
                let style = if from >= 4 && far < 1.0 {
                    style.dashed()
                } else {
                    style
                };
                let is_hidden = from == hidden || to == hidden;
                let style = if is_hidden { style.faint() } else { style };
                lines.push(([at[from], at[to]], style));
            }
            if far < 1.0 {
                let beyond = at[n + 4] + (at[n + 4] - at[n]) * 0.25;
                lines.push(([at[n + 4], beyond], SECOND.dotted()));
            }
        }
        self.lines(&lines);
    }

    /// A little camera, looking down its -z axis, if it has a place.
    pub fn camera(&mut self, from_camera: &Matrix, name: &str) {
        let Some(eye) = self
            .at(from_camera, ORIGIN)
            .filter(|_| !is_projective(from_camera))
        else {
            return;
        };
        let axes = [from_camera.x, from_camera.y, from_camera.z];
        let axes = axes.map(|column| self.flatten(column.truncate().normalize()));
        self.panel.camera(eye, axes, MUTED.thin());
        let below = eye + (axes[2] * 11.0 - vec2(0.0, 8.0)) * self.pixel();
        if self.shows(eye) {
            self.label_near(below, LabelSide::Below, name, INK);
        }
    }
}
