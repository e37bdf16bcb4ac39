//! The figures that any chapter can use, since they are drawn from its trace.

mod cayley;
mod outside;
mod paper;
mod scene;
mod table;

use crate::Request;
use crate::kit::{FigureSpec, View};
use crate::trace::Scene;

pub(crate) const FIGURES: &[FigureSpec] = &[
    FigureSpec::still("cayley", cayley::cayley),
    FigureSpec::still("paper", paper::paper),
    FigureSpec::still("table", table::table),
    FigureSpec::live("scene", scene::scene),
    FigureSpec::live("outside", outside::outside),
];

/// Where a scene in 3D is seen from: `view=`, or above and to the right. There is no
/// view of a scene in the plane, nor with `flat=yes`.
pub(crate) fn view(request: &Request, scene: &Scene) -> Result<Option<View>, String> {
    if scene.flat || request.flag("flat", false)? {
        return Ok(None);
    }
    View { yaw: 0.68, pitch: 0.3 }.or_given(request).map(Some)
}

/// `bounds=`, if it is given.
fn bounds(request: &Request) -> Result<Option<[f64; 4]>, String> {
    if request.optional("bounds").is_none() {
        return Ok(None);
    }
    match request.numbers("bounds", [0.0; 4])? {
        [left, right, bottom, top] if left < right && bottom < top => {
            Ok(Some([left, right, bottom, top]))
        }
        _ => Err(
            "`bounds` is left, right, bottom, top, with left < right and bottom < top"
                .into(),
        ),
    }
}

/// Bounds that hold the points with a margin, and are from `least_height` times as
/// high as they are wide, to square.
fn fit(
    points: impl IntoIterator<Item = crate::kit::Point>,
    margin: f64,
    least_height: f64,
) -> [f64; 4] {
    let vertices = points
        .into_iter()
        .map(|point| spaces::Vertex { x: point.x, y: point.y });
    let Some(tight) = pipeline::plane::Rect::around(vertices) else {
        return [-1.0, 1.0, -1.0, 1.0];
    };
    let pad = tight.width().max(tight.height()).max(1e-3) * margin;
    let (width, height) = (tight.width() + 2.0 * pad, tight.height() + 2.0 * pad);
    let (center, x, y) = (
        tight.center(),
        width.max(height) / 2.0,
        height.max(width * least_height) / 2.0,
    );
    [center.x - x, center.x + x, center.y - y, center.y + y]
}
