//! The things that Part II's diagrams move about: a flag, a sheet of paper, and the
//! scene's own shapes.

use common::trace;
use spaces::{CayleyEdge, Chain, Transform, Vertex};

use crate::kit::*;

/// Where a chain sends a point of the plane.
pub(crate) fn send(chain: &Chain, point: impl Into<Point>) -> Point {
    let Point { x, y } = point.into();
    let at = chain.apply(Vertex { x, y }).at();
    vec2(at.x, at.y)
}

pub(crate) fn turn(angle: f64) -> Chain {
    Chain::default().rotate(angle)
}

pub(crate) fn slide(offset: impl Into<Point>) -> Chain {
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
    let tip = flag(panel, |at| send(chain, at), style);
    panel.point(tip, Side::Auto, &pair(tip), style);
}

/// Graph paper of three to a row, with a heading.
pub(crate) fn sheet(title: &str, bounds: [f64; 4], step: f64) -> Panel {
    let mut panel = Panel::sized(220.0, bounds);
    panel.title(title);
    panel.paper(step);
    panel
}

/// A space's axes, `length` long, where a chain puts them.
pub(crate) fn axes(panel: &mut Panel, chain: &Chain, length: f64) {
    let origin = send(chain, (0.0, 0.0));
    panel.arrow(origin, send(chain, (length, 0.0)), X.thick());
    panel.arrow(origin, send(chain, (0.0, length)), Y.thick());
}

/// A second grid, `squares` each way from its origin, where a chain puts it.
pub(crate) fn tracing_paper(panel: &mut Panel, chain: &Chain, step: f64, squares: i32) {
    let far = step * f64::from(squares);
    let lines = (-squares..=squares).flat_map(|n| {
        let at = step * f64::from(n);
        [[(at, -far), (at, far)], [(-far, at), (far, at)]]
    });
    panel.rules(
        lines.map(|ends| ends.map(|end| send(chain, end))),
        SECOND.faint().thin(),
    );
}

/// An object of the page's chapter, in its own space.
pub(crate) struct Model {
    corners: Vec<Point>,
}

impl Model {
    pub fn of(request: &Request, name: &str) -> Result<Model, String> {
        let frame = request.frame()?;
        let trails = trace::object(&frame, name)?.trails;
        Ok(Model {
            corners: trails
                .iter()
                .map(|it| vec2(it.start.x, it.start.y))
                .collect(),
        })
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    pub fn draw(&self, panel: &mut Panel, chain: &Chain, style: Style) {
        panel.polygon(self.corners.iter().map(|&corner| send(chain, corner)), style);
    }
}

/// The edge from the square to paddle 1, as the page's chapter has it at rest.
pub(crate) fn rod(request: &Request) -> Result<Chain, String> {
    let frame = request.frame()?;
    let trail = trace::object(&frame, "square")?.trails.first();
    let edge = trail.and_then(|trail| trail.chain.edges().into_iter().next());
    Ok(steps_of(edge.ok_or("the square has no edge")?))
}

pub(crate) fn steps_of(edge: CayleyEdge) -> Chain {
    edge.steps
        .into_iter()
        .fold(Chain::default(), |chain, (step, _)| chain.step(step))
}
