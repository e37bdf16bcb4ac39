//! What Part II's diagrams move about with chains: a flag, axes and a scene's objects.

use spaces::{Chain, Transform, Vertex};

use crate::prelude::*;
use crate::trace::{SceneGraph, SceneObject};

/// Where a chain takes a point of the plane.
pub(crate) fn apply(chain: &Chain, point: impl Into<Point>) -> Point {
    let Point { x, y } = point.into();
    let at = chain.apply(Vertex { x, y }).at();
    vec2(at.x, at.y)
}

pub(crate) fn rotation(angle: f64) -> Chain {
    Chain::default().rotate(angle)
}

pub(crate) fn translation(offset: impl Into<Point>) -> Chain {
    Chain::default().translate(offset.into())
}

/// A pennant with its foot at the origin and its tip at (2, 1). It has no symmetry, so
/// a turn or a mirror shows. Returns the tip.
pub(crate) fn flag(
    panel: &mut Panel,
    place: impl Fn(Point) -> Point,
    style: Style,
) -> Point {
    let [foot, low, tip, top] =
        [(0.0, 0.0), (0.0, 0.5), (2.0, 1.0), (0.0, 1.5)].map(|at| place(at.into()));
    panel.polygon([low, tip, top], style);
    panel.line(foot, top, style.thick());
    tip
}

/// The flag where a chain puts it, with its tip's coordinates.
pub(crate) fn labelled_flag(panel: &mut Panel, chain: &Chain, style: Style) {
    let tip = flag(panel, |at| apply(chain, at), style);
    panel.point(tip, LabelSide::Auto, &pair(tip), style);
}

/// Graph paper of three to a row, with a heading.
pub(crate) fn small_paper(title: &str, bounds: [f64; 4], step: f64) -> Panel {
    let mut panel = Panel::sized(220.0, bounds);
    panel.title(title);
    panel.paper(step);
    panel
}

/// A space's axes, `length` long, where a chain puts them.
pub(crate) fn axes(panel: &mut Panel, chain: &Chain, length: f64) {
    let origin = apply(chain, (0.0, 0.0));
    panel.arrow(origin, apply(chain, (length, 0.0)), X.thick());
    panel.arrow(origin, apply(chain, (0.0, length)), Y.thick());
}

/// An object where a chain puts it.
pub(crate) fn draw_object(
    panel: &mut Panel,
    object: &SceneObject,
    chain: &Chain,
    style: Style,
) {
    panel.polygon(object.points().map(|corner| apply(chain, corner)), style);
}

/// Paddle 1 and the square that rides on it, as a chapter draws them.
pub(crate) struct PaddleAndSquare<'a> {
    pub paddle: &'a SceneObject,
    pub square: &'a SceneObject,
    pub square_to_paddle: Chain,
    /// The paddle's, in the world.
    pub position: Point,
}

impl PaddleAndSquare<'_> {
    pub fn of(graph: &SceneGraph) -> Result<PaddleAndSquare<'_>, String> {
        let (paddle, square) = (graph.object("paddle 1")?, graph.object("square")?);
        let square_to_paddle = graph.chain(square.space, paddle.space);
        let position = apply(&graph.chain(paddle.space, graph.world()), (0.0, 0.0));
        Ok(PaddleAndSquare { paddle, square, square_to_paddle, position })
    }
}
