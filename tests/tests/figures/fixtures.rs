//! A figure that no page shows.

use figures::kit::*;

/// One point on graph paper, which the reader can drag.
pub const POINT: FigureSpec = FigureSpec::live("point", point);

fn point<'a>(request: &'a Request) -> Drawn<'a> {
    let mut figure = Figure::new(request, "A point and its two coordinates.");
    let at = request.point("at", (3.0, 2.0))?;
    let mut panel = Panel::new([-5.5, 5.5, -3.5, 3.5]);
    panel.paper(1.0);
    panel.arrow((0.0, 0.0), (at.x, 0.0), X.thick());
    panel.arrow((at.x, 0.0), at, Y.thick());
    panel.handle("at", "the point", at, 0.5, ACCENT);
    panel.label(at, Side::Auto, &pair(at), ACCENT);
    figure.panel(panel);
    Ok(figure)
}
