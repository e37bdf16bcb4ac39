//! A figure that no page shows.

use figures::prelude::*;

/// One point on graph paper, which the reader can drag.
pub const POINT: FigureSpec = live!("point", point);

state! { struct PointArgs { at: Point = vec2(3.0, 2.0) } }

fn point(args: &PointArgs) -> Drawn {
    let mut figure = Figure::new("A point and its two coordinates.");
    let at = *args.at;
    let mut panel = Panel::new([-5.5, 5.5, -3.5, 3.5]);
    panel.paper(1.0);
    panel.arrow((0.0, 0.0), (at.x, 0.0), X.thick());
    panel.arrow((at.x, 0.0), at, Y.thick());
    panel.handle(&args.at, "the point", at, 0.5, ACCENT);
    panel.label(at, LabelSide::Auto, &pair(at), ACCENT);
    figure.panel(panel);
    Ok(figure)
}
