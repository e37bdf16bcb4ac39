//! Arguments that several figures of a trace have.

use crate::prelude::*;
use crate::trace::SceneGraph;

/// Above and to the right.
pub(crate) const USUAL_VIEW: View = View { yaw: 0.68, pitch: 0.3 };

/// Where a scene is seen from. There is no view of one in the plane, nor with `flat=yes`.
pub(crate) fn view_of(
    graph: &SceneGraph,
    view: &Arg<View>,
    flat: &Arg<bool>,
) -> Result<Option<View>, String> {
    if graph.flat || **flat {
        refuse(&[view], "in the plane")?;
        return Ok(None);
    }
    Ok(Some(**view))
}

/// A corner's number from 1, or `all`.
#[derive(Clone, Copy)]
pub(crate) enum CornerChoice {
    All,
    One(usize),
}

impl ArgValue for CornerChoice {
    fn parse(text: &str) -> Result<CornerChoice, String> {
        match text {
            "all" => Ok(CornerChoice::All),
            _ => usize::parse(text).map(CornerChoice::One),
        }
    }

    fn print(&self) -> String {
        match self {
            CornerChoice::All => "all".into(),
            CornerChoice::One(number) => number.print(),
        }
    }
}

/// A panel's left, right, bottom and top.
#[derive(Clone, Copy)]
pub(crate) struct PanelBounds(pub [f64; 4]);

impl PanelBounds {
    /// Those that hold the points with a margin, and are from `least_height` times as
    /// high as they are wide, to square.
    pub fn fit(
        points: impl IntoIterator<Item = Point>,
        margin: f64,
        least_height: f64,
    ) -> PanelBounds {
        let vertices = points
            .into_iter()
            .map(|Point { x, y }| spaces::Vertex { x, y });
        let Some(tight) = pipeline::plane::Rect::around(vertices) else {
            return PanelBounds([-1.0, 1.0, -1.0, 1.0]);
        };
        let pad = tight.width().max(tight.height()).max(1e-3) * margin;
        let (width, height) = (tight.width() + 2.0 * pad, tight.height() + 2.0 * pad);
        let (x, y) = (width.max(height) / 2.0, height.max(width * least_height) / 2.0);
        let center = tight.center();
        PanelBounds([center.x - x, center.x + x, center.y - y, center.y + y])
    }
}

impl ArgValue for PanelBounds {
    fn parse(text: &str) -> Result<PanelBounds, String> {
        let sides @ [left, right, bottom, top] = ArgValue::parse(text)?;
        let rule = "it is left, right, bottom, top, with left < right and bottom < top";
        (left < right && bottom < top)
            .then_some(PanelBounds(sides))
            .ok_or(rule.into())
    }

    fn print(&self) -> String {
        self.0.print()
    }
}
