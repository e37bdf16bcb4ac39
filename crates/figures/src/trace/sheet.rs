//! One object on graph paper, part of the way along a chain, in either reading.

use spaces::Vertex4;

use super::{
    Facet, IDENTITY, Matrix, ORIGIN, SceneGraph, SceneObject, ScenePanel, SpacePath,
    TracingPaper, inverse, unmirror,
};
use crate::kit::{ACCENT, MUTED, Point, Style};

crate::choices! {
    /// What a chain's steps are taken to move.
    pub(crate) enum Reading { Point = "point", Paper = "paper" }
}

/// Where things lie at one instant. Each matrix leads to the panel's coordinates.
#[derive(Clone, Copy)]
pub(crate) struct SheetPose {
    /// From the object's own space.
    pub object: Matrix,
    /// From the numbered graph paper, which keeps still.
    pub paper: Matrix,
    /// From the tracing paper, if it is the paper that moves.
    pub tracing: Option<Matrix>,
}

impl SheetPose {
    /// The graph paper is the panel's, and `moved` places the object and any tracing paper.
    pub fn moved(reading: Reading, moved: Matrix) -> SheetPose {
        let tracing = (reading == Reading::Paper).then_some(moved);
        SheetPose { object: moved, paper: IDENTITY, tracing }
    }

    /// From the paper on which the corner's coordinates are read.
    pub fn measure(&self) -> Matrix {
        self.tracing.unwrap_or(self.paper)
    }
}

/// An object, and the corner of it that is followed.
#[derive(Clone, Copy)]
pub(crate) struct Sheet<'a> {
    pub graph: &'a SceneGraph,
    pub object: &'a SceneObject,
    /// In the object's own space.
    pub corner: Vertex4,
    pub reading: Reading,
}

/// What one drawing of a [`Sheet`] shows.
pub(crate) struct SheetContents<'a> {
    pub pose: SheetPose,
    /// How many steps of the path lie between its start and the paper that is read.
    pub position: f64,
    /// The poses that led here, from where the last move began.
    pub trail: &'a [SheetPose],
    pub has_arrowhead: bool,
    /// The z of the graph paper's plane, if it has a place, and the style of its grid.
    pub paper: Option<(f64, Style)>,
    /// The other objects; or by default, faintly, those whose spaces have been passed.
    pub others: Option<Vec<Facet>>,
}

impl Sheet<'_> {
    /// The pose when `so_far` leads from the path's first space to the paper that is read.
    pub fn pose(&self, path: &SpacePath, so_far: &Matrix) -> SheetPose {
        let to_last = if self.reading == Reading::Point {
            *so_far
        } else {
            path.whole()
        };
        let paper = unmirror(&to_last);
        SheetPose {
            object: paper * to_last * self.graph.matrix(self.object.space, path.from),
            paper,
            tracing: (self.reading == Reading::Paper)
                .then(|| paper * to_last * inverse(so_far)),
        }
    }

    /// Draws all but the corner. When the paper moves, the object is plotted last.
    pub fn draw(
        &self,
        panel: &mut ScenePanel,
        path: &SpacePath,
        contents: SheetContents,
    ) {
        let SheetContents { pose, position, trail, .. } = contents;
        self.papers(panel, &pose, contents.paper);
        if let Some(start) = trail.first() {
            self.ghost(panel, start);
        }
        let mut facets = contents
            .others
            .unwrap_or_else(|| self.passed(path, &pose, position));
        if self.reading == Reading::Point || position == 0.0 {
            facets.extend(self.facets(&pose, &|style| style));
        }
        panel.facets(facets);
        let points = self.trail(panel, trail);
        if contents.has_arrowhead {
            panel.arrow_along(points, ACCENT);
        } else {
            panel.polyline(points, ACCENT);
        }
    }

    pub fn tracing_paper(&self) -> TracingPaper {
        TracingPaper::for_object(self.graph, self.object)
    }

    /// The graph paper, and over it any tracing paper.
    pub fn papers(
        &self,
        panel: &mut ScenePanel,
        pose: &SheetPose,
        paper: Option<(f64, Style)>,
    ) {
        if let Some((level, style)) = paper {
            panel.graph_paper(&pose.paper, level, style);
        }
        if let Some(matrix) = &pose.tracing {
            let tracing = self.tracing_paper();
            tracing.sheet(panel, matrix);
            tracing.axes(panel, matrix);
        }
    }

    pub fn facets(
        &self,
        pose: &SheetPose,
        restyle: &dyn Fn(Style) -> Style,
    ) -> Vec<Facet> {
        self.graph
            .facets(self.object, self.object.space, &pose.object, restyle)
    }

    /// The other objects whose spaces the reading has been through, as the paddle's is
    /// for the square.
    pub fn passed(
        &self,
        path: &SpacePath,
        pose: &SheetPose,
        position: f64,
    ) -> Vec<Facet> {
        let (graph, own) = (self.graph, self.object.space);
        let is_passed = |stop: usize| match self.reading {
            Reading::Point => stop as f64 <= position,
            Reading::Paper => stop as f64 >= position,
        };
        let others = graph.objects.iter().filter(|other| {
            other.space != own && path.stop_at(other.space).is_some_and(is_passed)
        });
        let faint = |style: Style| style.thin().faint();
        others
            .flat_map(|it| graph.facets(it, own, &pose.object, &faint))
            .collect()
    }

    /// A dashed outline where the object was, if it is the point that moves.
    pub fn ghost(&self, panel: &mut ScenePanel, pose: &SheetPose) {
        if pose.tracing.is_none() {
            panel.facets(self.facets(pose, &|_| MUTED.hollow().dashed().thin()));
        }
    }

    /// The way that the corner comes through these poses, or the tracing paper's origin.
    pub fn trail(&self, panel: &ScenePanel, poses: &[SheetPose]) -> Vec<Point> {
        let followed = |pose: &SheetPose| match &pose.tracing {
            Some(tracing) => panel.at(tracing, ORIGIN),
            None => panel.at(&pose.object, self.corner),
        };
        poses.iter().filter_map(followed).collect()
    }

    /// A dot on the corner.
    pub fn mark(&self, panel: &mut ScenePanel, pose: &SheetPose, style: Style) {
        if let Some(at) = panel.at(&pose.object, self.corner) {
            panel.dot(at, style);
        }
    }
}

/// Evenly spaced fractions from 0 to 1, enough to draw one step's trail as a curve.
pub(crate) fn fractions() -> impl DoubleEndedIterator<Item = f64> {
    (0..=24).map(|n| f64::from(n) / 24.0)
}
